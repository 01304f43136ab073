"""The places that a learner can go, and the menus that offer them, for every front end."""

from dataclasses import dataclass

from course.authoring.schema import Lesson
from course.places import Place as Place
from course.progress.learner import Learner
from labs.catalogue import LABS
from notation.writing import plural


@dataclass(frozen=True)
class Item:
    label: str
    place: Place
    about: str = ""
    status: str = ""
    word: str = ""  # What chooses it in plain mode, if not the kind of its place.


Menu = dict[str, list[Item]]  # By heading.

PRACTICE = "Fresh problems, chosen by what you have got right and wrong so far."
PROGRESS = "Lessons, topics, recurring mistakes and your predictions."


def _lesson_item(learner: Learner, lesson: Lesson) -> Item:
    course = learner.course
    number, status = str(course.order.index(lesson.id) + 1), str(learner.standing(lesson.id))
    label = f"{number:>2}{'*' if lesson.id in course.short else ' '} {lesson.title}"
    return Item(label, Place("lesson", lesson.id), lesson.summary, status, number)


def home_menu(learner: Learner) -> Menu:
    course, short = learner.course, learner.on_short_route
    if lesson := learner.current_lesson():
        verb = "Continue" if learner.progress.events else "Begin"
        where = f", step {learner.place_in(lesson) + 1}" if learner.standing(lesson.id).seen else ""
        label = f"{verb}: {course.heading(lesson)}{where}"
        onward = Item(label, Place("lesson", lesson.id), lesson.summary)
    else:
        label = "Continue with practice: every lesson on your route is done"
        onward = Item(label, Place("practice"), PRACTICE)
    more = [
        Item("Practice", Place("practice"), PRACTICE),
        Item("Your progress", Place("progress"), PROGRESS),
    ]
    if course.short:
        about = (
            f"The short route takes only the {len(course.short)} starred lessons, for one class"
            f" meeting. The whole course has {len(course.order)}. Enter switches between them."
        )
        more.append(Item(f"Route: {'short' if short else 'whole course'}", Place("route"), about))
    lessons = [
        _lesson_item(learner, each) for each in course if not short or each.id in course.short
    ]
    labs = [Item(name, Place("lab", name), f"{about}.", word=name) for name, about in LABS.items()]
    return {
        "": [onward],
        "Lessons" + (" (* the short class route)" if course.short else ""): lessons,
        "More": more,
        "Labs": labs,
    }


def after_lesson(learner: Learner, lesson: Lesson) -> Menu:
    items = []
    if following := learner.next_lesson(lesson.id):
        label = f"Next: {learner.course.heading(following)}"
        items.append(Item(label, Place("lesson", following.id), following.summary))
    topics = "Practise what this lesson taught" if lesson.head.practice else "Practise"
    items.append(Item(topics, Place("practice", topics=lesson.head.practice), PRACTICE))
    if skipped := learner.standing(lesson.id).skipped:
        label = f"Go back to {plural(len(skipped), 'skipped question')}"
        first = skipped[0]
        items.append(Item(label, Place("lesson", lesson.id, first.id), f"The first: {first.title}"))
    return {"": [*items, Item("Home", Place("home"), "The map of the course, and the labs.")]}
