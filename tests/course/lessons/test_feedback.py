import pytest

from course.lessons.exercise import Exercise
from course.lessons.step_questions import question_of
from course.progress.storage import StepLog
from display.spans import spans
from errors import BadInput

FRAUD = ["200", "99800", "198", "998", "198", "1196"]


@pytest.fixture
def exercise_at(learner):
    def exercise(lesson_id, step_id):
        lesson = learner.course.lesson(lesson_id)
        step = lesson.steps[lesson.index(step_id)]
        return Exercise(step, StepLog(learner.progress, lesson_id, step_id), question_of(step))

    return exercise


def told(exercise):
    return " ".join(
        "".join(span.text for span in (*spans(words.lead), *spans(words.text)))
        for words in exercise.feedback
    ).strip()


@pytest.mark.parametrize(
    ("filled", "entry", "diagnosis"),
    [
        (0, "2000", "That is 10 times too large."),
        (0, "20000", "That is 100 times too large."),
        (0, "20", "That is 10 times too small."),
        (0, "99800", "That counts all the legitimate transactions."),
        (1, "100000", "That counts all the transactions."),
        (2, "2", "That counts the fraudulent transactions that are cleared."),
        (2, "200", "That counts all the fraudulent transactions."),
        (2, "99000", "That starts from all 100,000 transactions, not from one group."),
        (3, "98,802", "That counts the legitimate transactions that are cleared."),
        (3, "1000", "That starts from all 100,000 transactions, not from one group."),
        (4, "998", "That counts the legitimate transactions that are flagged."),
        (4, "1196", "That counts all the transactions that are flagged."),
        (5, "200", "That counts all the fraudulent transactions."),
        (5, "998", "That counts the legitimate transactions that are flagged."),
    ],
)
def test_a_wrong_count_is_told_what_it_counts(exercise_at, filled, entry, diagnosis):
    exercise = exercise_at("screening", "count")
    for count in [*FRAUD[:filled], entry]:
        exercise.submit(count)
    assert told(exercise).startswith(f"Not yet. You said {entry}. {diagnosis} ")


def test_the_other_groups_rate_is_noticed(exercise_at):
    exercise = exercise_at("evidence", "fails")
    exercise.hint()
    for count in ("10", "90", "9", "81"):
        exercise.submit(count)
    assert "That uses a rate for the buggy " in told(exercise)
    assert told(exercise).endswith("Calculate 20% of 90.")


def test_the_tree_says_only_what_is_true(exercise_at):
    exercise = exercise_at("screening", "count")
    exercise.submit("7")
    assert told(exercise) == "Not yet. You said 7. Calculate 0.2% of 100,000."
    exercise.submit("200")
    assert told(exercise) == "Right. 0.2% of 100,000 is 200."
    exercise.hint()
    assert told(exercise) == "Hint: Calculate 99.8% of 100,000."
    exercise.hint()
    assert told(exercise) == "Filled in: 99.8% of 100,000 is 99,800."


def test_a_choice_saved_under_an_old_wording_keeps_its_feedback(exercise_at):
    exercise = exercise_at("hospitals", "two-sizes")
    exercise.record.add("answer", text="Either will do", outcome="wrong")
    assert told(exercise).startswith("Not yet. You have just simulated 10,000 days")


def test_a_prediction_saved_under_an_old_wording_is_shown_in_the_new(exercise_at):
    exercise = exercise_at("sacks", "unfair")
    exercise.record.add("answer", text="They are level", outcome="noted")
    assert told(exercise) == "You predicted: They are equally likely"


@pytest.mark.parametrize(
    ("filled", "entry", "message"),
    [
        (1, "99.800", "Write 99.8 for the first, or 99800 for the second"),
        (0, "0.2%", "That is a share"),
        (2, "about 17%", "That is a share"),
        (4, "99%", "That is a share"),
    ],
)
def test_an_entry_that_is_no_clear_count_costs_no_attempt(exercise_at, filled, entry, message):
    exercise = exercise_at("screening", "count")
    for count in FRAUD[:filled]:
        exercise.submit(count)
    with pytest.raises(BadInput, match=message):
        exercise.submit(entry)
    assert len(exercise.record.events) == filled


@pytest.mark.parametrize("filled", [4, 5])
@pytest.mark.parametrize("entry", ["about 17%", "198 out of 1,196"])
def test_the_last_blanks_take_the_answer_itself(exercise_at, filled, entry):
    exercise = exercise_at("screening", "count")
    for each in [*FRAUD[:filled], entry]:
        exercise.submit(each)
    assert exercise.settled
    assert {event.outcome for event in exercise.record.events} == {"right"}
