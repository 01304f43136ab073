"""Problems on paper. A seed gives the same sheet on every machine, whoever asks."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from course.lessons.questions import Choose
from course.problems.generator import deal, generate
from course.problems.problem import Part, Problem
from course.problems.problem_id import ProblemId
from course.problems.topics import TOPICS, named_topics
from notation.writing import Amount, as_json

MAX_PROBLEMS = 10_000

Sheet = list[tuple[ProblemId, Problem]]


def make_sheet(count: int, seed: int, topics: Sequence[str] = ()) -> Sheet:
    ids = deal(named_topics(topics) or list(TOPICS), str(seed))
    return [(id, generate(id)) for id in islice(ids, count)]


def _key(number: int, problem: Problem) -> Iterator[str]:
    for at, part in enumerate(problem.parts):
        yield f"**{number}. {problem.label(at)}{part.question.key}.** {part.in_counts}"
        yield "\n".join(f"- {line}" for line in part.symbols)


def as_markdown(sheet: Sheet, seed: int) -> str:
    numbered = list(enumerate((problem for _, problem in sheet), 1))
    parts = [
        f"# Practice sheet {seed}",
        "If a problem does not give enough information, say that its answer cannot be determined.",
        *(f"## {n}\n\n{problem.text}" for n, problem in numbered),
        "---",
        f"# Key to sheet {seed}",
        *(paragraph for n, problem in numbered for paragraph in _key(n, problem)),
    ]
    return "\n\n".join(parts)


def _answer(part: Part) -> dict[str, Any]:
    question = part.question
    if isinstance(question, Choose):
        options = [option.text for option in question.options]
        return {"options": options, "answer": question.key, "solution": part.solution}
    return {
        "answer": as_json(question.answer),
        "unit": question.unit.name,
        "tolerance": as_json(part.tolerance),
        "mistakes": {each.method: as_json(each.value) for each in question.mistakes},
        "solution": part.solution,
    }


def _record(id: ProblemId, problem: Problem) -> dict[str, Any]:
    """The keys of its last number stand at the top too, for a reader that wants one answer."""
    parts = [{"text": part.text, **_answer(part)} for part in problem.parts]
    last = [part for part in parts if "options" not in part][-1]
    return {
        "topic": id.topic,
        "shape": id.shape,
        "level": id.level,
        "text": problem.text,
        "given": {name: as_json(Amount(value)) for name, value in problem.given.items()},
        **{key: last[key] for key in ("answer", "mistakes", "solution")},
        "parts": parts,
    }


def as_records(sheet: Sheet) -> list[dict[str, Any]]:
    return [_record(id, problem) for id, problem in sheet]
