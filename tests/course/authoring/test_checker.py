import re
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.authoring.checker import lesson_faults
from course.authoring.parser import parse_lesson
from course.authoring.schema import options_of
from course.authoring.starting import EXAMPLE
from course.lessons.lesson_session import exercise_for
from course.problems.bank import Bank
from course.progress.storage import Progress, StepLog

FAULTY = """# Faulty

## A
```task
id = "a"
lab = "screaning"
goal = { ppv = { above = "50%" } }
solution = { specificity = "99.9%" }
```
## B
```choice
id = "a"
options = ["x", "y"]
colour = "red"
```
## C
The answer is {{ppv = 26.6%}}, and {{pvp}}.
```prose
lab = "screening"
```
## D
```task
id = "d"
lab = "screening"
goal = { ppv = { above = "10%" } }
solution = { specificity = "50%" }
```
## E
```number
id = "e"
answer = 99%
```
### Reveel
"""


def test_the_built_in_course_has_no_faults(cli, course):
    steps = sum(len(lesson.steps) for lesson in course)
    verdict = f"No faults in the built-in course: {len(course.order)} lessons, {steps} steps.\n"
    assert cli("course check")[:2] == (0, verdict)


def test_every_lesson_has_its_shape(course):
    for lesson in course:
        assert 8 <= len(lesson.steps) <= 16
        assert all(part in lesson.head.notes.text for part in ("Timing", "Expect", "Debrief"))
        assert not re.search(r"step \d", lesson.head.notes.text), "Cite a step by its title."
        assert lesson.steps[-1].title == "In one sentence"
        for step in lesson.steps:
            assert all(o.right or o.feedback for o in options_of(step)) or step.kind == "predict"
            recalled = any(later.recall == step.id for later in lesson.steps)
            assert step.kind != "predict" or recalled or step.reveal.text


def test_all_faults_are_reported_at_once_with_their_lines(cli, own_course):
    status, out, _ = cli(["course", "check", own_course(bad=FAULTY)])
    found = [re.search(r"bad\.md:(\d+): (.*)", line).groups() for line in out.splitlines()]
    expected = [
        (6, "Did you mean 'screening'?"),
        (11, "no right option"),
        (12, "Duplicate id 'a', first used on line 5"),
        (14, "no choice key 'colour'"),
        (17, "no screening readout 'pvp'"),
        (17, "ppv is 16.6%, not 26.6%"),
        (25, "starts solved"),
        (26, "misses its goal"),
        (31, "in plain quotes"),
        (33, "Did you mean 'Reveal'?"),
    ]
    assert status == 2
    assert [int(line) for line, _ in found] == [line for line, _ in expected]
    assert all(part in message for (_, message), (_, part) in zip(found, expected, strict=True))


@pytest.mark.parametrize(
    ("old", "new", "line", "repair"),
    [
        ('"screening"', '"screning"', 6, "Did you mean 'screening'?"),
        ("{ prevalence", "{ prevalance", 7, "Did you mean 'prevalence'?"),
        ('"1%"', "1%", 7, "in plain quotes"),
        ('["ppv"]', '["pv"]', 8, "Did you mean 'ppv'?"),
        ("### Reveal", "#### Reveal", 38, "Write ### Reveal"),
        ("### Notes", "## Notes", 11, "Write ### Notes"),
        ("15.4%}}", "15.4%}", 40, "not closed"),
        ('recall = "guess"', 'recall = "why"', 34, "no earlier question"),
        ('above = "50%"', "above = 50", 49, "did you mean 50%?"),
        ("change = [", 'hide = ["NVP"]\nchange = [', 48, "no key number 'NVP'"),
    ],
)
def test_one_slip_is_one_fault_at_its_own_line(cli, own_course, old, new, line, repair):
    folder = own_course(alarms=(EXAMPLE / "alarms.md").read_text().replace(old, new, 1))
    (fault,) = cli(["course", "check", folder])[1].splitlines()
    assert f"alarms.md:{line}: " in fault
    assert repair in fault


def test_a_new_course_checks_and_runs_also_when_saved_on_windows(cli, tmp_path):
    folder = tmp_path / "mine"
    assert cli(["course", "new", folder])[0] == 0
    before = cli(["lesson", "alarms", "--course", folder, "--learner", "a"], "90%\n\n15%\n")[1]
    for path in folder.rglob("*.*"):
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert cli(["course", "check", folder])[0] == 0
    assert (
        cli(["lesson", "alarms", "--course", folder, "--learner", "b"], "90%\n\n15%\n")[1] == before
    )
    assert "Only 15.4% of alarms" in before
    assert "not empty" in cli(["course", "new", folder])[2]


