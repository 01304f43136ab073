"""'30% of men smoke' is a conditional chance, and '30% of people smoke' is not."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from labs.solve.reading import dialects
from labs.solve.reading.names import Names, key
from labs.solve.reading.statements import Comparison, Probability, Share, Statement
from labs.solve.reading.vocabulary import EVERYONE, THINGS, THOSE
from notation.event_reading import TwoReadings
from notation.events import all_of, atoms, in_words


def _written(chance: Probability) -> str:
    return f"P({' | '.join(map(in_words, filter(None, (chance.event, chance.given))))})"


@dataclass(frozen=True)
class Wholes:
    """What the shares of one problem are shares of."""

    facts: Sequence[Statement]
    names: Names

    def _is_event(self, whole: str) -> bool:
        return any(map(self.names.is_known, atoms(dialects.event(whole))))

    def _is_everyone(self, whole: str) -> bool:
        if re.fullmatch(f"(?:{EVERYONE})?", whole, re.IGNORECASE):
            return True
        wholes = {fact.whole for fact in self.facts if isinstance(fact, Share) and fact.whole}
        groups = [other for other in wholes if not re.fullmatch(THOSE, other, re.IGNORECASE)]
        rivals = [other for other in groups if key(other) != key(whole)]
        if self._is_event(whole) or not all(map(self._is_event, rivals)):
            return False
        in_symbols = any(isinstance(fact, Comparison) for fact in self.facts)
        throughout = {*map(key, wholes)} == {key(whole)} and not in_symbols
        return throughout or bool(re.fullmatch(THINGS, whole, re.IGNORECASE))

    def chance(self, share: Share, entry: str, ending: str) -> Probability:
        """If it is not clear, this asks, and each choice for the entry has this ending."""
        if self._is_everyone(share.whole):
            return share.part
        conditions = filter(None, (dialects.event(share.whole), share.part.given))
        within = Probability(share.part.event, all_of(conditions))
        if self._is_event(share.whole):
            return within
        raise TwoReadings(entry, [_written(each) + ending for each in (within, share.part)])
