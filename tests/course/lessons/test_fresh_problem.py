import pytest

from course.authoring.course_folder import open_course
from course.authoring.schema import PracticeStep
from course.lessons.fresh_problem import problem_for
from course.lessons.lesson_session import LessonSession
from course.problems.topics import TOPICS
from course.progress.learner import Learner
from tests.support.seat import seat

LESSON = """# T
## Your turn
Now try one.
```practice
id = "try"
topic = "ppv"
level = 1
```
### Reveal
Always count.
"""


@pytest.fixture
def folder(own_course):
    return own_course(one=LESSON)


def opened(folder, name=""):
    return LessonSession(Learner(open_course(folder), name), "one").exercise


def test_a_learner_keeps_a_problem_of_their_own_until_they_redo_it(folder):
    first = opened(folder).problem.text
    assert opened(folder).problem.text == first != opened(folder, "other").problem.text
    (exercise := opened(folder)).give_up()
    exercise.again()
    assert first != exercise.problem.text == opened(folder).problem.text
    assert not opened(folder).settled


def test_it_is_answered_and_redone_on_screen(folder):
    answer = opened(folder).question.answer
    with seat(Learner(open_course(folder)), "lesson", "one") as screen:
        assert "Now try one." in screen.text
        assert "Always count." not in screen.text
        screen.type(str(answer)).press("enter")
        assert all(word in screen.text for word in ("Right", "Symbols", "Always count."))
        screen.press("r")
        assert screen.app.screen.session.exercise.problem.facts[:60] in screen.words
        assert "Done:" in screen.press("pagedown").text


def test_it_is_checked_printed_and_presented(cli, folder, own_course):
    assert cli(["course", "check", folder])[0] == 0
    problem = problem_for(open_course(folder).lesson("one").steps[0], "paper")[1]
    sheet, key = (cli(f"course handout one --course {folder} {f}")[1] for f in ("", "--answers"))
    assert (problem.facts in sheet, problem.parts[0].in_counts in key) == (True, True)
    assert "Always count." in cli(["present", "one", "--course", folder], "\n\n")[1]
    own_course(one=LESSON.replace('"ppv"', '"pvp"'))
    assert "one.md:6: There is no practice topic 'pvp'" in cli(["course", "check", folder])[1]


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_has_a_problem_at_every_level(topic):
    steps = [PracticeStep("s", "S", topic=topic, level=level) for level in (1, 2, 3)]
    assert [problem_for(step, "1")[0].level for step in steps] == [1, 2, 3]
