"""Whatever numbers and words a block or a control holds must be on the screen, whole."""

import re
from itertools import zip_longest

import pytest
from msgspec import structs

from course.lessons.lesson_session import LessonSession
from course.lessons.task import Task, solved
from display import blocks
from display.spans import plain, width_of
from labs.catalogue import LABS, load_lab
from labs.framework.inputs import Number
from labs.framework.lab_session import LabSession
from notation.writing import percent
from sessions.cursor import Cursor
from tests.support.seat import seat
from tui.widgets.drawing import draw_view
from tui.widgets.lab.controls import Controls
from tui.widgets.lab.headline import Headline

# What windows of 42, 64, 80 and 120 columns leave for a view, on its own and beside a task.
ROOMS = [(39, 11), (39, 16), (61, 9), (61, 15), (77, 9), (77, 16), (70, 32), (46, 14)]
BANDS = [35, 40, 41, 46, 62, 78]  # And for the inputs and key numbers, stacked or abreast.
TOKEN = re.compile(r"\d+(?:(?:[.,/]|e-?)\d+)*%?|[A-Za-z]{3,}")  # Words too, lest they overprint.
CUT = re.compile(r"\d[.,/]?…|[…·][.,/]?\d")
SOUND_VIEWS = set()  # Many presets and steps show the same view.
AWKWARD = {
    "screening": {"prevalence": "0.005%", "specificity": "99.9995%", "population": "10000000"},
    "bayes": {"prior": "0.0005% 94.9995% 5%", "likelihood": ["5% 99.995% 0.125%"]},
    "classifier": {"train": "70%"},
    "cutoff": {"sick": "12500 1500", "prevalence": "0.005%", "healthy": "20000 3000"},
    "dice": {"values": "-1250000 0.125 99999", "rolls": "1000000"},
    "distributions": {"mean": "125000", "sd": "1500", "low": "123456", "high": "127500"},
    "hospitals": {"days": "1000000", "large": "1000"},
    "draws": {"preset": "cards", "draw": "3"},
    "proportion": {"successes": "12345", "trials": "100000"},
}


def texts_in(block):  # noqa: C901
    """All but what a chart may leave out whole for want of room: ticks, pale bars and details."""
    match block:
        case blocks.Words():
            return [block.lead, block.text]
        case blocks.Heading():
            return [block.text]
        case blocks.Items():
            return [text for item in block.items for each in item for text in texts_in(each)]
        case blocks.Inset():
            return [text for each in block.view for text in texts_in(each)]
        case blocks.Labelled():
            return [cell for row in block.rows for cell in row]
        case blocks.Table(narrower=None):
            columns = zip_longest(block.header, *block.rows, fillvalue="")
            return [cell for column in columns if any(map(plain, column[1:])) for cell in column]
        case blocks.Table():
            wide, narrow = map(texts_in, (structs.replace(block, narrower=None), block.narrower))
            return [*tokens_in(wide) & tokens_in(narrow)]
        case blocks.Formula():
            parts = (
                (s.top, s.bottom) if isinstance(s, blocks.Quotient) else [s] for s in block.sides
            )
            return [text for part in parts for text in part]
        case blocks.Tree():
            below = [text for branch in block.branches for text in texts_in(branch)]
            return [block.label, *(block.gathered or ()), *below]
        case blocks.Bars():
            return [text for bar in block.bars if not bar.pale for text in (bar.label, bar.figure)]
        case blocks.Bells():
            texts = [text for b in block.bells for text in (b.name, b.negative, b.positive)]
            return [*texts, block.cut_label, block.x.label]
        case blocks.Curves():
            named = block.series if len(block.series) > 1 else ()
            labels = [each.label for each in (*named, *block.marks) if each.points]
            return [*labels, block.x.label, block.y.label, block.shade.label if block.shade else ""]
        case blocks.Histograms():
            texts = [text for each in block.histograms for text in (each.title, each.remark)]
            return [*texts, block.x.label]
        case blocks.Area() if block.posterior is not None:
            return [percent(block.posterior)]
        case blocks.Icons():
            return [f"{group.count:,}" for group in block.groups if isinstance(group.count, int)]
    return []


def tokens_in(texts):
    return {token for text in texts for token in TOKEN.findall(plain(text))}


def faults(texts, lines, width):
    shown = "\n".join(map(plain, lines))
    found = [*sorted(tokens_in(texts) - tokens_in(lines)), *CUT.findall(shown)]
    found += [plain(line) for line in lines if width_of(line) > width]
    return [f"{found} at {width} columns:\n{shown}"] if found else []


def faults_in_view(view):
    if repr(view) in SOUND_VIEWS:
        return []
    texts = [text for block in view for text in texts_in(block)]
    found = [each for room in ROOMS for each in faults(texts, draw_view(view, *room), room[0])]
    if not found:
        SOUND_VIEWS.add(repr(view))
    return found


def faults_in_lab(session):
    found = []
    for view in session.views:
        session.look(view)
        found += faults_in_view(session.wait().blocks)
    controls, headline = Controls(), Headline()
    headline.session = session
    controls.cursor, session.with_extras = Cursor(session), True
    controls.cursor.catch_up()
    inputs = [c.shown for c in session.controls if isinstance(c.kind, Number)]
    inputs += [c.label for c in session.controls]
    readouts = [text for each in session.headline for text in (each.label, each.shown)]
    readouts += [s.label for each in session.headline if each.split for s in each.split.shares]
    for width in BANDS:
        found += faults(inputs, controls.draw(width, 0), width)
        found += faults(readouts, headline.draw(width, 0), width)
    return found


@pytest.mark.parametrize("name", LABS)
def test_in_any_lab(name):
    lab = load_lab(name)
    for entries in (*({"preset": preset} for preset in lab.presets), AWKWARD.get(name, {})):
        found = faults_in_lab(LabSession(lab, lab.open(entries)))
        assert not found, f"{entries}: " + "\n".join(found[:2])


def test_in_any_lesson_step(course, learner):
    found = []
    for lesson in course:
        for step in lesson.steps:
            exercise = LessonSession(learner, lesson.id, step.id).exercise
            view = [*exercise.prompt, *exercise.aid]
            if isinstance(exercise, Task):
                found += faults_in_lab(exercise.session)
                exercise.session.setup = solved(step)
                found += faults_in_lab(exercise.session)
            for action in exercise.actions():
                if action.id == "show_answer":
                    action.run()
            found += faults_in_view([*view, *exercise.aid, *exercise.feedback, *exercise.reveal])
    assert not found, "\n".join(found[:3])


@pytest.mark.parametrize("name", ["classifier", "screening", "ability"])
def test_on_the_screen_itself(learner, name):
    setup = load_lab(name).open(AWKWARD.get(name, {}))
    with seat(learner, "lab", name, setup=setup, size=(42, 24)) as screen:
        for _ in load_lab(name).views:
            assert not CUT.search(screen.press("v").text), screen.text
