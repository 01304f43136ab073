"""The stories that problems are told in."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import tomli

from labs.framework.inference import Wording


class Trait(NamedTuple):
    label: str
    plural: str
    singular: str


class ScreeningStory(msgspec.Struct, frozen=True):
    setting: str
    unit: str
    one: str
    this: str
    groups: tuple[str, str]
    condition: Trait
    healthy: Trait
    positive: Trait
    negative: Trait
    second: Trait
    both: Trait

    def wording(self, seen: Trait, unseen: Trait) -> Wording:
        names = self.condition.label, self.healthy.label
        return Wording(
            self.unit, names, self.groups, seen.label, unseen.label, seen.plural, unseen.plural
        )

    def question(self, seen: Trait, cause: Trait) -> str:
        return (
            f"{self.one} {seen.singular}. What is the probability that {self.this}"
            f" {cause.singular}?"
        )


class Origin(NamedTuple):
    label: str
    name: str
    group: str


class SourcesStory(msgspec.Struct, frozen=True):
    setting: str
    unit: str
    one: str
    sources: tuple[Origin, ...]
    seen: Trait
    unseen: Trait


class PayoffStory(msgspec.Struct, frozen=True):
    text: str
    question: str
    values: tuple[int, ...]


class BatchStory(msgspec.Struct, frozen=True):
    setting: str
    every: str
    at_least: str
    chances: tuple[str, ...]


class Stories(msgspec.Struct, frozen=True):
    screening: tuple[ScreeningStory, ...]
    sources: tuple[SourcesStory, ...]
    payoff: tuple[PayoffStory, ...]
    batch: tuple[BatchStory, ...]


@cache
def stories() -> Stories:
    text = Path(__file__).with_suffix(".toml").read_text("utf-8")
    return msgspec.convert(tomli.loads(text), Stories)