SOURCE = (EXAMPLE / "alarms.md").read_text()
SCRAPS = [
    "",
    "```",
    "## ",
    "### Reveal",
    "{{",
    "}}",
    '"',
    "[",
    "=",
    "0",
    "100%",
    "-1",
    "{}",
    "[[1]]",
    "true",
    "\x1b",
    "--x",
    "task",
    "tree",
]


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(st.integers(0, 999), st.sampled_from(SCRAPS) | st.text(max_size=5)), max_size=4
    )
)
def test_a_mangled_lesson_is_reported_or_runs(edits):
    tokens = re.findall(r'"[^"\n]*"|\w+|\s+|.', SOURCE)
    for at, scrap in edits:
        tokens[at % len(tokens)] = scrap
    text = "".join(tokens)
    lesson, faults = parse_lesson("alarms", text)
    lines = [line for line, _ in lesson_faults(lesson, {}, (), Bank())] + [f.line for f in faults]
    assert all(0 < line <= len(text.splitlines()) + 2 for line in lines)
    for step in () if faults else lesson.steps:
        exercise = exercise_for(step, StepLog(Progress(None), "alarms", step.id))
        assert exercise.step.id == step.id
        assert exercise.prompt is not None


def test_a_worksheet_keeps_its_answers_in_the_key(cli):
    sheet, key = (cli(f"course handout screening {flag}")[1] for flag in ("", "--answers"))
    assert "Give your first guess" in sheet
    assert "- [ ] They help about equally" in sheet
    assert "{{" not in sheet + key
    for answer in ("16.6%", "4.72%", "66.9%"):
        assert answer in key
        assert answer not in sheet


@pytest.mark.parametrize("lesson", ["causes", "evidence", "classifier", "variables", "spam"])
def test_the_commands_on_a_worksheet_run(cli, lesson):
    commands = re.findall(r"`baserate (lab .*?)`", cli(f"course handout {lesson}")[1])
    assert commands
    assert {cli(shlex.split(command))[0] for command in commands} == {0}


def task(keys, reveal=""):
    return f'# T\n## S\n```task\nid = "s"\n{keys}\n```\n### Reveal\n{reveal}\n'


def test_a_solution_carries_other_inputs_along_as_the_screen_does(cli, own_course):
    keys = 'lab = "dice"\ngoal = { expectation = 15 }\nsolution = { values = [10, 20] }'
    assert cli(["course", "check", own_course(one=task(keys, "{{variance = 25}}"))])[0] == 0


def test_a_solution_that_cannot_be_applied_is_one_fault_among_the_rest(cli, own_course):
    keys = 'lab = "dice"\ngoal = { expectation = 15 }\nsolution = { weights = [1, 2] }'
    out = cli(["course", "check", own_course(one=task(keys) + "## U\n{{1/2 = 70%}}")])[1]
    assert "one.md:7: weights: give 6, one for each value" in out
    assert "not 70%" in out


def test_another_story_gives_its_own_figures_in_a_reveal(cli, own_course):
    keys = 'lab = "screening"\ngoal = { ppv = { above = "50%" } }\nsolution = { prevalence = "2%" }'
    reveal = "{{ppv = 66.9%}} {{ppv --preset clinic = 8.97%}} {{ppv --sensitivity 1 = 67.1%}}"
    assert cli(["course", "check", own_course(one=task(keys, reveal))])[0] == 0


@pytest.mark.parametrize(
    ("recall", "sound"), [("guess", True), ("one/guess", True), ("Guess", False)]
)
def test_a_recall_that_passes_the_check_is_shown(cli, own_course, recall, sound):
    lesson = f'# T\n## A\n```predict\nid = "guess"\n```\n## B\n```prose\nrecall = "{recall}"\n```'
    folder = own_course(one=lesson)
    assert (cli(["course", "check", folder])[0] == 0) == sound
    out = cli(["lesson", "one", "--course", folder], "7%\n\n")[1]
    assert ("You predicted: 7%" in out.partition(": B ==")[2]) == sound


@pytest.mark.parametrize(
    ("kind", "keys", "cause"),
    [
        ("choice", "", "A choice needs options."),
        ("number", "", "This question has no answer."),
        ("number", 'answer = "150%"', "The answer is not a probability."),
        ("number", 'answer = "50%"\nmistakes = { "1/2" = "No." }', "1/2 would be marked right."),
        ("practice", "", "This step has no topic."),
        ("lesson", "", "Move this lesson fence above"),
        ("task", 'lab = "screening"\ngoal = { ppv = "1/2" }', "This task has no solution."),
        ("task", 'lab = "bayes"\ndraws = 3', "Samples cannot be drawn here."),
        (
            "task",
            'lab = "screening"\nchange = ["prevalence"]\ngoal = { ppv = 1 }\n'
            "solution = { specificity = 1 }",
            "The learner cannot change 'specificity'.",
        ),
    ],
)
def test_a_step_that_could_not_be_done_is_reported(cli, own_course, kind, keys, cause):
    folder = own_course(one=f'# One\n## A\nWhy?\n```{kind}\nid = "a"\n{keys}\n```\n')
    status, out, _ = cli(["course", "check", folder])
    assert (status, out.count("\n")) == (2, 1), out
    assert cause in out
