"""A step of a lesson, of practice or of an exam."""

from functools import partial

from markupsafe import Markup

from course.authoring.prose import inline
from course.authoring.schema import UNDETERMINED
from course.exam.choosing import Checklist, Tick
from course.lessons.ballot import Ballot
from course.lessons.exercise import Exercise
from course.lessons.questions import MAX_EXPLANATION, Choose, Explain
from course.lessons.stepping import Stepping
from course.lessons.task import Task
from display.actions import action_named
from display.blocks import Words
from display.markup import line_html
from notation.reading import MAX_LENGTH
from web.controls import text_box
from web.elements import NOTHING, joined, tag
from web.labs import draw_bench
from web.screen import Screen, picked

UNSEEN_KINDS = ("visit", "draft", "settings", "run")  # Events that change no button's meaning.


def _options(screen: Screen, exercise: Exercise, question: Choose) -> Markup:
    """A tap only marks an option. The mark is a draft, so an exam counts it."""
    options = question.options

    def radio(at: int) -> Markup:
        option = options[at]
        is_marked = exercise.draft == option.text or len(options) == 1
        key = str(at + 1) if question.numbered else None
        box = tag("input", type="radio", name="entry", value=at, checked=is_marked, data_keys=key)
        words = tag("span", line_html(inline(option.text)))
        return tag("label", box, words, tag("em", "tried") if exercise.tried(option) else NOTHING)

    screen.on("entry", lambda value: exercise.type(picked(options, value).text))
    screen.on("answer", lambda value: exercise.answer(picked(options, value).text), lasting=False)
    label = "Go on" if exercise.is_fork else "Answer"
    screen.chief = tag("button", label, name="answer", class_="chief", data_keys="enter")
    return tag("div", *map(radio, range(len(options))), role="radiogroup", aria_label="Options")


def _tick(screen: Screen, name: str, tick: Tick, key: str | None) -> Markup:
    def put(is_ticked: str) -> None:
        if bool(is_ticked) != tick.is_in:  # Two quick taps may arrive as one message.
            tick.switch()

    screen.on(name, put)
    box = tag("input", type="checkbox", name=name, checked=tick.is_in, data_keys=key)
    return tag("label", box, tick.title, class_="tick")


def _ways(screen: Screen, exercise: Exercise, question: Choose) -> Markup:
    """On a page of settings, one tap is enough: whatever it does can be taken back."""

    def way(number: int, text: str) -> Markup:
        key = str(number) if question.numbered else None
        name, take = f"pick:{number}", partial(exercise.answer, text)
        if isinstance(exercise, Checklist) and text in exercise.ticks:
            return _tick(screen, name, exercise.ticks[text], key)
        return screen.button(name, take, text, class_="card", data_keys=key)

    ways = (way(number, option.text) for number, option in enumerate(question.options, 1))
    return tag("div", *ways, class_="menu cards")


def _box(screen: Screen, exercise: Exercise) -> Markup:
    def answer(text: str) -> None:
        exercise.type(text)
        exercise.answer()

    is_essay, draft = isinstance(exercise.question, Explain), exercise.draft
    longest = MAX_EXPLANATION if is_essay else MAX_LENGTH
    name = screen.on("entry", lambda text: exercise.type(text[: longest + 1]))
    screen.on("answer", lambda text: answer(text[: longest + 1]), lasting=False)
    box = text_box(name, draft, is_essay, maxlength=longest + 1, aria_describedby="echo")
    echo = exercise.echo(draft)
    unknown = NOTHING
    if exercise.offers_undetermined:  # It only fills the box, so a stray tap costs no attempt.
        unknown = screen.button(
            "unknown", lambda: exercise.type(UNDETERMINED), "It cannot be determined"
        )
    return tag(
        "div",
        tag("label", exercise.asking, for_=name, class_="asks" if exercise.tree else "faint"),
        tag("div", box, tag("button", "Answer", name="answer", class_="chief"), class_="row"),
        tag("div", tag("small", echo and f"Read as {echo}", id="echo"), unknown, class_="under"),
        id="asking",
        class_="essay" if is_essay else None,
    )


def _question(screen: Screen, exercise: Exercise, prompt: Markup) -> Markup:
    if exercise.settled or not exercise.question:
        asking = NOTHING
    elif isinstance(exercise.question, Choose):
        is_settings = exercise.is_fork and action_named("come_back", exercise.actions())
        asking = (_ways if is_settings else _options)(screen, exercise, exercise.question)
    else:
        asking = _box(screen, exercise)
    told = screen.show(exercise.feedback)
    news = tag(
        "div",
        told and tag("div", told, class_=f"told is-{exercise.outcome}"),
        screen.show(exercise.reveal),
        data_say=True,
    )
    aid = tag("div", screen.show(exercise.aid), class_="aid", data_say=exercise.tree is None)
    story = tag("div", tag("h2", exercise.step.title, class_="title"), prompt)
    look = "pane beside" if exercise.tree else "pane narrow"
    notice, screen.notice = screen.notice, NOTHING  # A refusal belongs beside what was typed.
    reply = tag("div", tag("div", asking), notice, news, class_="reply")
    return tag("div", story, aid, reply, class_=look)


def _task(screen: Screen, task: Task, prompt: Markup) -> Markup:
    said = screen.show(task.reveal) or screen.show(task.aid)
    brief = joined(
        [
            tag("h2", task.step.title, class_="title"),
            tag("div", NOTHING if task.reveal else prompt),
            tag("div", said, data_say=True),
        ]
    )
    remark = screen.show([Words(line)]) if (line := task.remark) else NOTHING
    return draw_bench(screen, task.session, brief, remark)


def draw_step(screen: Screen, session: Stepping) -> Markup:
    exercise = session.exercise
    record, story = exercise.record, exercise.prompt
    screen.columns = 2 if exercise.tree or isinstance(exercise, Task) else 1
    prompt = screen.show(story)
    screen.title, screen.corner, screen.reached = session.title, session.status, session.reached
    screen.step = record.lesson, record.step, exercise.step.title, story
    moves = sum(event.kind not in UNSEEN_KINDS for event in record.history)
    round_id = exercise.round_id if isinstance(exercise, Ballot) else ""
    screen.turn = moves, exercise.settled, exercise.has_more, round_id
    if isinstance(exercise, Task):
        return _task(screen, exercise, prompt)
    return _question(screen, exercise, prompt)
