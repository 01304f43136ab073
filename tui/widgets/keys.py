"""One list says both what each key does and what the footer offers, so the two cannot differ."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

_SPELLINGS = {"escape": "Esc", "pageup": "PageUp", "pagedown": "PageDown"}


@dataclass(frozen=True)
class Key:
    names: str  # Textual's names, or the characters themselves, parted by spaces.
    does: str  # Empty keeps it out of the footer.
    action: Callable[[], object]

    def takes(self, name: str) -> bool:
        return name in self.names.split()


@dataclass(frozen=True)
class Typing:
    """Takes the printable characters that `accepts` allows, and pastes."""

    shown: str
    does: str
    action: Callable[[str], object]
    accepts: Callable[[str], bool] = lambda _: True

    def takes(self, name: str) -> bool:
        return (len(name) == 1 or name == "space") and self.accepts(character_of(name))


Keys = Sequence[Key | Typing]  # The first that takes a key has it.


def character_of(name: str) -> str:
    return " " if name == "space" else name


def press(keys: Keys, name: str) -> None:
    match next((key for key in keys if key.takes(name)), None):
        case Key(action=action):
            action()
        case Typing(action=write):
            write(character_of(name))


def spelling(name: str) -> str:
    return name if len(name) == 1 else _SPELLINGS.get(name, name.title())


def working_name(keys: Keys, key: Key) -> str | None:
    """The first of a key's names that nothing ahead of it takes, as a text box takes letters."""
    ahead = keys[: keys.index(key)]
    return next((n for n in key.names.split() if not any(each.takes(n) for each in ahead)), None)


def offered(keys: Keys) -> Iterator[tuple[list[str], str]]:
    """Key names and what they do. Keys that do the same thing share an entry."""
    entries: dict[str, list[str]] = {}
    for key in keys:
        if key.does and (name := working_name(keys, key) if isinstance(key, Key) else key.shown):
            entries.setdefault(key.does, []).append(name)
    return ((names, does) for does, names in entries.items())
