"""Read an event about draws, such as 'at least 2 red and first is blue', into tests."""

import re
from collections.abc import Callable
from contextlib import suppress

from labs.draws.atoms import Atoms, Range
from labs.draws.collection import counted
from labs.draws.phrases import NUMBER, PLACE, number_in, place_in, tidied
from model.draws import Parity, Tally
from notation.errors import BadInput, quoted
from notation.events import (
    Event,
    Not,
    TwoReadings,
    all_of,
    any_of,
    read_event,
    substituted,
)

HOW = "Write, for example, 'exactly 2 {0}', 'at least 1 {0}', 'no {0}' or 'first is {0}'."
HANDS = {
    "one pair": (2,), "two pairs": (2, 2), "three of a kind": (3,), "full house": (2, 3),
    "four of a kind": (4,),
}  # fmt: skip
OTHER_NAMES = {"pair": "one pair", "two of a kind": "one pair", "two pair": "two pairs"}

AMOUNT = (
    rf"(?:(?P<bound>exactly|only|just|at least|at most|more than|fewer than) )?"
    rf"(?P<n>{NUMBER}(?:\|{NUMBER})*)"
    rf"|(?:between |from )?(?P<low>{NUMBER})(?: and | to |-)(?P<high>{NUMBER})"
)
EVERY = r"(?:(?:all|both|they|the two|two|cards|balls|are|have|show|of|the) )*"


def _ranges(found: re.Match[str]) -> list[Range]:
    if found["low"]:
        low, high = sorted(map(number_in, (found["low"], found["high"])))
        return [(f"from {low} to {high}", low, high)]
    bound = found["bound"] if " " in (found["bound"] or "") else "exactly"
    ranges: list[Range] = []
    for n in map(number_in, found["n"].split("|")):
        ends = {
            "exactly": (n, n), "at least": (n, None), "at most": (0, n),
            "more than": (n + 1, None), "fewer than": (0, n - 1),
        }  # fmt: skip
        ranges.append((f"{bound} {n}", *ends[bound]))
    return ranges


