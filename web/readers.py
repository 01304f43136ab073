"""Pages that are only read: progress, the formulas, help, and who is signed in."""

from collections.abc import Callable

from markupsafe import Markup

from course.authoring.course_folder import Course
from display.blocks import Labelled, View, Words, listed
from sessions.reader import Reader, help_with
from web.elements import tag
from web.screen import Screen

USING = (
    "Choose an option to mark it, and then choose Answer.",
    "In a lab, drag a slider, use − and +, or type in the box between them.",
    "More has everything else that you can do at a step.",
    "Your work is saved as you go. If the link drops, the page connects again by itself.",
    "Your name, on the home page, leads to your own code and to Sign out.",
)
KEYS = (
    ("Enter", "answer, or go on"),
    ("PageDown, PageUp", "next step, or skip the question; previous step"),
    ("Tab, Up, Down", "move between inputs, options or items"),
    ("Left, Right", "adjust a slider, or change tabs"),
    ("1-9", "mark an option"),
    ("1-9, F1-F9", "answer a lab's question"),
    ("h, Alt+T", "hint"),
    ("a, Alt+R", "show the answer"),
    ("l, Alt+O", "after a problem, open it in its lab; L for its lesson"),
    ("v, Alt+O", "next view; V for the one before"),
    ("o, Alt+P", "more inputs"),
    ("s", "draw a new sample, or share an explanation"),
    ("r, Alt+X", "reset a lab, or redo a question"),
    ("u, Alt+D", "undo a change in a lab"),
    ("Alt+Y", "make the change that a lab offers"),
    ("g, Alt+G", "go to the step that the class is on"),
    ("Esc", "go back"),
    ("?, Alt+K", "help"),
)
IN_BOXES = "While you answer or type, letters are text. Use the key with Alt instead."
OWN_CODE = "To come back on another device, or after you sign out, you need your own code:"


def help_for(course: Course, has_keyboard: bool) -> Reader:
    pages: dict[str, View] = {"This page": [listed(USING)]}
    if has_keyboard:
        pages["Keys"] = [Labelled(KEYS), Words(IN_BOXES)]
    return help_with(course, pages)


def draw_reader(screen: Screen, reader: Reader, tab: str, look: Callable[[str], None]) -> Markup:
    screen.title = reader.title
    tab = tab if tab in reader.pages else next(iter(reader.pages))
    tabs = screen.tabs({heading: heading for heading in reader.pages}, tab, look)
    page = tag(
        "div",
        screen.show(reader.pages[tab]),
        role="tabpanel" if tabs else "group",
        aria_label=tab,
    )
    return tag("div", tabs, page, class_="pane narrow")


def draw_account(screen: Screen, name: str, code: str) -> Markup:
    """The script acts on the two controls here, since both are about this browser."""
    screen.title = f"Signed in as {name}"
    letters = tag("input", type="checkbox", id="letters")
    return tag(
        "div",
        tag("p", OWN_CODE),
        tag("p", code, class_="code", translate="no"),
        tag("label", letters, "Single letters and digits are shortcuts", class_="tick typist"),
        tag("button", "Sign out", class_="leave"),
        class_="pane narrow",
    )
