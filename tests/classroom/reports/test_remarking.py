"""Marks when a lesson's options have changed since the answers were given."""

import getpass
import json

import pytest

from classroom.submissions import encode_submission
from course.authoring.course_folder import open_course
from course.progress.log import Event

RIGHT, WRONG = "Days with no fire are so common", "The alarm misses some fires"


@pytest.fixture
def report(cli, tmp_path):
    """Of answers that name no option's id, as format 1 stored them. Cy has edited the mark."""
    course, folder = tmp_path / "mine", tmp_path / "class"
    cli(["course", "new", course])
    cli(["class", "new", folder, "--course", course])
    given = {"ann": (RIGHT, "right"), "bo": (WRONG, "wrong"), "cy": (WRONG, "right")}
    for name, answer in given.items():
        events, key = [Event(9, "answer", "alarms", "why", *answer)], open_course(str(course)).key
        (folder / "inbox" / name).write_bytes(
            encode_submission(name, key, events, getpass.getuser())
        )

    def report(rewording):
        lesson = course / "alarms.md"
        lesson.write_text(lesson.read_text().replace(f'"{RIGHT}"', rewording))
        _, out, err = cli(["class", "report", folder, "--json"])
        return [each["right_first_time"] for each in json.loads(out)["students"]], err

    return report


def test_an_option_reworded_without_its_old_words_keeps_its_marks_and_is_reported(report):
    marks, remarks = report('"Fires are rare"')
    kept, disputed = remarks.splitlines()[-2:]
    assert marks == [1, 0, 0]
    assert (RIGHT in kept, "/ann" in kept, "/cy" in disputed) == (True, True, True)


def test_with_its_old_words_it_is_marked_again(report):
    marks, remarks = report(f'"Fires are rare", was = ["{RIGHT}"]')
    assert (marks, "/ann" in remarks) == ([1, 0, 0], False)
