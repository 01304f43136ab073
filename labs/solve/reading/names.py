"""Which event each name stands for. Two names are one only where nothing else could be meant."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from errors import BadInput, quoted
from labs.solve.reading.choices import Way
from labs.solve.reading.leaves import Counted, Letters, Name, Only
from labs.solve.reading.spelling import NameKey, Words, essence, gist, key, without_verb
from notation.events import Atom, Event, all_of, any_of, leaves, opposite
from notation.grammar.numerals import is_numeral
from notation.grammar.rules import words_of
from notation.grammar.tokens import tokens_in

LONGEST_NAME = 60
_HOW_MANY = ("someone", "somebody", "anyone", "anybody", "everyone", "everybody")
_OF_A_TEST = r"[TD]\d?|\d|[A-Z]\d|first|second|third"

Spellings = Mapping[Words, Mapping[Words, Words]]  # The shortest, by core and then by verb.


def typed_leaves(events: Iterable[Event]) -> Iterator[object]:
    for leaf in (leaf for event in events for leaf in leaves(event)):
        yield leaf.meaning
        if isinstance(leaf.meaning, Only):
            yield from typed_leaves(leaf.meaning.parts)


def _length(words: Words) -> tuple[int, Words]:
    return len(" ".join(words)), words


def _flipped(event: Event, *marks: bool) -> Event:
    return opposite(event) if sum(marks) % 2 else event


def _pieces_of(run: str) -> list[str]:
    return re.findall(r"[A-Za-z]\d?", run)


@dataclass(frozen=True)
class Names:
    typed: Sequence[object]  # The meaning of every atom in the problem.
    listed: Sequence[object]  # Those that a fact lists as exclusive, and so names one by one.
    everyone: frozenset[str] = frozenset()  # The nouns for whoever is picked.

    def key(self, words: Words) -> NameKey:
        return key(words, self.everyone)

    @cached_property
    def _names(self) -> list[Name]:
        return [each for each in self.typed if isinstance(each, Name)]

    def _spellings(self, names: Iterable[Name]) -> Spellings:
        found = [name.words for name in names]
        for run in (each for each in self.typed if isinstance(each, Letters)):
            if run in self.listed:
                found.append((run.text,))
            elif all(piece[1:] for piece in _pieces_of(run.text)):  # As in E1E2.
                found += [(piece,) for piece in _pieces_of(run.text)]
        spellings: dict[Words, dict[Words, Words]] = {}
        for words in sorted((essence(each, self.everyone) for each in found), key=_length):
            core, verb = self.key(words)
            spellings.setdefault(core, {}).setdefault(verb, words)
        return spellings

    @cached_property
    def _all(self) -> Spellings:
        return self._spellings(self._names)

    @cached_property
    def _certain(self) -> Spellings:
        """Without the single words that may be short for more."""
        return self._spellings(name for name in self._names if name.words[1:] or not name.also)

    def knows(self, words: Words) -> bool:
        core, verb = self.key(words)
        verbs = self._certain.get(core, {})
        return verb in verbs or (bool(verbs) and len({*verbs, verb} - {()}) < 2)

    @cached_property
    def known(self) -> list[Words]:
        return [words for verbs in self._certain.values() for words in verbs.values()]

    def _needs_quotes(self, text: str) -> bool:
        """To be read back as one name."""
        if re.fullmatch(r"(?:[A-Z]\d?){2,}", text):
            return any(self.knows((piece,)) for piece in _pieces_of(text))
        closed = {*words_of("_logical"), *words_of("_quantifying"), *"'(),|/&"}
        return len(text) > 1 and any(token.word in closed for token in tokens_in(text))

    def _shown(self, words: Words) -> str:
        """'Plays golf' is 'golf', if nothing else is done to golf."""
        core, verb = self.key(words)
        spellings = {verb: essence(words, self.everyone), **self._all.get(core, {})}
        has_one_verb = len({*spellings} - {()}) < 2
        shortest = min(map(without_verb, spellings.values()), key=_length)
        text = " ".join(shortest if has_one_verb else spellings[verb])
        if len(text) > LONGEST_NAME:
            raise BadInput(
                f"{quoted(text)} is too long for a name. Use at most {LONGEST_NAME} letters."
            )
        return f'"{text}"' if self._needs_quotes(text) else text

    def event(self, words: Words) -> Event:
        """The two results of a test are each other's opposite, unless a fact lists more."""
        core = self.key(words).core
        if "negative" in core and all(re.fullmatch(_OF_A_TEST, w) for w in core if w != "negative"):
            other = tuple("positive" if word == "negative" else word for word in core)
            listed = (self.key(each.words).core for each in self.listed if isinstance(each, Name))
            if other in self._all and core not in listed:
                return opposite(Atom(self._shown(next(iter(self._all[other].values())))))
        return Atom(self._shown(words))

    def _refuse_an_unsaid_count(self, name: Name) -> None:
        """Beside 'Ann passes' and 'Bob passes', 'someone passes' is no event of its own."""
        first, *rest = name.words
        if rest and not name.quoted and (first.casefold() in _HOW_MANY or is_numeral(first)):
            said = gist(self.key(tuple(rest)).core)
            others = (w for w in self.known if self.key(w) != self.key(name.words))
            if (
                sum(
                    said < gist(self.key(words).core) and not is_numeral(words[0])
                    for words in others
                )
                > 1
            ):
                raise BadInput(
                    f"Say how many {quoted(' '.join(name.words))} means, with 'at least one',"
                    " 'exactly two', 'none' or 'all'."
                )

    def of_name(self, name: Name, way: Way) -> Event:
        self._refuse_an_unsaid_count(name)
        text = " ".join(name.words)
        is_run = re.fullmatch("[a-z]{2,3}", text) and len({*text}) == len(text) and not name.quoted
        if is_run and all(self.knows((letter,)) for letter in text):
            return all_of(self.event((letter,)) for letter in text)
        meant = [words for words in name.also if self.knows(words)]
        standing_alone = (self.key(each.words) for each in self._names if not each.also)
        if not meant or self.key(name.words) in standing_alone:
            meant.insert(0, name.words)
        return way.choose(name, [self.event(words) for words in meant])

    def of_letters(self, run: Letters, way: Way) -> Event:
        as_name = _flipped(self.event((run.text,)), run.primed, run.signed)
        pieces = _pieces_of(run.text)
        is_union = {*pieces[1::2]} == {"U"} and len(pieces) % 2 and not self.knows(("U",))
        join, pieces = (any_of, pieces[::2]) if is_union else (all_of, pieces)
        known = [self.knows((piece,)) for piece in pieces]
        is_word = (len(pieces) > 2 and sum(known) < 2) or len({*pieces}) < len(pieces)
        if self.knows((run.text,)) or not any(known) or is_word:
            return as_name
        first, *middle, last = (self.event((piece,)) for piece in pieces)
        rest = [*middle, _flipped(last, run.primed)]
        readings = [
            _flipped(join([first, *rest]), run.signed),
            join([_flipped(first, run.signed), *rest]),
        ]
        return way.choose(run, readings if all(known) else [*readings, as_name])

    def is_labelled(self, count: Counted | Only) -> bool:
        """Whether its words were also typed as a name, in quotes."""
        return bool(count.label) and self.knows(count.label)
