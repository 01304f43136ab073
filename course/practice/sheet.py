"""Problems on paper. A seed gives the same sheet on every machine, whoever asks."""

from collections.abc import Sequence
from typing import Any

from course.practice.problem import Problem
from course.practice.stories import Draw
from course.practice.topics import TOPICS, generate
from notation.errors import find
from notation.writing import Amount, as_json

MAX_PROBLEMS = 10_000

Sheet = list[tuple[str, Problem]]


def make_sheet(count: int, seed: int, topics: Sequence[str] = ()) -> Sheet:
    names = [find("topic", topic, TOPICS) for topic in topics] or list(TOPICS)
    draw = Draw(f"sheet {seed}")
    order = [topic for _ in range(0, count, len(names)) for topic in draw.some(names, len(names))]
    return [(topic, generate(topic, f"{seed}/{at}")) for at, topic in enumerate(order[:count])]


def as_markdown(sheet: Sheet, seed: int) -> str:
    numbered = list(enumerate((problem for _, problem in sheet), 1))
    parts = [
        f"# Practice sheet {seed}",
        "If a problem does not give enough information, say that its answer cannot be determined.",
        *(f"## {n}\n\n{problem.text}" for n, problem in numbered),
        "---",
        f"# Key to sheet {seed}",
        *(f"{n}. **{problem.question.key}.** {problem.solution}" for n, problem in numbered),
    ]
    return "\n\n".join(parts)


def as_records(sheet: Sheet) -> list[dict[str, Any]]:
    return [
        {
            "topic": topic,
            "text": problem.text,
            "given": {name: as_json(Amount(value)) for name, value in problem.given.items()},
            "answer": as_json(problem.question.answer),
            "mistakes": {each.method: as_json(each.value) for each in problem.question.mistakes},
            "solution": problem.solution,
        }
        for topic, problem in sheet
    ]
