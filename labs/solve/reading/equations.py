"""Facts in symbols: P(A | B) = 0.3, P(A) = 2P(B), P(A) = P(B) = x, 0.2 < P(A) <= 0.5."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from labs.solve.reading import dialects
from labs.solve.reading.statements import Comparison, Expression, Probability, Product
from notation.errors import BadInput, quoted
from notation.reading import read_number, read_probability

MOST_DIGITS = 15
MOST_TERMS = 16
OPENING = r"(?<![A-Za-z])(?i:pr|prob|probability|p|\u2119)\.? ?[(\[{]"
_MARK = "\ufffc"  # Stands for a whole P( ), so that the signs inside it are left alone.
_TOKEN = rf"\d*\.?\d+(?:e-?\d+)?%?|[a-z]+|{_MARK}|\S"
_PLAIN_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "×": "*", "·": "*", "−": "-"})
Sum = tuple[Product, ...]


def probability(text: str) -> Probability:
    event, given = dialects.sides(text)
    return Probability(dialects.event(event), None if given is None else dialects.event(given))


def _within_limit(value: Fraction, text: str) -> Fraction:
    if max(abs(value.numerator), value.denominator) > 10**MOST_DIGITS:
        raise BadInput(f"{quoted(text)} has too many digits. Use at most {MOST_DIGITS}.")
    return value


def chance_value(text: str) -> Fraction:
    return _within_limit(read_probability(text), text)


def lifted(text: str) -> tuple[str, list[str]]:
    """The text with a mark in place of each P( ), and what was inside them."""
    insides = []
    while opening := re.search(OPENING, text):
        depth, end = 1, opening.end()
        while depth and end < len(text):
            depth += (text[end] in "([{") - (text[end] in ")]}")
            end += 1
        if depth:
            raise BadInput(f"{quoted(text[opening.start() :])} has a bracket that is not closed.")
        inside = text[opening.end() : end - 1]
        if "|" not in inside and (prime := re.match(r"'|ᶜ|\^c", text[end:])):  # P(A or B)'
            inside, end = f"not ({inside})", end + prime.end()
        insides.append(inside)
        text = text[: opening.start()] + _MARK + text[end:]
    return text, insides


def letters_in(text: str) -> set[str]:
    return {*re.findall(r"(?<![A-Za-z])[a-z]\b", lifted(text)[0])}


def negated(terms: Sum) -> Sum:
    return tuple(Product(-term.times, term.factors) for term in terms)


def multiplied(first: Sum, second: Sum) -> Sum:
    if len(first) * len(second) > MOST_TERMS:
        raise BadInput(f"A product in this fact has more than {MOST_TERMS} terms. Simplify it.")
    return tuple(Product(a.times * b.times, a.factors + b.factors) for a in first for b in second)


@dataclass
class _Parser:
    entry: str
    tokens: list[str]  # Last first, so that the next one pops off the end.
    probabilities: list[Probability]

    def take(self, *signs: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in signs else None

    def unreadable(self) -> BadInput:
        forms = "P(A) = 0.3, P(A) = 2 P(B) or P(A) + P(B) = 1"
        return BadInput(f"{quoted(self.entry)} cannot be read. Try a form like {forms}.")

    def sum(self) -> Sum:
        terms = negated(self.product()) if self.take("-") else self.product()
        while sign := self.take("+", "-"):
            terms += self.product() if sign == "+" else negated(self.product())
        return terms

    def product(self) -> Sum:
        terms = self.factor()
        while self.tokens and self.tokens[-1] not in ("+", "-", ")"):
            if self.take("/"):
                terms = multiplied(terms, self.reciprocal())
            elif (
                self.take("*", "times", "of")
                or self.is_cross()
                or not self.tokens[-1][-1].isdigit()
            ):
                terms = multiplied(terms, self.factor())
            else:
                raise self.unreadable()
        return terms

    def is_cross(self) -> bool:
        """An x before a number or a probability is a times sign."""
        before_factor = self.tokens[1:] and re.match(rf"[\d.{_MARK}]", self.tokens[-2])
        return bool(before_factor and self.take("x"))

    def reciprocal(self) -> Sum:
        divisor = self.factor()
        if any(term.factors for term in divisor) or not sum(term.times for term in divisor):
            raise BadInput(f"{quoted(self.entry)} divides by 0 or by an unknown. Multiply out.")
        return (Product(1 / sum((term.times for term in divisor), Fraction(0))),)

    def factor(self) -> Sum:
        token = self.tokens.pop() if self.tokens else ""
        if token == "(":
            terms = self.sum()
            if self.take(")"):
                return terms
        elif token == _MARK:
            return (Product(Fraction(1), (self.probabilities.pop(0),)),)
        elif re.fullmatch("[a-z]", token):
            return (Product(Fraction(1), (token,)),)
        elif token in ("twice", "half"):
            return (Product(Fraction(2) if token == "twice" else Fraction(1, 2)),)
        elif re.match(r"\.?\d", token):
            return (Product(_within_limit(read_number(token), token)),)
        raise self.unreadable()


def _is_number(side: str) -> bool:
    return _MARK not in side and not re.search(r"(?<![a-z'])[a-z]\b(?! ?[\d(.a-z])", side)


def _sum(entry: str, marked: str, probabilities: list[Probability]) -> Sum:
    parser = _Parser(entry, re.findall(_TOKEN, marked)[::-1], probabilities)
    whole = parser.sum()
    if parser.tokens:
        raise parser.unreadable()
    return whole


def expression(text: str) -> Expression:
    """A question such as P(A) + P(B), or x."""
    marked, insides = lifted(text)
    marked = marked.translate(_PLAIN_SIGNS)
    if re.search(r"[=<>,;|]|[a-z]{2}", marked):
        raise BadInput(f"Ask for one probability at a time, such as P({insides[0]}).")
    if re.search(f"/[ (]*{_MARK}", marked):
        raise BadInput("The lab cannot divide by a probability. Ask for one such as P(A | B).")
    return Expression(_sum(text, marked, [probability(inside) for inside in insides]))


def comparisons(text: str) -> list[Comparison]:
    marked, insides = lifted(text)
    marked = marked.translate(_PLAIN_SIGNS)
    parts = [part.strip() for part in re.split(r"([<>]=?|==?|≈)", marked)]
    sides, signs = parts[::2], parts[1::2]
    if not signs or not all(sides):
        raise BadInput(f"{quoted(text)} has no value. Write it like P(A) = 0.3.")
    probabilities = [probability(inside) for inside in insides]
    numbers = [side for side in sides if _is_number(side)]
    read = chance_value if all(side in (_MARK, *numbers) for side in sides) else read_number

    def terms(side: str) -> Sum:
        if side in numbers:
            return (Product(_within_limit(read(side), side)),)
        return _sum(text, side, probabilities)

    if numbers and not any(sign[0] in "<>" for sign in signs):
        value = (Product(_within_limit(read(" = ".join(numbers)), text)),)  # As in = 1/6 = 0.167.
        return [Comparison(terms(side), "=", value) for side in sides if side not in numbers]
    return [
        _compared(*pair, sign)
        for pair, sign in zip(pairwise(map(terms, sides)), signs, strict=True)
    ]


def _compared(left: Sum, right: Sum, sign: str) -> Comparison:
    if sign[0] not in "<>":
        return Comparison(left, "=", right)
    larger, smaller = (left, right) if sign[0] == ">" else (right, left)
    return Comparison(larger, ">=" if sign[1:] else ">", smaller)