class Reader(Atoms):
    def read(self, entry: str) -> Event:
        return substituted(read_event(tidied(entry, self.collection)), self._atom)

    def _atom(self, text: str) -> Event:
        text = text.removeprefix("the ")
        whole = re.search(rf" (?:out of|of the) ({NUMBER})(?= (?!of ))", text)
        if whole and number_in(whole[1]) == self.draws:  # As in "two of the three are red".
            text = text.replace(whole[0], "")
        if kind := self._bare(text):
            return self._alone(kind)
        if sequence := self._sequence(text):
            return sequence
        for pattern, meaning in FORMS:
            if found := re.fullmatch(pattern, text):
                return meaning(self, found)
        example = next(iter(self.collection.kinds))
        raise BadInput(f"{quoted(text)} is not an event that this lab knows. {HOW.format(example)}")

    def _bare(self, text: str) -> str | None:
        """The kind, if the text is no more than its name. '2 hearts' is a count, not a card."""
        if not re.match(rf"(?:an?|either is) |{NUMBER}(?:\|{NUMBER})* (?!of [a-z]+$)", text):
            with suppress(BadInput):
                return self.collection.kind(text)[0]
        return None

    def _alone(self, kind: str) -> Event:
        if self.draws > 1 and not self.replace and self._size(kind) == 1:
            return self._count(("at least 1", 1, None), kind)
        if self.draws > 1:
            raise TwoReadings(kind, [f"at least 1 {kind}", f"all {kind}", f"first is {kind}"])
        return self._at(0, kind)

    def _sequence(self, text: str) -> Event | None:
        """'red then blue' and 'HHT' name the draws in order. Other lists mean 'and'."""
        parts = re.split(r",? (?:then|followed by) |, ?", text)
        kinds = self.collection.kinds
        initials = {name[0]: name for name in kinds if name[0].isalpha()}
        if len(initials) == len(kinds) and len(text) == self.draws and {*text} <= {*initials}:
            parts = [initials[letter] for letter in text]
        if len(parts) == 1:
            return None
        names = [self._bare(re.sub("^an? ", "", part)) for part in parts]
        if all(names):
            return all_of(self._at(place, name or "") for place, name in enumerate(names))
        if re.search(" (?:then|followed by) ", text):
            raise BadInput(f"{quoted(text)}: name one draw at a time, as in 'red, red, blue'.")
        return all_of(map(self._atom, parts))

    # The forms

    def same(self, found: re.Match[str]) -> Event:
        sort = found.groupdict().get("sort") or ("suit" if "flush" in found[0] else None)
        return self._repeats("all the same {}", sort, None)

    def different(self, found: re.Match[str]) -> Event:
        if self.draws > 2 and "all" not in found[0].split():
            sort = self._sort(found["sort"])[0]
            raise TwoReadings(found[0], [f"all different {sort}", f"not all the same {sort}"])
        return self._repeats("all different in {}", found["sort"], ())

    def some_pair(self, _: re.Match[str]) -> Event:
        return Not(self._repeats("all different in {}", "kind", ()))

    def hand(self, found: re.Match[str]) -> Event:
        name = OTHER_NAMES.get(found["hand"], found["hand"])
        return self._repeats(f"{name}, and no other match", "kind", HANDS[name])

    def parity(self, found: re.Match[str]) -> Event:
        name, kind = self.collection.kind(found["kind"])
        test = Parity(self._marks(kind), int(found["parity"] == "odd"))
        return self._test(
            f"an {found['parity']} number of {counted(name, None)}", test, {name: kind}
        )

    def total(self, found: re.Match[str]) -> Event:
        if not (values := self.collection.values):
            raise BadInput("Only numbers have a sum. Draw from a die, or from '1=2 5=3'.")
        kinds = self.collection.sorts["kind"]
        if parity := found["parity"]:
            return self._test(f"sum is {parity}", Parity(values, int(parity == "odd")), kinds)
        return any_of(
            self._test(f"sum is {words}", Tally(values, low, high), kinds)
            for words, low, high in _ranges(found)
        )

    def compared(self, found: re.Match[str]) -> Event:
        (one, ones), (other, others) = map(self.collection.kind, (found["one"], found["other"]))
        if found["how"] in ("fewer", "less"):
            one, ones, other, others = other, others, one, ones
        marks = tuple(a - b for a, b in zip(self._marks(ones), self._marks(others), strict=True))
        kinds = {one: ones, other: others}
        if found["how"] in ("more", "fewer", "less"):
            return self._test(f"more {one} than {other}", Tally(marks, 1), kinds)
        return self._test(f"as many {one} as {other}", Tally(marks, 0, 0), kinds)

    def first_time(self, found: re.Match[str]) -> Event:
        place = place_in(found["place"], self.draws)
        then = self._at(place, found["kind"])
        return all_of([*(Not(self._at(at, found["kind"])) for at in range(place)), then])

    def run(self, found: re.Match[str]) -> Event:
        count = number_in(found["n"])
        if not 0 < count <= self.draws:
            raise BadInput(f"{quoted(found[0])}: give a number from 1 to {self.draws:,}.")
        start = 0 if found["end"] == "first" else self.draws - count
        return all_of(self._at(start + at, found["kind"]) for at in range(count))

    def placed(self, found: re.Match[str]) -> Event:
        places = [place_in(each, self.draws) for each in found["place"].split("+")]
        return all_of(self._at(place, found["kind"]) for place in places)

    def every(self, found: re.Match[str]) -> Event:
        stated = 2 if found["word"] == "both" else number_in(found["n"] or str(self.draws))
        if stated != self.draws:
            if not self.replace and stated == self._size(found["kind"]):
                return self._count((f"exactly {stated}", stated, stated), found["kind"])
            raise BadInput(
                f"{quoted(found[0])} speaks of {stated} draws, but there are {self.draws:,}."
                " Change the number of draws, or write 'all'."
            )
        if "|" in found["kind"]:
            names = [self.collection.kind(each)[0] for each in found["kind"].split("|")]
            readings = " or ".join(f"all {name}" for name in names), "all " + "/".join(names)
            raise TwoReadings(found[0].replace("|", " or "), readings)
        return self._count(("all", self.draws, None), found["kind"])

    def none(self, found: re.Match[str]) -> Event:
        return self._count(("no", 0, 0), found["kind"])

    def some(self, found: re.Match[str]) -> Event:
        return self._count(("at least 1", 1, None), found["kind"])

    def of_each(self, found: re.Match[str]) -> Event:
        kinds = self._sort(found["sort"])[1]
        if not found["bound"] and found["n"] in ("1", "one") and len(kinds) < self.draws:
            return all_of(self._count(("at least 1", 1, None), name) for name in kinds)
        return any_of(all_of(self._count(r, name) for name in kinds) for r in _ranges(found))

    def amount(self, found: re.Match[str]) -> Event:
        # "One of them is a girl" is the puzzle in which the two readings differ.
        if not found["bound"] and found["n"] == "one" and "is" in found["kind"].split():
            name = self.collection.kind(found["kind"])[0]
            raise TwoReadings(found[0], [f"at least 1 {name}", f"exactly 1 {name}"])
        return any_of(self._count(amount, found["kind"]) for amount in _ranges(found))


