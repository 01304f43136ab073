"""The README's picture of the page: four phones, side by side."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from bench.served_class import PHONE, ServedClass, browser
from course.places import Place
from tests.support.visitor import Visitor

(WIDTH, HEIGHT), GAP = PHONE["viewport"].values(), 10
PHONES = {
    "ana": (None, [], "light"),
    "bo": (Place("lesson", "screening", "count"), ["200", "99800", "198"], "light"),
    "cy": (Place("lesson", "sacks", "tie"), [], "light"),
    "di": (Place("lab", "screening"), [], "dark"),
}


def save_page_picture(path):
    sheet = Image.new("RGB", ((WIDTH + GAP) * len(PHONES) + GAP, HEIGHT + 2 * GAP), "#c9ced8")
    with (
        tempfile.TemporaryDirectory() as top,
        ServedClass(Path(top) / "class") as server,
        browser() as opened,
    ):
        for at, (name, (place, entries, scheme)) in enumerate(PHONES.items()):
            student = Visitor(opened.new_page(**PHONE, color_scheme=scheme), server.url)
            student.sign_in(name, server.seat(name, place))
            student.wait()
            for entry in entries:
                student.answer(entry)
            if entries:
                student.page.fill("#entry", "1% of 99800")
                student.wait()
                student.page.wait_for_timeout(500)  # The button is still pressed.
            shot = Image.open(io.BytesIO(student.page.screenshot()))
            sheet.paste(shot, (GAP + at * (WIDTH + GAP), GAP))
    sheet.save(path, optimize=True)
