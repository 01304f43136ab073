"""A class looks at the same few pictures, so each is drawn once for all."""

import pickle
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def remembered(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `lru_cache`. Blocks hold lists, which cannot be its keys, but their pickle can."""

    def decorate(draw: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(most)
        def by_pickle(pickled: bytes) -> T:
            arguments, options = pickle.loads(pickled)
            return draw(*arguments, **options)

        @wraps(draw)
        def by_value(*arguments: P.args, **options: P.kwargs) -> T:
            return by_pickle(pickle.dumps((arguments, options)))

        return by_value

    return decorate
