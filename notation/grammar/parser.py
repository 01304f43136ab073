"""Find every reading of an entry.

The first pass finds where each part of the grammar can end, from each place where it can start.
The second builds meanings, only for those parts that belong to a parse of the whole entry. Both
remember what they have done, so an entry with very many parses is not slow.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import islice
from types import GeneratorType, ModuleType
from typing import Any

from errors import BadInput, quoted
from notation.grammar.rules import Element, Rules
from notation.grammar.tokens import Tokens, tokens_in, typed

MAX_LENGTH = 300
MOST_STEPS = 60_000
MOST_READINGS = 24  # Of any one part.

# Where a terminal that starts at a token can end, each with its meaning, or with None.
Terminal = Callable[[Tokens, int], Iterable[tuple[int, Hashable]]]
# Gets the meanings of a rule's parts, by their labels. A generator gives any number of readings.
Action = Callable[..., Any]
Captures = tuple[tuple[Element, Hashable], ...]
_NOWHERE: Set[int] = frozenset()


@dataclass(frozen=True)
class Language:
    """What one lab makes of the grammar."""

    simple: str  # The rule for its simplest events, which the rules of logic join.
    terminals: Mapping[str, Terminal]
    actions: Mapping[str, Action]


def actions_in(*modules: ModuleType) -> dict[str, Action]:
    """The public functions that these modules define."""
    return {
        name: each
        for module in modules
        for name, each in vars(module).items()
        if getattr(each, "__module__", "") == module.__name__ and name[0].islower()
    }


class TooHard(BadInput):
    """Unlike the complaint of an action, this ends the whole parse."""


@dataclass
class Parse:
    entry: str
    language: Language
    reached: dict[tuple[Element, int], Set[int]] = field(default_factory=dict)
    complaints: list[BadInput] = field(default_factory=list)
    _matched: dict[tuple[str, int], dict[int, list[Hashable]]] = field(default_factory=dict)
    _meant: dict[tuple[Element, int, int], list[Captures]] = field(default_factory=dict)
    _steps: int = 0

    def __post_init__(self) -> None:
        if len(self.entry) > MAX_LENGTH:
            raise BadInput(
                f"{quoted(self.entry)} is too long. Use at most {MAX_LENGTH} characters."
            )
        self.tokens = tokens_in(self.entry)
        self.words = tuple(token.word for token in self.tokens)
        self.rules = Rules()
        self.rules["simple"] = self.rules[self.language.simple]

    def _too_hard(self) -> TooHard:
        return TooHard(
            f"{quoted(self.entry)} has too many parts, or too many readings. Make it shorter, or"
            " put brackets round the parts that belong together."
        )

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise self._too_hard()

    # Where things end

    def ends(self, node: Element, at: int) -> Set[int]:
        if (found := self.reached.get((node, at))) is None:
            found = self.reached[node, at] = self._ends(node, at)
        return found

    def _ends(self, node: Element, at: int) -> Set[int]:
        kind, parts, words = node.kind, node.parts, self.words
        if kind == "phrases":
            if at == len(words) or not (phrases := node.phrases.get(words[at])):
                return _NOWHERE
            return {at + len(each) for each in phrases if words[at : at + len(each)] == each}
        self._spend(1)
        if kind == "series":  # Most fail at their first part.
            return self.ends(parts[0], at) and self._stops(parts, at)[-1]
        if kind == "action":
            return self.ends(parts[0], at)
        if kind == "rule":
            return self.ends(self.rules[node.name], at)
        if kind == "terminal":
            return self._matches(node.name, at).keys()
        if kind == "repeated":
            return self._repeats(parts[0], at)
        if kind in ("ahead", "not ahead"):
            return {at} if bool(self.ends(parts[0], at)) == (kind == "ahead") else _NOWHERE
        ends = {at} if kind in ("optional", "constant") else set()
        for part in parts:
            ends.update(self.ends(part, at))
        return ends

    def _stops(self, parts: Sequence[Element], at: int) -> list[Set[int]]:
        """The start, and where each part of a series can end. It stops at one that cannot."""
        stops: list[Set[int]] = [{at}]
        for part in parts:
            ends: set[int] = set()
            for start in stops[-1]:
                ends.update(self.ends(part, start))
            stops.append(ends)
            if not ends:
                break
        return stops

    def _repeats(self, part: Element, at: int) -> Set[int]:
        found, waiting = {at}, [at]
        while waiting:
            self._spend(1)
            further = self.ends(part, waiting.pop()) - found
            found |= further
            waiting += further
        return found

    def _matches(self, terminal: str, at: int) -> Mapping[int, Sequence[Hashable]]:
        if (found := self._matched.get((terminal, at))) is None:
            found = self._matched[terminal, at] = {}
            if at < len(self.tokens):
                for end, meaning in self.language.terminals[terminal](self.tokens, at):
                    found.setdefault(end, []).append(meaning)
        return found

    # What they mean

    def readings(self, rule: str) -> list[Any]:
        node, end = self.rules[rule], len(self.tokens)
        try:
            whole = self._captures(node, 0, end) if end in self.ends(node, 0) else []
        except RecursionError:  # Brackets within brackets, very many deep.
            raise self._too_hard() from None
        return [meaning for ((_, meaning),) in whole]

    def _captures(self, node: Element, start: int, end: int) -> list[Captures]:
        """One item for each reading of a part that is known to span these tokens."""
        if (found := self._meant.get((node, start, end))) is None:
            found = self._meant[node, start, end] = self._few(self._read(node, start, end))
        return found

    def _few(self, readings: Iterable[Captures]) -> list[Captures]:
        distinct = list(dict.fromkeys(readings))
        self._spend(5 + len(distinct))
        if len(distinct) > MOST_READINGS:
            raise self._too_hard()
        return distinct

    def _read(self, node: Element, start: int, end: int) -> Iterator[Captures]:
        kind, parts = node.kind, node.parts
        if kind == "terminal":
            meanings = self._matches(node.name, start)[end]
            yield from (() if each is None else ((node, each),) for each in meanings)
        elif kind in ("phrases", "constant"):
            words = " ".join(self.words[start:end]) or node.name
            yield ((node, words),) if node.label else ()
        elif kind == "rule":
            for inner in self._captures(self.rules[node.name], start, end):
                yield ((node, inner[0][1]),) if node.label else inner
        elif kind == "action":
            for inner in self._captures(parts[0], start, end):
                yield from (((node, each),) for each in self._act(node.name, inner, start, end))
        elif kind in ("series", "repeated"):
            yield from self._chains(self._links(node, start, end), start, end)
        elif kind in ("choice", "else", "optional") and (end > start or kind != "optional"):
            yield from self._options(node, start, end)
        else:
            yield ()

    def _options(self, node: Element, start: int, end: int) -> Iterator[Captures]:
        for part in node.parts:
            if end in self.ends(part, start):
                complaints = len(self.complaints)
                found = self._captures(part, start, end)
                yield from found
                if node.kind == "else" and (found or self.complaints[complaints:]):
                    return

    def _links(self, node: Element, start: int, end: int) -> list[list[tuple[Element, int, int]]]:
        """The steps that lie on a way from the start to the end, in the order of taking them."""
        stages: list[tuple[Element, Set[int]]]
        if node.kind == "repeated":
            stages = [(node.parts[0], {at}) for at in sorted(self.ends(node, start)) if at < end]
        else:
            stages = list(zip(node.parts, self._stops(node.parts, start), strict=False))
        wanted, links = {end}, []
        for part, starts in reversed(stages):
            steps = [(part, at, to) for at in starts for to in self.ends(part, at) & wanted]
            reaching = {at for _, at, _ in steps}
            wanted = wanted | reaching if node.kind == "repeated" else reaching
            links.append(sorted(steps, key=lambda step: step[1:]))
        return links[::-1]

    def _chains(
        self, links: Sequence[Sequence[tuple[Element, int, int]]], start: int, end: int
    ) -> list[Captures]:
        so_far: dict[int, list[Captures]] = {start: [()]}
        for steps in links:
            taken = {at: so_far.pop(at, []) for at in {at for _, at, _ in steps}}
            for part, at, to in steps:
                more = self._captures(part, at, to) if taken[at] else []
                longer = [before + after for before in taken[at] for after in more]
                so_far[to] = self._few([*so_far[to], *longer]) if to in so_far else longer
                if len(longer) > MOST_READINGS:
                    raise self._too_hard()
        return so_far.get(end, [])

    def _act(self, action: str, captures: Captures, start: int, end: int) -> list[Hashable]:
        labelled: dict[str, Any] = {}
        for node, meaning in captures:
            if node.name == "@":
                meaning = typed(self.tokens, start, end)
            gathered = (*labelled.get(node.label, ()), meaning) if node.gathers else meaning
            labelled[node.label] = gathered
        try:
            meant = self.language.actions[action](**labelled)
            return (
                list(islice(meant, MOST_READINGS + 1))
                if isinstance(meant, GeneratorType)
                else [meant]
            )
        except BadInput as complaint:
            self.complaints.append(complaint)
            return []
