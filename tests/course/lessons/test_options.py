import pytest

from course.authoring.course_folder import open_course
from course.lessons.lesson_session import LessonSession
from course.lessons.step_questions import question_of
from course.progress.learner import Learner
from course.progress.log import Event
from display.layout import lay_out
from display.spans import plain


def lesson(options, kind="choice", prevalence="1%"):
    return (
        f'# T\n## Q\n```{kind}\nid = "q"\nlab = "screening"\n'
        f'given = {{ prevalence = "{prevalence}" }}\noptions = [{options}]\n```\n'
        '## Later\n```prose\nrecall = "q"\n```\n'
    )


def text_of(view):
    return " ".join(plain(line) for block in view for line in lay_out(block, 200, 0))


@pytest.fixture
def visit(own_course):
    """Edit the course, and come back to it as the same learner."""

    def visit(lesson_id="one", step="q", **lessons):
        return LessonSession(Learner(open_course(own_course(**lessons))), lesson_id, step).exercise

    return visit


UP = '{ id = "up", text = "It rises", feedback = "Look again." }'
DOWN = '{ id = "down", text = "It falls", right = true }'


def test_a_choice_follows_its_id_even_when_another_option_takes_its_words(visit):
    exercise = visit(one=lesson(f"{UP}, {DOWN}"))
    assert exercise.outcome == ""
    exercise.choose(exercise.question.options[0])
    assert exercise.record.events[-1].data == {"option": "up"}
    edited = f"{DOWN.replace('It falls', 'It rises')}, {UP.replace('It rises', 'It grows')}"
    exercise = visit(one=lesson(edited))
    down, up = exercise.question.options
    assert (exercise.tried(down), exercise.tried(up), exercise.outcome) == (False, True, "wrong")
    assert "Look again." in text_of(exercise.feedback)
    exercise.choose(down)
    assert exercise.outcome == "right"


def test_an_answer_is_not_coloured_right_once_the_key_is_corrected(visit):
    visit(one=lesson(f"{UP}, {DOWN}")).submit("It falls")
    assert visit(one=lesson('{ text = "It rises", right = true }, "It falls"')).outcome == ""


@pytest.mark.parametrize(("lesson_id", "step"), [("one", "later"), ("two", "again")])
def test_a_recalled_prediction_is_in_todays_words(visit, lesson_id, step):
    two = '# U\n## Again\n```prose\nrecall = "one/q"\n```\n'
    visit(one=lesson(f"{UP}, {DOWN}", "predict"), two=two).submit("It rises")
    edited = lesson(f"{DOWN}, {UP}", "predict").replace("It rises", "It grows")
    assert visit(lesson_id, step, one=edited, two=two).recalled == "It grows"


@pytest.mark.parametrize(
    ("saved", "options", "position"),
    [
        ("It rises", f"{DOWN}, {UP}", 1),
        ("It rises", '"It falls", "It **rises**."', 1),
        ("It rises", '"It falls", { text = "It grows", was = "It rises" }', 1),
        ("It rises", '"It never rises", "It falls"', None),
        ("Aa", '"AA", "One of each"', None),
        ("5!", '"5", "120"', None),
    ],
)
def test_an_answer_saved_as_text_alone_counts_only_where_it_is_sure(
    own_course, saved, options, position
):
    step = open_course(own_course(one=lesson(options, "predict"))).lesson("one").steps[0]
    question = question_of(step)
    expected = None if position is None else question.options[position]
    assert question.chosen(Event(1, "answer", text=saved)) == expected


def test_an_option_without_an_id_survives_a_new_order_and_new_figures(visit):
    visit(one=lesson('"{{prevalence}}", "50%"', "predict")).submit("1%")
    exercise = visit(one=lesson('"1%", "{{prevalence}}"', "predict", prevalence="2%"))
    assert [exercise.tried(option) for option in exercise.question.options] == [False, True]
