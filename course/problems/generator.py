"""From a topic to its shapes, and from an id to its problem."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import count, zip_longest

from course.problems.distinct import distinct
from course.problems.draw import Draw, Unsuitable
from course.problems.problem import Problem, Shape
from course.problems.problem_id import ProblemId
from course.problems.topics import TOPICS

MAX_DRAWS = 2000


@cache
def shapes_of(topic: str) -> Mapping[str, Shape]:
    module = import_module(f"course.problems.shapes.{topic.replace('-', '_')}")
    return {each.id: each for each in vars(module).values() if isinstance(each, Shape)}


def shape_of(id: ProblemId) -> Shape:
    return shapes_of(id.topic)[id.shape]


def exists(id: ProblemId) -> bool:
    """Whether this version can make a problem that some version logged."""
    return id.topic in TOPICS and id.shape in shapes_of(id.topic)


def generate(id: ProblemId) -> Problem:
    """Numbers are drawn again until every wrong method gives an answer of its own."""
    draw, make = Draw(f"{id.topic} {id.shape} {id.seed}"), shape_of(id).make
    for _ in range(MAX_DRAWS):
        draw.given = {}
        with suppress(Unsuitable):
            problem = make(draw)
            if all(distinct(part.question) for part in problem.parts):
                return replace(problem, given=draw.given)
    raise RuntimeError(f"In {id.topic} {id.shape}, two methods always give the same answer.")


def deal(topics: Sequence[str], seed: str) -> Iterator[ProblemId]:
    """Problems without end. Topics take turns, and no shape repeats while another is unused."""
    draw, numbers = Draw(f"deal {seed}"), count()
    while True:
        piles = [
            [(topic, shape) for shape in draw.some([*shapes.values()], len(shapes))]
            for topic, shapes in ((topic, shapes_of(topic)) for topic in topics)
        ]
        for turn in zip_longest(*piles):
            for topic, shape in filter(None, draw.some(turn, len(turn))):
                yield ProblemId(topic, shape.id, shape.level, f"{seed}/{next(numbers)}")
