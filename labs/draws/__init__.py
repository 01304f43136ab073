"""Several draws: balls from an urn, coins, children, cards and dice."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from labs.draws.collection import read_collection
from labs.draws.setup import Draws
from labs.draws.views import table, tree
from labs.draws.working import chain_rule, counting
from labs.framework.controls import Group
from labs.framework.inputs import Input
from labs.framework.lab import Lab, LabView


class DrawsLab(Lab[Draws]):
    """Calls the field `from_` by its real name."""

    @cached_property
    def inputs(self) -> dict[str, Input]:
        return {name.removesuffix("_"): input for name, input in super().inputs.items()}


def _panel(setup: Draws) -> list[Group]:
    story = replace(LAB.control(setup, "preset"), extra=False)
    events = LAB.group(setup, "from", "a", "b")
    return [events, Group([*LAB.group(setup, "draw", "replace").controls, story])]


def _imply(given: dict[str, Any]) -> dict[str, Any]:
    """Someone's own question borrows no event from the story."""
    if "from" in given and "a" not in given:
        first = next(iter(read_collection(given["from"]).kinds))
        given = {"a": f"at least 1 {first}"} | given
    return {"b": ""} | given if "a" in given else given


LAB: Lab[Draws] = DrawsLab(
    "draws",
    Draws,
    presets={
        "urn": {
            "from": "red=5, blue=3", "draw": "2", "replace": "no",
            "a": "all red", "b": "first is red",
        },
        "coins": {
            "from": "heads=1, tails=1", "draw": "3", "replace": "yes",
            "a": "at least 2 heads", "b": "first is heads",
        },
        "children": {
            "from": "girl=1, boy=1", "replace": "yes", "a": "all girls", "b": "at least 1 girl",
        },
        "cards": {"from": "a deck", "draw": "5", "a": "exactly 2 aces", "b": "at least 1 ace"},
        "dice": {
            "from": "a die", "draw": "3", "replace": "yes",
            "a": "at least one 6", "b": "first is 6",
        },
    },
    views={
        "tree": LabView("Tree", tree),
        "chain": LabView("Chain rule", chain_rule),
        "counting": LabView("Counting", counting),
        "table": LabView("Table", table),
    },
    example="--from red=5 blue=3 --draw 3 --a 'at least 2 red' --b 'first is red'",
    panel=_panel,
    imply=_imply,
)  # fmt: skip
