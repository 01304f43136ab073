from collections import Counter
from itertools import islice

import pytest

from course.lessons.lesson_session import LessonSession
from course.lessons.questions import Calculate
from course.practice.adaptive import choose
from course.practice.attempts import DAY, Attempt, topics_due
from course.practice.mastery import Mastery, masteries
from course.practice.pages import ForkPage, ReadingPage
from course.practice.part_exercise import PartExercise
from course.practice.practice_session import Practice
from course.problems.generator import deal, generate, shapes_of
from course.problems.problem_id import ProblemId
from course.problems.topics import STARTERS, TOPICS
from course.progress.log import first_try
from course.progress.storage import Progress
from display.actions import action_named
from display.spans import plain

UNMATCHED = "0.00001"


def act(session, id):
    return action_named(id, session.actions()).run()


def answer(exercise):
    exercise.submit(exercise.question.key.split(" = ")[0])


def problems(practice, right=lambda id: True):
    """Answer one problem after another, and yield each id with the pages that came before it."""
    before = []
    while True:
        page = practice.exercise
        if not isinstance(page, PartExercise):
            before.append(type(page))
        elif right(page.id):
            answer(page)
        else:
            page.give_up()
        if isinstance(page, PartExercise) and page.part is page.problem.parts[-1]:
            yield page.id, before
            before = []
        practice.forward()


def part_of(topic, shape, at=0):
    id = ProblemId(topic, shape, shapes_of(topic)[shape].level, "1")
    return PartExercise(id, generate(id), at, "", Progress(None))


def test_an_unmatched_answer_leads_into_an_aid_that_ends_in_the_answer():
    for id in islice(deal(list(TOPICS), "3"), 83):
        for at, part in enumerate(generate(id).parts):
            if not isinstance(part.question, Calculate) or part.question.answer is None:
                continue
            exercise = PartExercise(id, generate(id), at, "", Progress(None))
            exercise.submit("987654" if part.question.unit.name == "count" else UNMATCHED)
            nodes = exercise.tree.counting.nodes
            exercise.submit("987654" if exercise.tree.unit.name == "count" else UNMATCHED)
            assert exercise.asking == nodes[0].question and exercise.aid
            for node in nodes:
                if not exercise.settled:
                    assert exercise.echo(str(node.count))
                    exercise.submit(str(node.count))
            assert exercise.outcome == "right" and exercise.settled, id
            assert first_try(exercise.record.events) is False


def test_hints_alone_lead_through_the_working_to_both_solutions():
    exercise = part_of("rules", "chain")
    for _ in range(1 + 2 * len(exercise.part.working)):
        assert not exercise.reveal
        exercise.hint()
    assert [plain(label) for label, _ in exercise.reveal[0].rows] == ["Counts", "Symbols", ""]


def test_the_lab_shows_the_answer_so_it_waits_for_it(learner):
    practice = Practice(learner, ["hypotheses"], seed=1)
    assert action_named("lab", practice.actions()) is None
    answer(practice.exercise)
    assert act(practice, "lab").name == "bayes"
    assert first_try(practice.exercise.record.events) is True


def test_redoing_a_problem_does_not_make_it_right_first_time(learner):
    practice = Practice(learner, ["ppv"], seed=1)
    practice.exercise.give_up()
    practice.exercise.again()
    answer(practice.exercise)
    assert practice.status == "level 1 · After a positive result"
    practice.forward()
    assert practice.status.endswith("0 of 1 right first time")


def test_an_unfinished_problem_is_resumed(learner):
    left = Practice(learner).exercise
    left.hint()
    resumed = Practice(learner).exercise
    assert (resumed.step.prose, resumed.aid) == (left.step.prose, left.aid)


def test_a_problem_in_parts_resumes_at_its_next_part_and_counts_once(learner):
    id = ProblemId("rules", "chain", 3, "1", "a1")
    first = PartExercise(id, generate(id), 0, "", learner.practice)
    first.give_up()
    second = Practice(learner).exercise
    assert (second.id, second.at) == (id, 1)
    assert first.question.key in plain(second.prompt[-1].text)
    answer(second)
    attempts = masteries(learner.practice, TOPICS)["rules"].attempts
    assert [(each.right, each.level) for each in attempts] == [(False, 3)]


@pytest.mark.parametrize("step", ["1f2e3d4c/0@a1b2c3", "2:withdrawn:7/0:0@a1"])
def test_a_problem_that_cannot_be_made_again_counts_but_is_not_resumed(learner, step):
    learner.practice.add("answer", "ppv", step, text="90%", outcome="wrong", method="reversed")
    fresh = Practice(learner, ["ppv"]).exercise
    assert not fresh.record.history and not fresh.feedback
    assert [each.right for each in masteries(learner.practice, TOPICS)["ppv"].attempts] == [False]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_sitting_rises_in_level_and_uses_every_shape_before_any_again(learner, topic):
    shapes = learner.course.bank.shapes_of(topic)
    ids = [id for id, _ in islice(problems(Practice(learner, [topic], 1)), 2 * len(shapes))]
    assert Counter(id.shape for id in ids[: len(shapes)]) == Counter(list(shapes))
    assert Counter(id.shape for id in ids[len(shapes) :]) == Counter(list(shapes))
    assert [id.level for id in ids[:2]] == [1, 2]


