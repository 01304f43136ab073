"""What an event is read against, and the simplest events: each one's words, and its test."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from errors import BadInput, quoted, unknown
from labs.draws.collection import Collection, Kind, Kinds
from labs.draws.reading.kinds import name_of
from labs.draws.wording import counted, ordinal
from model.draws import At, MarkSum, Repeats, Test
from model.whole_numbers import Between, Numbers
from notation.events import And, Atom, Event, Not, Or, amount_in_words, any_of, in_words, leaves
from notation.grammar.rules import words_of

_RANKS_TOO = ("value", "number", "denomination", "kind", "face")


@dataclass(frozen=True)
class Tested:
    """The meaning of an atom that the model can count. Any other atom means another event."""

    test: Test
    kinds: tuple[tuple[str, Kind], ...]  # Those that it speaks of.


@dataclass(frozen=True)
class Scene:
    collection: Collection
    draws: int
    replace: bool

    def _numbered(self, words: str, numbers: Numbers) -> Kind:
        values, ranks = self.collection.values, self.collection.sorts.get("rank", {})
        if values:
            return frozenset(at for at, value in enumerate(values) if value in numbers)
        if words in ranks:
            return ranks[words]
        if ranks and words.isdigit():
            raise BadInput(f"A deck has no {words}. Its ranks are ace, 2 to 10, jack, queen, king.")
        if ranks:
            raise BadInput(
                f"Cards have no agreed order or value, so list the ranks that are {words}."
            )
        raise unknown("kind", words, self.collection.kinds)

    def types(self, description: Event) -> Kind:
        match description:
            case Atom(_, frozenset() as kind):
                return kind
            case Atom(_, Or() as inner):
                return self.types(inner)
            case Atom(words, numbers) if isinstance(numbers, Numbers):
                return self._numbered(words, numbers)
            case Not(part):
                return self.collection.everything - self.types(part)
            case And(parts):
                kind = self.collection.everything.intersection(*map(self.types, parts))
                if not kind and not self.collection.values:
                    raise BadInput(
                        f"Nothing is {quoted(name_of(description))}. Join two events with 'and'"
                        " or 'or'."
                    )
                return kind
        assert isinstance(description, Or)
        return frozenset().union(*map(self.types, description.parts))

    def size(self, description: Event) -> int:
        return sum(self.collection.sizes[each] for each in self.types(description))

    def marks(self, kind: Kind) -> tuple[int, ...]:
        return tuple(int(each in kind) for each in range(len(self.collection.sizes)))

    def tested(self, words: str, test: Test, kinds: Kinds) -> Event:
        return Atom(words, Tested(test, tuple(kinds.items())))

    def check(self, places: Iterable[int]) -> None:
        if beyond := [place for place in places if not 0 <= place < self.draws]:
            raise BadInput(f"There is no draw {beyond[0] + 1}: the last is draw {self.draws:,}.")

    def is_past_one_draw(self, description: Event) -> bool:
        """As 7 is for two dice, so that it may be said of their sum."""
        parts = (description, *leaves(description))
        return self.draws > 1 and bool(self.collection.values) and not all(map(self.types, parts))

    def check_kind(self, description: Event) -> None:
        if self.is_past_one_draw(description):
            raise BadInput(
                "That names a number that no single draw can be. Write it as in 'sum is 7', or as"
                " in 'first is even and second is odd'."
            )

    def at(self, place: int, description: Event) -> Event:
        self.check([place])
        name, kind = name_of(description), self.types(description)
        words = f"{ordinal(place) if self.draws > 1 else 'it'} is {name}"
        return self.tested(words, At(self.marks(kind), place), {name: kind})

    def count(self, ranges: Sequence[Between], description: Event) -> Event:
        name, kind = name_of(description), self.types(description)

        def tally(each: Between) -> Event:
            special = {Between(0, 0): "no", Between(max(2, self.draws), self.draws): "all"}
            words = special.get(each) or amount_in_words([each])
            shown = counted(name, 1 if words.endswith(" 1") else None)
            if name.startswith(("at ", "more ", "less ", "from ")):
                shown = f"({name})"
            test = MarkSum(self.marks(kind), each.low, each.high)
            return self.tested(f"{words} {shown}", test, {name: kind})

        return any_of(map(tally, ranges))

    def some(self, description: Event) -> Event:
        return self.count([Between(1)], description)

    def every(self, description: Event) -> Event:
        if isinstance(description, Not):
            return self.count([Between(0, 0)], description.part)
        return self.count([Between(self.draws, self.draws)], description)

    def _could_sort_by(self, word: str) -> bool:
        """Of 365 days, 'the same month' is not the same day."""
        if not (values := self.collection.values):
            are_colours = {*self.collection.sorts["kind"]} <= words_of("_colours")
            return word not in ("birthday", "parity") and not (word == "size" and are_colours)
        if word in ("birthday", "day", "month"):
            return (word == "month") == (len(values) == 12)
        return word not in ("colour", "suit", "sex", "gender")

    def sorts(self, word: str | None) -> list[tuple[str, Kinds]]:
        """The ways of sorting that the word can mean, each with its name."""
        collection = self.collection
        if word == "parity" and collection.values:
            odd = frozenset(at for at, value in enumerate(collection.values) if value % 2)
            return [(word, {"even": collection.everything - odd, "odd": odd})]
        if "kind" not in collection.sorts:
            if (word := "rank" if word in _RANKS_TOO else word) not in (None, *collection.sorts):
                raise unknown("way to sort cards", word, collection.sorts)
            return [each for each in collection.sorts.items() if word in (None, each[0])]
        if word and not self._could_sort_by(word):
            raise BadInput(f"The lab does not know the {word} of each. Ask for 'all the same'.")
        shared = (
            kind for kind in collection.more.values() if 1 < len(kind) < len(collection.sizes)
        )
        if word not in (None, "kind", "rank") and any(shared):
            raise BadInput(
                f"The lab cannot tell which words of these kinds give the {word}. List the cases,"
                " as in 'all red or all blue'."
            )
        return [(word if word and word != "rank" else "kind", collection.sorts["kind"])]

    def marks_by(self, kinds: Kinds) -> tuple[int, ...]:
        marks = {each: at for at, kind in enumerate(kinds.values()) for each in kind}
        return tuple(marks[each] for each in sorted(marks))

    def repeats(self, words: str, kinds: Kinds, shape: tuple[int, ...] | None) -> Event:
        return self.tested(words, Repeats(self.marks_by(kinds), shape), kinds)


def summed_up(words: str, event: Event) -> Event:
    """In few words, where the event itself takes many."""
    return event if in_words(event) == words else Atom(words, event)


def listed_places(places: Sequence[int]) -> str:
    *firsts, last = map(ordinal, places)
    if len(places) > 2 and [*places] == [*range(len(places))]:
        return f"first {len(places)}"
    return f"{', '.join(firsts)} and {last}" if firsts else last
