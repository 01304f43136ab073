"""A menu, line by line. Lessons go by their numbers, and everything else by name."""

from course.places import Place
from display.blocks import Block, Gap, Words
from errors import find
from labs.catalogue import LABS
from plain.dialogue import Conversation, Dialogue
from sessions.menus import Item, Menu


def _line(word: str, item: Item) -> Words:
    text = ": ".join(filter(None, (item.label.strip().removeprefix(word).strip(), item.detail)))
    return Words(f"{text} ({item.status})" if item.status else text, f"  {word or 'Enter':<14}")


class PlainMenu(Conversation):
    def __init__(self, dialogue: Dialogue, menu: Menu) -> None:
        super().__init__(dialogue)
        self.menu = menu
        self.places: dict[str, Place] = {}

    def arrive(self) -> None:
        menu, places = self.menu, self.places
        view: list[Block] = [Gap(), Words(f"== {menu.title} =="), *menu.recap]
        for heading, items in (*menu.main.items(), *menu.side.items()):
            if heading:
                view.append(Words(heading))
            for item in items:
                word = item.word or item.place.kind
                view.append(_line(word if places else "", item))
                places.setdefault("", item.place)  # Enter takes the first.
                places[word] = item.place
        places |= {name: Place("lab", name) for name in LABS}
        view.append(Words("Type a word or number from the left, or just press Enter."))
        self.console.show(view)

    def enter(self, line: str) -> None:
        self.trail.go(self.places[find("choice", line, self.places)])
