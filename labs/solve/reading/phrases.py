"""What the rules for one named event mean: letters, words, and a denial among them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from labs.solve.reading.leaves import Counted, Letters, Name
from labs.solve.reading.renaming import name_in, named
from labs.solve.reading.spelling import Words, essence, is_aux, is_verb, key, listed
from labs.solve.reading.terminals import LETTERS
from notation.events import Atom, Event, all_of, atoms, opposite
from notation.grammar import logic
from notation.grammar.logic import Form, Phrasing
from notation.grammar.rules import words_of
from notation.grammar.words import is_plural, singular

_PLURAL_AUX = ("do", "are", "were", "have")
_SINGULAR_AUX = ("does", "is", "was", "has")
_ONE_SCOPE = ("any", "either")
PRONOUNS = ("it", "he", "she", "they", "there")


def in_quotes(quoted: Words) -> Phrasing:
    return Phrasing(Atom(" ".join(quoted), Name(quoted, quoted=True)), Form.BARE)


def label(label: Words) -> Phrasing:
    return Phrasing(Atom(" ".join(label), Name(label)))


def letters(letters: str) -> Phrasing:
    return Phrasing(named([letters]), Form.SYMBOLS | Form.BARE)


def side_by_side(runs: Sequence[Phrasing]) -> Iterator[Phrasing]:
    """Capitals alone, since 'a n b' and 'A U B' have a sign in the middle."""
    bare = [text for run in runs if Form.BARE in run.form for text in atoms(run.event)]
    if not any(text.islower() or text == "U" for text in bare):
        yield Phrasing(all_of(run.event for run in runs), Form.SYMBOLS)


def primed(part: Phrasing, primes: Sequence[str] = ()) -> Phrasing:
    match part.event:
        case Atom(text, Letters() as run) if len(primes) % 2 and Form.BARE in part.form:
            return Phrasing(Atom(text, replace(run, primed=True)), part.form)
    return logic.primed(part, primes)


def signed(part: Phrasing) -> Phrasing:
    match part.event:
        case Atom(text, Letters() as run) if Form.BARE in part.form and not run.signed:
            return Phrasing(Atom(text, replace(run, signed=True)), Form.SYMBOLS)
    return logic.signed(part)


def negated(part: Phrasing) -> Iterator[Phrasing]:
    """'Not A or B' is '(not A) or B'. With a verb, as in 'not made by A or B', it goes on."""
    name, form = name_in(part.event), Form.CLAUSE
    if isinstance(part.event, Atom) and name and name.words[1:] and not name.quoted:
        first = name.words[0]
        if is_verb(first) or first == "from":
            form = Form.LACKS
        elif (
            first in ("a", "an")
            or first.endswith("ing")
            or key(name.words).verb
            or Form.BARE in part.form
        ):
            form = Form.DENIES
    yield Phrasing(opposite(part.event), form)
    match part.event:
        # "Not late on at least one day". "Does not have both" has only the first reading.
        case Atom(text, Counted(amount, is_led=True) as count) if amount.word not in _ONE_SCOPE:
            if amount.word != "all" or count.label[-1] != "both":
                yield Phrasing(Atom(text, replace(count, denied=not count.denied)), form)


def _form_of(words: Words) -> Form:
    of_a_clause = {*words_of("_aux"), *words_of("_happens"), *PRONOUNS}
    if any(word.casefold() in of_a_clause for word in words):
        return Form.CLAUSE
    first, *others = essence(words)
    is_label = len(others) == 1 and bool(re.fullmatch(LETTERS + r"|\d+", others[0]))
    is_noun = not others and not (is_verb(first) and is_plural(first))
    return Form.BARE if is_label or is_noun else Form.PLAIN


def denies_all_of_it(denial: str, before: Words, after: Words) -> bool:
    """Not so in 'a car with no lights' or 'decides not to go', which deny only a part."""
    last = before[-1] if before else ""
    if denial == "not":
        is_inner = after[:1] == ("to",) or any(map(is_aux, after[1:]))
        return is_aux(last) or (bool(before) and not is_inner)
    if not after or after[0] == "longer":
        return False
    if denial in ("no", "without"):
        return not before or is_aux(last) or (denial == "no" and is_verb(last))
    return True


def _reach(before: Words, denial: str, after: Words) -> Form:
    """Which of the events beside it a denial may be about too."""
    has_subject = any(not is_verb(w) and w.casefold() not in PRONOUNS for w in essence(before))
    if not essence(after):
        forwards = Form.CLAUSE
    else:
        forwards = Form.DENIES if has_subject or (denial == "no" and not before) else Form.LACKS
    if not has_subject:
        return forwards
    if before[-1] in _SINGULAR_AUX and essence(after):
        return forwards | Form.DENIES_EITHER
    return forwards | (Form.DENIES_ALL if before[-1] in _PLURAL_AUX else Form.DENIES_SOME)


def clause(before: Words = (), denial: str = "", after: Words = ()) -> Iterator[Phrasing]:
    words, kept = (*before, *after), essence((*before, *after))
    is_letters = all(re.fullmatch(LETTERS, word) for word in words) and words[:-1] != ("a",)
    hides_a_denial = any(f" {each} " in f" {' '.join(words)} " for each in words_of("denial"))
    points_back = (
        kept == ("one",) or (words[-1] == "other" and (denial or words[1:])) if words else False
    )
    if all(map(is_aux, kept)) or hides_a_denial or points_back:
        return
    event = named(kept if re.fullmatch(LETTERS, " ".join(kept)) else words)
    if not denial and not is_letters:
        yield Phrasing(event, _form_of(words))
    elif denial and denies_all_of_it(denial, before, after):
        if before[-1:] == ("can",):  # Whoever cannot swim, does not.
            plain = (*before[:-1], *after)
            event = Atom(" ".join(plain), Name(plain, (words,))) if essence(plain) else event
        yield Phrasing(opposite(event), _reach(before, denial, after))


def non(after: Words, before: Words = ()) -> Iterator[Phrasing]:
    """'Non-' is about one word, so 'non-smoking man' is a name of its own."""
    if after[1:] and not (len(after) == 2 and singular(after[1]) in listed("_things")):
        yield Phrasing(named([*before, f"non-{after[0]}", *after[1:]]))
    else:
        yield Phrasing(opposite(named((*before, *after))), _form_of((*before, *after)))


def item(
    bare: Words = (), quoted: Words = (), primes: Sequence[str] = (), denied: str = ""
) -> Event:
    part = primed(in_quotes(quoted) if quoted else Phrasing(named(bare), Form.BARE), primes)
    return opposite(part.event) if denied else part.event
