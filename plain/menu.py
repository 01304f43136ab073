"""A menu, line by line. Lessons go by their numbers, and everything else by name."""

from course.menus import Item, Menu, Place
from display.blocks import Words
from notation.errors import find
from plain.dialogue import Dialogue, go


def _line(word: str, item: Item) -> Words:
    text = item.about if item.place.kind == "lab" else item.label.strip().removeprefix(word).strip()
    return Words(f"{text} ({item.status})" if item.status else text, f"  {word or 'Enter':<14}")


def choose_from(dialogue: Dialogue, title: str, menu: Menu) -> None:
    places: dict[str, Place] = {}
    view = [Words(), Words(f"== {title} ==")]
    for heading, items in menu.items():
        if heading:
            view.append(Words(heading))
        for item in items:
            word = (item.word or item.place.kind) if places else ""  # Enter takes the first.
            places[word] = item.place
            view.append(_line(word, item))
    view.append(Words("Type a word or number from the left, or just press Enter."))
    dialogue.console.show(view)
    dialogue.talk(dict, lambda line: go(places[find("choice", line, places)]))
