"""Several draws: balls from an urn, coins, children, cards and dice."""

from dataclasses import replace
from typing import Any

from labs.draws.collection import read_collection
from labs.draws.setup import Draws
from labs.draws.views import table, tree
from labs.draws.working import chain_rule, counting
from labs.framework.controls import Group
from labs.framework.lab import Lab, LabView


def _panel(setup: Draws) -> list[Group]:
    story = replace(LAB.control(setup, "preset"), extra=False)
    events = LAB.group(setup, "contents", "a", "b")
    return [events, Group([*LAB.group(setup, "draw", "replace").controls, story])]


def _imply(given: dict[str, Any]) -> dict[str, Any]:
    """Someone's own question borrows no event from the story."""
    if "contents" in given and "a" not in given:
        first = next(iter(read_collection(given["contents"]).kinds))
        given = {"a": f"at least 1 {first}"} | given
    return {"b": ""} | given if "a" in given else given


LAB: Lab[Draws] = Lab(
    "draws",
    Draws,
    presets={
        "urn": {
            "contents": "red=5, blue=3", "draw": "2", "replace": "no",
            "a": "all red", "b": "first is red",
        },
        "coins": {
            "contents": "heads=1, tails=1", "draw": "3", "replace": "yes",
            "a": "at least 2 heads", "b": "first is heads",
        },
        "children": {
            "contents": "girl=1, boy=1", "replace": "yes", "a": "all girls", "b": "at least 1 girl",
        },
        "cards": {"contents": "a deck", "draw": "5", "a": "exactly 2 aces", "b": "at least 1 ace"},
        "dice": {
            "contents": "a die", "draw": "3", "replace": "yes",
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
