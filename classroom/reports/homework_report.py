"""Who has done their homework, and how well."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from statistics import fmean
from typing import Any

from classroom.homework.assignments import Assignment
from classroom.homework.due_dates import Due
from classroom.homework.scores import HOW, Result, Status
from classroom.reports.spreadsheet import as_csv, has_header
from classroom.reports.term import Member, Term
from course.problems.topics import TOPICS
from display.blocks import Table, View, Words, parted
from notation.writing import counted

HEADER = ("student", "name", "group", "status", "finished", "tried", "score", "score on time")
STATUSES: dict[Status, str] = {
    "done": "done",
    "late": "late",
    "missing": "missing",
    "started": "started",
    "not started": "not started",
}
MEANINGS = (
    "Done means that every question was tried by the due date, and late that the last was tried"
    " after it. Missing means that the date has passed, and some are still not tried."
)


def is_assignment_sheet(start: bytes) -> bool:
    return has_header(start, HEADER)


def _percent(score: float) -> str:
    return f"{score:g}%"


def _finished(assignment: Assignment, result: Result) -> datetime | None:
    """In the time zone of the due date."""
    if not result.finished or result.finished < 0:
        return None
    return datetime.fromtimestamp(int(result.finished), assignment.due.moment.tzinfo)


def contents(assignment: Assignment) -> list[str]:
    topics = Counter(problem.topic for problem in assignment.practice)
    lines = [f"Due: {assignment.due}"]
    if assignment.lessons:
        lines.append(f"Lessons: {', '.join(assignment.lessons)}")
    for topic, count in topics.items():
        title = TOPICS[topic].title if topic in TOPICS else topic
        lines.append(counted(count, "{n} problem: {title}", "{n} problems: {title}", title=title))
    return lines


def _tally(results: Sequence[Result]) -> list[str]:
    counts = Counter(result.status for result in results)
    scores = [result.score for result in results if result.tried]
    mean = _percent(round(fmean(scores))) if scores else ""
    still_open = counts["started"] + counts["not started"]
    return [*map(str, (counts["done"], counts["late"], counts["missing"], still_open)), mean]


def summary(term: Term) -> View:
    """A row for each assignment."""
    rows = [[each.name, str(each.due), *_tally(term.results(each))] for each in term.assignments]
    header = ("assignment", "due", "done", "late", "missing", "open", "mean")
    note = "The mean is of those who began. For each student's score, add --assignment NAME."
    return [Table(header, rows, 2), Words(note)]


def _status(assignment: Assignment, result: Result) -> str:
    if result.status == "late" and (moment := _finished(assignment, result)):
        return f"late: {Due(moment).day_and_time}"
    return STATUSES[result.status]


def view(term: Term, assignment: Assignment) -> View:
    results = term.results(assignment)
    rows = [
        [
            *term.cells(member),
            _status(assignment, result),
            f"{result.tried}/{len(result.marks)}",
            _percent(result.score),
            _percent(result.score_on_time),
        ]
        for member, result in zip(term.members, results, strict=True)
    ]
    header = (*term.headings, "status", "tried", "score", "on time")
    counts = Counter(result.status for result in results)
    tally = ", ".join(f"{counts[each]} {words}" for each, words in STATUSES.items() if counts[each])
    return parted(
        [Words(assignment.name), *map(Words, contents(assignment))],
        [Table(header, rows, len(term.headings) + 1), Words(tally)] if rows else [],
        [Words(HOW), Words('"On time" counts only the points earned by the due date.')],
        [Words(MEANINGS)],
    )


def _record(member: Member, assignment: Assignment, result: Result) -> dict[str, Any]:
    finished = _finished(assignment, result)
    return {
        "student": member.id,
        "status": result.status,
        "finished": finished and finished.isoformat(),
        "tried": result.tried,
        "score": result.score,
        "score_on_time": result.score_on_time,
    }


def as_json(term: Term, assignment: Assignment) -> dict[str, Any]:
    results = zip(term.members, term.results(assignment), strict=True)
    return {
        "name": assignment.name,
        "due": assignment.due.moment.isoformat(),
        "lessons": list(assignment.lessons),
        "practice": Counter(problem.topic for problem in assignment.practice),
        "results": [_record(member, assignment, result) for member, result in results],
    }


def sheet(term: Term, assignment: Assignment) -> bytes:
    rows: list[Sequence[Any]] = [HEADER]
    for member, result in zip(term.members, term.results(assignment), strict=True):
        id, *rest = _record(member, assignment, result).values()
        rows.append([id, member.name, ", ".join(member.groups), *rest])
    return as_csv(rows)
