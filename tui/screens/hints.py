"""The keys that work now, as the footer and the help list them."""

from collections.abc import Iterable, Mapping

from textual.binding import ActiveBinding

from display.actions import Action
from tui.keys import act, spelling
from tui.widgets.key_bar import Hint

GENERAL = ("back", "help", "app.quit")
# In a full footer, the keys that people would guess give way first. Help never does.
SPARE = {
    "app.quit": 6, act("reset"): 5, "back": 4, "cursor_up": 3, "type_hint": 3, "move(-1)": 2,
    act("next"): 1, "extras(True)": 1,
    act("next_view"): -1, "more_text": -2, "help": -3,
}  # fmt: skip


def hints_for(bindings: Mapping[str, ActiveBinding], actions: Iterable[Action]) -> list[Hint]:
    """One for each action, with its letter, or else the first key that nothing else takes."""
    hints: dict[str, Hint] = {}
    offered = {act(action.id): action for action in actions}
    for key, (_, binding, *_) in bindings.items():
        action = offered.get(binding.action)
        if label := action.label if action else binding.description:
            shown, minor = binding.key_display or spelling(key), bool(action and action.minor)
            if binding.action not in hints or len(key) == 1:
                spare = SPARE.get(binding.action, 0)
                hints[binding.action] = Hint(key, shown, label, minor, spare)
    # Textual lists a screen's inherited bindings first, but the general ones belong last.
    return [hints[action] for action in sorted(hints, key=GENERAL.__contains__)]
