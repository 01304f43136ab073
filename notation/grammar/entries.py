"""Read an entry, say why it cannot be read, or suggest how it can go on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from errors import BadInput, Doubt, Reading, closest, quoted
from notation.grammar.parser import Language, Parse
from notation.grammar.rules import Element, phrases_in, words_of
from notation.grammar.tokens import Tokens

MOST_SUGGESTED = 8
MOST_OWN = 4
A_SLIP = 0.82  # The grammar has so many words that any other is a little like one of them.
T = TypeVar("T")
Examples = Mapping[str, Sequence[str]]  # What could stand for each terminal.


def _tried(parse: Parse) -> Iterator[tuple[Element, int]]:
    return ((node, at) for node, at in parse.reached if node.kind in ("phrases", "terminal"))


def _expected(parse: Parse, place: int, examples: Examples) -> list[str]:
    """The usual words for this place. Where an event may start, the problem's own come first."""
    tried = [node for node, at in _tried(parse) if at == place]
    phrases = {phrase for node in tried for phrase in phrases_in(node)}
    usual = [" ".join(each) for each in phrases_in(parse.rules["_suggested"]) if each in phrases]
    others = [each for each in usual if each != "P"]
    if ")" in usual or (place and parse.words[place - 1] == ")"):
        return others
    terminals = {node.name for node in tried}
    own = [each for name, some in examples.items() if name in terminals for each in some]
    return [*["P("] * ("P" in usual), *own[:MOST_OWN], *others, *own[MOST_OWN:]]


def _bracket_fault(tokens: Tokens) -> str:
    depth = 0
    for token in tokens:
        depth += (token.word == "(") - (token.word == ")")
        if depth < 0:
            return "closes a bracket that was not opened"
    return "has a bracket that is not closed" if depth else ""


def _refusal(parse: Parse, forms: str, examples: Examples) -> BadInput:
    entry, tokens = quoted(parse.entry), parse.tokens
    if parse.complaints:
        return parse.complaints[-1]
    if fault := _bracket_fault(tokens):
        return BadInput(f"{entry} {fault}.")
    place = max(max(ends, default=at) for (_, at), ends in parse.reached.items())
    expected = _expected(parse, place, examples)
    choices = ", ".join(f"'{each}'" for each in expected[:MOST_SUGGESTED])
    if place == len(tokens):
        repair = f"It could go on with {choices}. " if choices and tokens else ""
        return BadInput(f"{entry} cannot be read as it stands. {repair}{forms}")
    word = parse.entry[tokens[place].start : tokens[place].end]
    known = [first for node, at in _tried(parse) if at == place for first in node.phrases]
    meant = closest(word, [each for each in (*expected, *known) if len(each) > 2], A_SLIP)
    if meant and len(word) > 2 and meant != tokens[place].word and word not in words_of("_logical"):
        repair = f"Did you mean '{meant}'?"
    else:
        repair = f"Words that fit there are {choices}. {forms}" if choices and place else forms
    return BadInput(f"'{word[:40]}' does not fit in {entry}. {repair}")


def read(entry: str, rule: str, language: Language, forms: str, examples: Examples) -> list[Any]:
    """Every reading, and at least one. `forms` is a sentence that shows what to type."""
    parse = Parse(entry, language)
    if not (readings := parse.readings(rule)):
        raise _refusal(parse, forms, examples)
    return readings


def ways_on(entry: str, rule: str, language: Language, examples: Examples) -> list[str]:
    """Longer entries: first those that finish a word or a phrase, and else one word more."""
    with suppress(BadInput, RecursionError):
        parse = Parse(entry, language)
        parse.ends(parse.rules[rule], 0)
        tokens = parse.tokens
        finished = []
        for place in range(max(0, len(tokens) - 3), len(tokens)):
            before, begun = entry[: tokens[place].start], entry[tokens[place].start :]
            for each in _expected(parse, place, examples):
                if each.casefold().startswith(begun.casefold()) and len(each) > len(begun):
                    finished.append(before + begun + each[len(begun) :])
        further = [_longer(entry, each) for each in _expected(parse, len(tokens), examples)]
        return list(dict.fromkeys(finished or further))[:MOST_SUGGESTED]
    return []


def _longer(entry: str, more: str) -> str:
    if more in (")", ","):
        return entry.rstrip() + more
    is_open = not entry or entry[-1] in " ("
    return entry + more if is_open else f"{entry} {more}"


def settled(input: str, entry: str, readings: Mapping[str, T], outcome: Callable[[T], object]) -> T:
    """The first reading, if all have one outcome. Each is given by the words that mean only it."""
    distinct: dict[str, object] = {}
    for words, reading in readings.items() if len(readings) > 1 else ():
        if (result := outcome(reading)) not in distinct.values():
            distinct[words] = result
    if len(distinct) > 1:
        raise doubt(entry, [Reading(words, {input: words}) for words in distinct])
    return next(iter(readings.values()))


def doubt(entry: str, readings: Sequence[Reading]) -> Doubt:
    start = f"{quoted(entry)} can be read in more than one way."
    choices = " or ".join(f"'{each.label}'" for each in readings)
    return Doubt(f"{start} Write {choices}.", f"{start} Which do you mean?", readings)
