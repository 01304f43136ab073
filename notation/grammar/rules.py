"""Read the grammar's file into rules. The top of that file explains how it is written."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

Phrase = tuple[str, ...]
Kind = Literal[
    "phrases", "terminal", "rule", "constant", "series", "choice", "else", "optional", "repeated",
    "ahead", "not ahead", "action",
]  # fmt: skip

_PIECE = r"""\#.*|->\ \w+|\w+\+?=|\w+|"[^"]*"|'[^']*'|\{[^}]*\}|\S"""


class Element:
    """One part of a rule. `name` is that of its rule, terminal or action, or its own text."""

    __slots__ = ("gathers", "kind", "label", "name", "parts", "phrases")

    def __init__(self, kind: Kind, parts: Sequence["Element"] = (), name: str = "") -> None:
        self.kind, self.parts, self.name = kind, parts, name
        self.label = ""  # What the action calls its meaning.
        self.gathers = False  # The action gets a tuple of all that has this label.
        self.phrases: dict[str, list[Phrase]] = {}  # By their first words.


def _phrases(texts: Sequence[str]) -> Element:
    node = Element("phrases")
    for phrase in map(str.split, texts):
        node.phrases.setdefault(phrase[0], []).append(tuple(phrase))
    return node


class _Reader:
    def __init__(self, pieces: Sequence[str]) -> None:
        self.pieces, self.at = [*pieces, ")"], 0

    def take(self, piece: str) -> bool:
        found = self.pieces[self.at] == piece
        self.at += found
        return found

    def next(self) -> str:
        self.at += 1
        return self.pieces[self.at - 1]

    def choice(self) -> Element:
        self.take("|")
        options = [self.series()]
        while self.take("|"):
            options.append(self.series())
        usual = Element("choice", options) if options[1:] else options[0]
        return Element("else", [usual, self.choice()]) if self.take("else") else usual

    def series(self) -> Element:
        parts: list[Element] = []
        while (piece := self.pieces[self.at]) not in ("|", ")", "else"):
            if piece.startswith("->"):
                return Element(
                    "action", [Element("series", parts)], self.next().removeprefix("-> ")
                )
            parts.append(self.counted())
        return Element("series", parts) if parts[1:] else parts[0]

    def counted(self) -> Element:
        if self.take("&"):
            return Element("ahead", [self.single()])
        if self.take("!"):
            return Element("not ahead", [self.single()])
        label = self.next() if re.fullmatch(r"\w+\+?=", self.pieces[self.at]) else ""
        node = self.single()
        if label:
            node.label, node.gathers = label.rstrip("+="), "+" in label
        if self.take("?"):
            return Element("optional", [node])
        if self.take("+"):
            return Element("series", [node, Element("repeated", [node])])
        return Element("repeated", [node]) if self.take("*") else node

    def single(self) -> Element:
        piece = self.next()
        inside = piece[1:-1]
        if piece == "(":
            node = self.choice()
            self.take(")")
            return node
        if piece[0] == "{":
            return _phrases(inside.split(","))
        if piece[0] == '"':
            return _phrases([inside])
        if piece == "@":
            return Element("constant", name=piece)
        if piece[0] == "'":
            node = Element("constant", name=inside)
            node.label = "constant"
            return node
        node = Element("terminal" if piece.isupper() else "rule", name=piece)
        node.label = "" if piece.startswith("_") else piece.lower()
        return node


@cache
def _bodies() -> Mapping[str, str]:
    text = Path(__file__).with_name("problems.grammar").read_text("utf-8")
    _, *named = re.split(r"(?m)^(\w+):", text)
    return dict(zip(named[::2], named[1::2], strict=True))


@cache
def _rule(name: str) -> Element:
    pieces = re.findall(_PIECE, _bodies()[name])
    return _Reader([piece for piece in pieces if not piece.startswith("#")]).choice()


class Rules(dict[str, Element]):
    """Each is read when first wanted. An entry needs few, and all would delay a first frame."""

    def __missing__(self, name: str) -> Element:
        return self.setdefault(name, _rule(name))


def rules() -> Mapping[str, Element]:
    return {name: _rule(name) for name in _bodies()}


def phrases_in(node: Element) -> list[Phrase]:
    if node.kind == "rule":
        return phrases_in(_rule(node.name))
    own = [phrase for phrases in node.phrases.values() for phrase in phrases]
    return own + [phrase for part in node.parts for phrase in phrases_in(part)]


@cache
def words_of(rule: str) -> frozenset[str]:
    """The phrases of a rule that is a list of them.

    >>> sorted(words_of("_article"))
    ['a', 'an', 'the']
    """
    return frozenset(" ".join(phrase) for phrase in phrases_in(_rule(rule)))
