"""The staff's commands for seeing a class's work: report, grades and archive."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from baserate.class_access import named_class
from baserate.command import Dir, General, Json, command, option, switch, word
from baserate.output_files import start_of, write_private
from baserate.waiting import progress_shown
from classroom.exports import collect_exports
from classroom.folder.class_folder import is_class_folder
from classroom.homework.assignments import assignments
from classroom.inbox import Inbox
from classroom.records.delivery import deliver
from classroom.reports import homework_report
from classroom.reports.archive import archive_of, is_archive, open_archive
from classroom.reports.grades import Grades, is_grades
from classroom.reports.report import CAUTION, Report, is_gradebook
from classroom.reports.term import Cohort, gather
from course.authoring.course_folder import open_course
from course.progress.learner import state_home
from display.blocks import Words, parted
from notation.writing import counted
from plain.console import Console


def _gathered(path: Path, course_folder: str | None) -> Cohort:
    if path.name in ("inbox", "served") and is_class_folder(path.parent):
        # Read as exports, its files would be whoever they claim to be.
        path = path.parent
    if not is_class_folder(path):
        course = open_course(course_folder)
        intake = collect_exports(path, course.key)
        return gather(course, intake, [], state_home(), time.time())
    folder, course = named_class(path, course_folder, as_lecturer=True)
    intake = Inbox(folder).collect()
    with suppress(OSError):  # A backup that cannot be written, or a full disk, can still be read.
        deliver(folder, intake)
    term = gather(course, intake, assignments(folder), state_home(), time.time())
    return replace(term, remarks=[*term.remarks, *folder.acl_warnings()])


@contextmanager
def _term(
    place: str, course_folder: str | None, console: Console, remarks: bool = True
) -> Iterator[Cohort]:
    """Remarks come last, where they are seen."""
    path = Path(place).resolve()
    if is_archive(start_of(path)):
        with open_archive(path) as term:
            yield term
    else:
        with progress_shown():
            term = _gathered(path, course_folder)
        yield term
    for remark in term.remarks if remarks else ():
        console.warn(remark)


def _wrote(count: int, file: str) -> str:
    return counted(count, "Wrote {n} student to {file}", "Wrote {n} students to {file}", file=file)


def _is_report_sheet(start: bytes) -> bool:
    return is_gradebook(start) or homework_report.is_assignment_sheet(start)


@command(example="/srv/bayes --assignment 'Week 1'")
def report(
    general: General,
    console: Console,
    dir: Annotated[str, word("DIR", "a class folder, an archive, or a folder of exports")],
    assignment: Annotated[
        str | None, option("--assignment", "NAME", "each student's score in one assignment")
    ],
    student: Annotated[
        str | None, option("--student", "STUDENT", "one student's scores, topics and wrong methods")
    ],
    group: Annotated[str | None, option("--group", "NAME", "only one group of the roster")],
    csv: Annotated[str | None, option("--csv", "FILE", "also write it for a spreadsheet")],
    json: Json,
) -> None:
    # A student may be shown their own report, and the remarks name others.
    with _term(dir, general.course, console, remarks=not student) as term:
        if group:
            term = term.of_group(group)
        if student:
            term = term.of_student(student)
        only = term.assignment(assignment) if assignment else None
        whole = Report(replace(term, assignments=[only]) if only else term)
        if json:
            console.json(whole.as_json())
        elif only:
            console.show(parted(homework_report.view(term, only), [Words(CAUTION)]))
        else:
            console.show(whole.student_view() if student else whole.view())
        if csv:
            sheet = homework_report.sheet(term, only) if only else whole.gradebook()
            write_private(csv, sheet, _is_report_sheet)
            console.warn(_wrote(len(term.members), csv))


@command(example="/srv/bayes grades.csv")
def grades(
    general: General,
    console: Console,
    dir: Annotated[str, word("DIR", "a class folder or an archive")],
    file: Annotated[str, word("FILE")],
    on_time: Annotated[bool, switch("--on-time", "count only the points earned by each due date")],
) -> None:
    with _term(dir, general.course, console) as term:
        result = Grades(term, on_time)
        write_private(file, result.as_csv(), is_grades)
        for line in (_wrote(len(result.rows), file), *result.advice()):
            console.warn(line)


@command(example="/srv/bayes spring.zip")
def archive(
    general: General, console: Console, dir: Dir, file: Annotated[str, word("FILE")]
) -> None:
    with _term(dir, general.course, console) as term:
        # An earlier archive may be all that is left of another term.
        write_private(file, archive_of(term), is_ours=lambda _: False)
        console.warn(_wrote(len(term.members), file))
        console.warn("It holds names and marks. class report and class grades read it anywhere.")
