"""The grammar's terminals for formulas: numbers, letters and the names of cases."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from errors import BadInput
from model.variables.expressions import INFINITY, Expr, Expression, of
from notation.grammar.numerals import is_numeral
from notation.grammar.parser import Terminal
from notation.grammar.rules import words_of
from notation.grammar.tokens import Tokens, is_glued, typed
from notation.reading import read_number

_GREEK = {"mu": "μ", "µ": "μ", "sigma": "σ", "lambda": "λ", "theta": "θ", "alpha": "α", "beta": "β"}  # noqa: RUF001
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_MONTHS = {"month": 1, "year": 12}
_CALLED = set("EPFVCΦρ𝔼")  # noqa: RUF001
_BEFORE_A_LIST = {"for", "takes", "in", "∈", "values", "~", "follows", "with", ","}
MOST_WORDS = 4  # In the name of a case.


def _is_in_a_list(tokens: Tokens, at: int) -> bool:
    """There, and in a family's brackets, a comma always parts two numbers."""
    before = {token.word for token in tokens[:at]}
    is_compared = not before.isdisjoint({"<", ">", "<=", ">=", "="})
    families = {name for name in words_of("family_name") if len(name) > 1}
    return ("(" in before and not is_compared) or not before.isdisjoint(_BEFORE_A_LIST | families)


def _number(tokens: Tokens, at: int) -> Iterator[tuple[int, Expr]]:
    word, end = tokens[at].word, at + 1
    if word in ("∞", "inf", "infinity"):
        yield end, INFINITY
    elif (is_numeral(word) and word not in "²³") or word in ("pi", "π"):
        if not _is_in_a_list(tokens, at):
            ends = range(at + 3, min(at + 9, len(tokens)) + 1, 2)
            grouped = (
                e
                for e in ends
                if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", typed(tokens, at, e))
            )
            end = max(grouped, default=end)
        with suppress(BadInput):
            value = read_number(typed(tokens, at, end).replace(",", ""))
            is_percent = tokens[end : end + 1] and tokens[end].word == "%"
            yield (end + 1, value / 100) if is_percent else (end, value)


def _symbol(tokens: Tokens, at: int) -> Iterator[tuple[int, Expression]]:
    text = _GREEK.get(tokens[at].word, tokens[at].text)
    if re.fullmatch(r"[^\W\d_](\d{0,2}|bar)", text) and text[0].isalpha() and text != "π":
        is_barred = tokens[at + 1 : at + 2] and tokens[at + 1].start == tokens[at + 1].end
        yield (at + 2, Expression(text + "bar")) if is_barred else (at + 1, Expression(text))


def _is_a_word(tokens: Tokens, at: int) -> bool:
    """Such as 'but', and the units in '13 cm' and '13 m'. Products are like kx, np and XY."""
    text = tokens[at].text
    if re.fullmatch("[a-w]{2,3}", text) and text not in _GREEK:
        return text not in ("np", "pq", "npq", "ab", "kt", "ct", "kte", "ke", "te", "ce")
    stands_apart = at > 0 and not is_glued(tokens, at)
    is_a_join = text in ("n", "u", "U") and any(t.word in "<>=" for t in tokens[at + 2 : at + 3])
    return stands_apart and tokens[at - 1].word[-1].isdigit() and (text in "mgshl" or is_a_join)


def _symbols(tokens: Tokens, at: int) -> Iterator[tuple[int, Expression]]:
    """One letter, or a few that are multiplied: kx. The E of E(X) is no letter."""
    word, text = tokens[at][:2]
    after = [token.word for token in tokens[at + 1 : at + 5]]
    is_called = after[:1] == ["("] and (
        word in _CALLED or (word in "fgp" and after[2:] == [")", "="])
    )
    if (
        is_called
        or word in words_of("_no_letters")
        or is_numeral(word)
        or word in ("pi", "q1", "q3")
        or _is_a_word(tokens, at)
    ):
        return
    if found := list(_symbol(tokens, at)):
        yield from found
    elif re.fullmatch(r"[A-Za-zα-ω]{2,3}|[a-z][A-Z]\d|([A-Z]\d){2}", text):  # noqa: RUF001
        yield (
            at + 1,
            of(
                "glued",
                *(
                    read_number(c) if c == "π" else Expression(c)
                    for c in re.findall(r"\D\d?", text)
                ),
            ),
        )


def _beside(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """No sign at all, as in 2X. Two numbers are never multiplied so."""
    if not is_numeral(tokens[at].word):
        yield at, "touching" if is_glued(tokens, at) else "beside"


def _brace(tokens: Tokens, at: int) -> Iterator[tuple[int, None]]:
    if tokens[at].is_brace:
        yield at + 1, None


def _case(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    if tokens[at].text[0] == '"':
        yield at + 1, tokens[at].text.strip('"')
    closed = (
        words_of("_logical")
        | words_of("_quantifying")
        | {"is", "are", "has", "follows", "form", "more", "fewer", "less"}
    )
    for end in range(at + 1, min(at + MOST_WORDS, len(tokens)) + 1):
        if not tokens[end - 1].word[0].isalpha() or tokens[end - 1].word in closed:
            return
        yield (
            end,
            " ".join(each.word if len(each.text) > 2 else each.text for each in tokens[at:end]),
        )


def _unit(tokens: Tokens, at: int) -> Iterator[tuple[int, tuple[str, Fraction]]]:
    """A length of time, or any word that is too long to be letters, such as pages."""
    word = tokens[at].word.removesuffix("s")
    if size := _SECONDS.get(word):
        yield at + 1, ("second", Fraction(size))
    elif size := _MONTHS.get(word):
        yield at + 1, ("month", Fraction(size))
    elif word.isalpha() and len(word) > 3 and word not in ("over", *_GREEK):
        yield at + 1, (word, Fraction(1))


TERMINALS: dict[str, Terminal] = {
    "NUMBER": _number,
    "SYMBOL": _symbol,
    "SYMBOLS": _symbols,
    "BESIDE": _beside,
    "BRACE": _brace,
    "CASE": _case,
    "UNIT": _unit,
}