def test_misses_bring_an_easier_level_then_an_example_then_the_lesson(learner):
    practice = Practice(learner, ["ppv"], seed=1)
    list(islice(problems(practice), len(learner.course.bank.shapes_of("ppv"))))
    practice.forward()
    missed = list(islice(problems(practice, lambda _: False), 6))
    assert [id.level > 1 for id, _ in missed] == [True, True, False, False, False, False]
    assert [before for _, before in missed] == [
        [],
        [],
        [],
        [ReadingPage],
        [ForkPage, ReadingPage],
        [ReadingPage],
    ]


def test_the_lesson_step_can_be_visited_and_left_without_moving_the_learner(learner):
    practice = Practice(learner, ["ppv"], seed=1)
    list(islice(problems(practice, lambda _: False), 4))
    practice.forward()
    assert "Count the cases" in plain(practice.exercise.prompt[0].text)
    practice.exercise.choose(practice.exercise.question.options[0])
    assert (practice.exercise.step.id, practice.title[-17:]) == ("count", "A positive result")
    practice.exercise.give_up()
    act(practice, "onward")
    assert practice.title == "Practice" and "Worked example" in practice.exercise.step.title
    assert not learner.progress.events


def test_a_newcomer_gets_the_first_topics_and_others_open_as_they_are_met(learner):
    assert Practice(learner).topics == list(STARTERS)
    LessonSession(learner, "screening", "disease").exercise.give_up()
    learner.progress.add("finish", "variables")
    assert Practice(learner).topics == [*STARTERS, "ppv", "expectation"]
    assert Practice(learner, ["all"]).topics == list(TOPICS)


def test_a_miss_in_a_lesson_lowers_its_topic_and_those_that_build_on_it(learner):
    for step in ("disease", "better-test"):
        LessonSession(learner, "screening", step).exercise.give_up()
    for step in ("product", "check", "factors"):
        answer(LessonSession(learner, "language", step).exercise)
    topics = masteries(learner.practice, TOPICS, learner.progress)
    assert topics["ppv"].mean < topics["npv"].mean < -0.1 < 0.1 < topics["rules"].mean
    assert Practice(learner, seed=1).exercise.id.topic != "conditional"


def test_practice_dwells_on_the_weak_topic(learner):
    sitting = problems(Practice(learner, ["all"], seed=1), lambda id: id.topic != "npv")
    topics = [id.topic for id, _ in islice(sitting, 5 * len(TOPICS))]
    assert set(topics) == set(TOPICS)
    assert topics.count("npv") > 2 * 5


def test_a_missed_topic_comes_back_after_days():
    mended = [Attempt(0, False), *[Attempt(60, True)] * 19]
    topics = {"missed": Mastery(mended), "untried": Mastery()}
    assert [choose(topics, now) for now in (DAY - 1, DAY)] == ["untried", "missed"]
    reviews = [Attempt(days * DAY, True) for days in (1, 4, 11)]
    assert [Mastery(mended + reviews[:n]).due for n in (1, 2, 3)] == [4 * DAY, 11 * DAY, None]


def test_topics_fall_due_a_day_after_a_miss(learner, monkeypatch):
    Practice(learner, ["ppv"]).exercise.give_up()
    assert topics_due(learner.practice) == 0
    tomorrow = learner.practice.events[-1].time + DAY + 1
    monkeypatch.setattr("time.time", lambda: tomorrow)
    assert topics_due(learner.practice) == 1


def test_finishing_older_lessons_brings_no_topic_that_they_did_not_ask_about(learner):
    for lesson in ("rules", "draws", "variables"):
        learner.progress.add("finish", lesson, "")
    assert set(Practice(learner).topics) == {*STARTERS, "rules", "draws", "expectation"}
    learner.progress.add("answer", "variables", "scale", text="1", outcome="wrong")
    assert "variance" in Practice(learner).topics


def test_a_diagram_follows_the_solution_when_it_is_asked_for():
    id = ProblemId("venn", "only-one", 1, "1")
    exercise = PartExercise(id, generate(id), 0, "", Progress(None))
    (venn,) = exercise.part.picture
    assert not exercise.has_more
    exercise.give_up()
    assert venn not in exercise.reveal
    exercise.actions()[0].run()
    assert venn in exercise.reveal and not exercise.has_more
