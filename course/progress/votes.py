"""Votes in polls, and shared explanations, as they stand in a log."""

from collections.abc import Iterable, Sequence

from course.progress.log import Event, Log, last
from course.progress.payloads import Vote, checked


def vote_in(events: Iterable[Event], round_id: str) -> Event | None:
    votes = (event for event in events if event.kind == "vote")
    return next((v for v in votes if checked(v.data, Vote, Vote()).round == round_id), None)


def unmarked_votes(log: Log) -> dict[tuple[str, str], list[Event]]:
    """By lesson and step. An unplanned question belongs to no lesson, and is never marked."""
    waiting: dict[tuple[str, str], list[Event]] = {}
    for event in log.events:
        if event.kind == "vote" and event.lesson:
            waiting.setdefault((event.lesson, event.step), []).append(event)
        elif event.kind == "closed":
            waiting.pop((event.lesson, event.step), None)
    return waiting


def shared_text(events: Sequence[Event]) -> str:
    """Empty if nothing was shared, or it was taken back."""
    shared = last(events, "share")
    return shared.text if shared else ""
