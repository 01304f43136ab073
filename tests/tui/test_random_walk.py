"""Random keys, pastes and resizes through every screen. Set WALK_STEPS for a long run."""

import os
import random

import pytest
from textual import events

from classroom.folder.class_folder import new_class
from classroom.lecture.presentation import Presentation
from course.authoring.course_folder import Course
from labs.catalogue import LABS
from tests.support.seat import seat

STEPS = int(os.environ.get("WALK_STEPS", 60))
KEYS = (
    "up down down down left right right tab shift+tab enter enter enter space space pageup pagedown"
    " pagedown escape backspace delete home end ctrl+u ctrl+w ctrl+o ctrl+t ctrl+r ctrl+n"
    " ctrl+p ctrl+k ctrl+x v v V r s u h h a l m o p ? 0 1 2 9 . % / - , c x é 日"
)
PASTES = [
    "0",
    "100%",
    "1e300",
    "1e-300",
    "-5",
    "0/0",
    "x" * 3000,
    "\x1b[2J\0",
    "a, b, c",
    "1 2",
    "[b]",
    "\u0301",
]
SIZES = [(80, 24), (80, 24), (120, 40), (200, 50), (40, 12), (41, 13), (60, 16), (20, 5), (1, 1)]
PLACES = [
    ("home",), ("practice",), ("progress",), ("notes",),
    *(("lab", name) for name in LABS),
    *(("lesson", name) for name in Course().order),
    *(("present", name) for name in ("screening", "hospitals")),
]  # fmt: skip


@pytest.mark.parametrize("place", PLACES, ids=" ".join)
def test_nothing_crashes_or_spills(learner, place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dice = random.Random(f"{place} {STEPS}")
    presentation = Presentation(learner.course, new_class(tmp_path / "class", learner.course))
    with seat(learner, *place, presentation=presentation) as screen:
        for _ in range(STEPS):
            if (throw := dice.random()) < 0.04:
                screen.resize(*dice.choice(SIZES))
            elif throw < 0.12:
                screen.send(events.Paste(dice.choice(PASTES))).press("enter")
            else:
                # Esc is rare, or the walk would spend most of its time at home.
                keys = dice.choices(KEYS.split(), k=dice.choice((1, 1, 4)))
                screen.press(" ".join(key for key in keys if key != "escape" or throw > 0.8))
            assert screen.text.replace("\n", "").isprintable()
            assert len(screen.text.splitlines()) <= screen.app.size.height
    presentation.close()
