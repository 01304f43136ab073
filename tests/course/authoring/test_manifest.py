import subprocess
import sys

import pytest

from course.authoring.course_folder import open_course

SOUND = 'format = 1\nid = "own"\ntitle = "Own"\norder = ["a", "b", "c", "d"]\n'


@pytest.fixture
def with_manifest(own_course):
    def with_manifest(text):
        folder = own_course(**dict.fromkeys("abcd", "# T\n## S\nWords.\n"))
        (folder / "course.toml").write_text(text)
        return folder

    return with_manifest


@pytest.mark.parametrize(
    ("text", "line", "repair"),
    [
        (SOUND.replace("1", "2"), 1, "reads only format = 1"),
        (SOUND.replace('"own"', '"../x"'), 2, 'id = "my-course"'),
        (SOUND.replace('"Own"', "Own"), 3, "in plain quotes"),
        (SOUND.replace('"Own"', "7"), 3, 'title = "My course"'),
        (SOUND.replace('title = "Own"\n', ""), 1, "title is missing"),
        (SOUND.replace('"d"]', '"d"'), 4, "in the TOML"),
        (SOUND.replace('["a", "b", "c", "d"]', "[]"), 4, 'order = ["first", "second"]'),
        (SOUND.replace('"d"', '"a"'), 4, "Duplicate lesson 'a' in the order"),
        (SOUND + 'shrot = ["a"]', 5, "Did you mean 'short'?"),
        (SOUND + 'short = ["z"]', 5, "no lesson in the order called 'z'"),
        (SOUND + 'parts = ["a"]', 5, '"The basics"'),
        (SOUND + '[parts]\nX = ["z"]', 5, "no lesson in the order called 'z'"),
        (SOUND + '[parts]\nX = ["a"]\nY = ["a"]', 5, "Duplicate lesson 'a' in the parts"),
        (SOUND + '[parts]\nX = ["a", "c"]\nY = ["b"]', 5, "lessons of 'X' are apart"),
        (SOUND + "short = " + "[" * 5000, 1, "nested too deeply"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_one_slip_is_one_fault_and_the_course_is_refused(
    cli, refusal, with_manifest, text, line, repair
):
    folder = with_manifest(text)
    (fault,) = cli(["course", "check", folder])[1].splitlines()
    assert f"course.toml:{line}: " in fault
    assert repair in fault
    assert repair in refusal(["course", "list", "--course", folder])


def test_a_lesson_with_no_file_is_reported_at_the_order(cli, with_manifest):
    out = cli(["course", "check", with_manifest(SOUND.replace('"d"', '"e"'))])[1]
    assert "course.toml:4: There is no file" in out


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ("", [("", ("a", "b", "c", "d"))]),
        ('[parts]\nY = ["d"]\nX = ["b"]', [("", ("a",)), ("X", ("b", "c")), ("Y", ("d",))]),
        # An inline table of several lines is TOML 1.1, which Python's own reader may refuse.
        ('parts = {\n  X = ["a", "b"],\n  Y = ["c"],\n}',
         [("X", ("a", "b")), ("Y", ("c", "d"))]),
    ],
)  # fmt: skip
def test_parts_hold_every_lesson_in_order(with_manifest, parts, expected):
    assert [*open_course(with_manifest(SOUND + parts)).parts.items()] == expected


def test_a_lesson_may_name_its_topic(own_course):
    folder = own_course(a='# T\n```lesson\ntopic = "Base rates"\n```\n## S\n', b="# T\n## S\n")
    assert [lesson.topic for lesson in open_course(folder)] == ["Base rates", ""]


def test_listing_a_course_does_not_load_markdown_it():
    code = (
        "import sys; from course.authoring.course_folder import Course;"
        "print(len([*Course()]) > 0, 'markdown_it' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True False\n"


def test_an_overview_agrees_with_the_whole_lesson(course):
    for lesson in course:
        steps = [(step.id, step.title, step.asks) for step in lesson.steps]
        whole = (lesson.id, lesson.title, lesson.summary, lesson.topic, steps)
        assert course.overview(lesson.id) == whole


def test_a_lesson_with_a_fault_can_still_be_listed(own_course):
    folder = own_course(a="# T\nIn short.\n## Work it out\n```number\nanswer = 5%\n```\n")
    expected = ("a", "T", "In short.", "", [("work-it-out", "Work it out", True)])
    assert open_course(folder).overview("a") == expected