_BE = r"(?:is|are|was|were)"
FORMS: tuple[tuple[str, Callable[[Reader, re.Match[str]], Event]], ...] = (
    (rf"{EVERY}(?:same|matching|match)(?: (?P<sort>\w+))?", Reader.same),
    (r"(?:a )?flush|doubles|a double", Reader.same),
    (rf"{EVERY}(?:different|distinct)(?: in)?(?: (?P<sort>\w+))?", Reader.different),
    (r"at least (?:a|one|1) pair", Reader.some_pair),
    (rf"(?:an? |exactly )?(?P<hand>{'|'.join([*HANDS, *OTHER_NAMES])})", Reader.hand),
    (rf"(?:a )?(?:sum|total) ?(?:is |of |= ?)?(?:{AMOUNT}|(?P<parity>even|odd))", Reader.total),
    (r"(?:an )?(?P<parity>even|odd) number of (?P<kind>.+)", Reader.parity),
    (r"(?P<how>more|fewer|less) (?P<one>.+) than (?P<other>.+)", Reader.compared),
    (r"(?P<how>as many) (?P<one>.+) as (?P<other>.+)", Reader.compared),
    (
        rf"first (?P<kind>.+?)(?: {_BE}| comes| appears)? (?:on|at) (?:the )?(?P<place>{PLACE})"
        r"(?: (?:draw|toss|roll|flip|card))?",
        Reader.first_time,
    ),
    (rf"(?P<end>first|last) (?P<n>{NUMBER})(?:(?: \w+)? (?:are|were))?(?: both| all)?"
     r" (?!of \w+$)(?P<kind>.+)",
     Reader.run),
    (rf"(?P<place>{PLACE}(?:\+{PLACE})*)(?: one(?= {_BE}))? (?:are both |both are )?(?P<kind>.+)",
     Reader.placed),
    (rf"(?P<kind>.+?) (?:on (?:the )?)?(?P<place>{PLACE})(?: (?:draw|toss|roll|flip))?",
     Reader.placed),
    (rf"(?:they are )?(?P<word>all|both|only(?! {NUMBER})|every)(?: (?P<n>{NUMBER})(?= ))?"
     r" (?P<kind>.+)", Reader.every),
    (r"(?:no|none|neither) (?P<kind>.+)", Reader.none),
    (r"(?:(?:at least )?an?|some|any|either) (?P<kind>.+)", Reader.some),
    (rf"(?:{AMOUNT}) (?:of|from) each(?: (?P<sort>\w+))?", Reader.of_each),
    (rf"(?:{AMOUNT}) (?P<kind>.+)", Reader.amount),
)  # fmt: skip
