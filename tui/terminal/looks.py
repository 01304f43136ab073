"""Colours and effects, read from SGR codes and written as the fewest of them."""

import re
from functools import lru_cache
from typing import NamedTuple

REVERSE = "7"

# The numbers after 38, 48 or 58 belong to that colour, and are not codes themselves.
_CODE = re.compile(r"[345]8;5;\d+|[345]8;2;\d+;\d+;\d+|[\d:]+")
_INK = re.compile(r"[39][0-7]|38[;:].*")
_PAPER = re.compile(r"(4|10)[0-7]|48[;:].*")
_ENDS = {
    "22": {"1", "2"}, "23": {"3"}, "24": {"4", "21"}, "25": {"5", "6"}, "27": {REVERSE},
    "28": {"8"}, "29": {"9"}, "54": {"51", "52"}, "55": {"53"},
}  # fmt: skip
_HIDDEN_IN_SPACES = {"1", "2", "3"}  # Bold, dim and italic.


class Look(NamedTuple):
    """Each part is an SGR code. The terminal's own colours have none."""

    effects: tuple[str, ...] = ()
    ink: str = ""
    paper: str = ""


PLAIN = Look()


@lru_cache(maxsize=1024)
def after_codes(look: Look, codes: str) -> Look:
    """
    >>> after_codes(PLAIN, "1;38;5;39;49")
    Look(effects=('1',), ink='38;5;39', paper='')
    """
    effects, ink, paper = set(look.effects), look.ink, look.paper
    for code in _CODE.findall(codes or "0"):
        if code == "0":
            effects, ink, paper = set(), "", ""
        elif code == "39" or _INK.fullmatch(code):
            ink = "" if code == "39" else code
        elif code == "49" or _PAPER.fullmatch(code):
            paper = "" if code == "49" else code
        elif code in _ENDS:
            effects -= _ENDS[code]
        else:
            effects.add(code)
    return Look(tuple(sorted(effects)), ink, paper)


@lru_cache(maxsize=1024)
def of_a_space(look: Look) -> Look:
    """As much of a look as can be seen where there is no character."""
    return Look(paper=look.paper) if _HIDDEN_IN_SPACES.issuperset(look.effects) else look


@lru_cache(maxsize=64)
def as_paper(look: Look) -> Look | None:
    """The look in which a space is a full block of this one, if all terminals have such a look.

    >>> as_paper(Look(ink="35")), as_paper(Look(("2",), "35"))
    (Look(effects=(), ink='35', paper='45'), None)
    """
    if look.effects or not re.fullmatch("3[0-7]", look.ink):
        return None
    return look._replace(paper=f"4{look.ink[1]}")


def without_colour(look: Look) -> Look:
    """Reverse video stands in for a coloured background."""
    effects = {*look.effects, REVERSE} if look.paper else look.effects
    return Look(tuple(sorted(effects)))


@lru_cache(maxsize=1024)
def switch(old: Look, new: Look) -> str:
    """
    >>> switch(Look(("1",), "35"), Look(("1",), "35", "43"))
    '\\x1b[43m'
    """
    if new == PLAIN:
        return "\x1b[m"
    ways = [["0", *new.effects, new.ink, new.paper]]
    if set(old.effects) <= set(new.effects):  # Only a reset ends an effect alike everywhere.
        added = [effect for effect in new.effects if effect not in old.effects]
        ink = (new.ink or "39") if new.ink != old.ink else ""
        paper = (new.paper or "49") if new.paper != old.paper else ""
        ways.append([*added, ink, paper])
    codes = min((";".join(filter(None, way)) for way in ways), key=len)
    return f"\x1b[{codes}m"
