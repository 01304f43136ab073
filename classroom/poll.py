"""The room's answers to one step, with no names: a show of hands that nobody can copy."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import median
from typing import TypeGuard

from classroom.submissions import RUNS_KEPT
from course.authoring.figures import Figures, number_in
from course.authoring.schema import LabStep, PredictStep, Step, TreeStep
from course.lessons.questions import Calculate, Choose, question_of
from course.progress.log import Event, Log, first_answer
from display.blocks import Axis, Bar, Bars, Block, Histogram, Histograms, View, Words
from display.spans import Span
from notation.writing import counted, number, percent, show

BINS = 20
LARGEST = 1e15


def _drawable(values: Iterable[float | None]) -> list[float]:
    return [value for value in values if value is not None and abs(value) < LARGEST]


def numbers(answers: Iterable[Event]) -> list[float]:
    return _drawable(answer.answered.value for answer in answers)


def _votes(count: int) -> str:
    return counted(count, "{n} vote", "{n} votes")


def _is_pooled(step: Step) -> TypeGuard[LabStep]:
    return isinstance(step, LabStep) and bool(step.pool)


def first_answers(logs: Iterable[Log], lesson: str, step: str) -> list[Event]:
    return [event for log in logs if (event := first_answer(log.of(lesson, step)))]


def _histograms(
    groups: dict[str, list[float]],
    x: str,
    y: str,
    chances: bool,
    truths: Sequence[float],
    told: bool,
) -> Histograms:
    """The axis covers the truth either way, so that it does not jump when the truth is told."""
    every = [value for values in groups.values() for value in values]
    if chances:
        axis, step = Axis(x, 0, 1, percent), 1 / BINS
    else:
        # One wild entry must not squash everyone else into a single bar.
        reach = 10 * max(median(map(abs, every)), *map(abs, truths), 1)
        kept = [0, 1, *truths, *(value for value in every if abs(value) <= reach)]
        low, high = min(kept), max(kept) * 1.1
        whole = all(value % 1 == 0 for value in every)
        step = math.ceil((high - low) / 100) if whole else (high - low) / BINS
        axis = Axis(x, math.floor(low), high, whole=whole)
    count = round((axis.high - axis.low) / step) + 1
    histograms = []
    for at, (title, values) in enumerate(groups.items()):
        bins = Counter(min(max(round((v - axis.low) / step), 0), count - 1) for v in values)
        heights = [bins[at] / max(len(values), 1) for at in range(count)]
        rules = truths[at : at + 1] if told else ()
        binned = not (axis.whole and step == 1)
        histograms.append(Histogram(title, axis.low, step, heights, rules=rules, binned=binned))
    return Histograms(axis, y, histograms)


@dataclass(frozen=True)
class Poll:
    lesson: str
    step: Step
    logs: Collection[Log]

    @property
    def answers(self) -> list[Event]:
        return first_answers(self.logs, self.lesson, self.step.id)

    @property
    def runs(self) -> list[Event]:
        runs = []
        for log in self.logs:
            own = [event for event in log.of(self.lesson, self.step.id) if event.kind == "run"]
            runs += own[:RUNS_KEPT]
        return runs

    @property
    def count(self) -> str:
        answered = f"{len(self.answers)} of {len(self.logs)} answered"
        if not _is_pooled(self.step):
            return answered
        return ", ".join([answered, counted(len(self.runs), "{n} run", "{n} runs")])

    def view(self, told: bool) -> View:
        """`told` adds the true value."""
        if _is_pooled(self.step):
            return self._pooled(self.step, told)
        question = question_of(self.step)
        if isinstance(question, Choose):
            return self._choices(question, told)
        assert isinstance(question, Calculate)
        view = [self._numbers(question, told)]
        if told and question.key:
            view.append(Words(Span(f"The true value: {question.key}", "right")))
        return view

    def _choices(self, question: Choose, told: bool) -> View:
        chosen = [question.chosen(answer) for answer in self.answers]
        bars = []
        for n, option in enumerate(question.options, 1):
            right, count = told and option.right, chosen.count(option)
            label, share = f"{'right:' if right else '':6} option {n}", count / (len(chosen) or 1)
            bars.append(Bar(label, share, _votes(count), "right" if right else "first"))
        if lost := chosen.count(None):
            bars.append(Bar("old options", lost / len(chosen), _votes(lost), "first"))
        axis = Axis("share of the answers", 0, 1, percent)
        return [*question.listed(), Words(), Bars(axis, bars)]

    def _numbers(self, question: Calculate, told: bool) -> Block:
        if not (values := numbers(answers := self.answers)):
            return Words("No numbers have come in yet.")
        chances = question.unit.name == "probability"
        middle = (percent if chances else number)(median(values))
        title = counted(
            len(values),
            "{n} answer, median {middle}",
            "{n} answers, median {middle}",
            middle=middle,
        )
        if words := len(answers) - len(values):
            title += f"; {words} said it cannot be determined"
        truths = [] if question.answer is None else [float(question.answer)]
        return _histograms({title: values}, "answer", "share of the class", chances, truths, told)

    def _pooled(self, step: LabStep, told: bool) -> View:
        figures, groups, truths, chances = Figures(step), {}, [], True
        runs = [run.readouts for run in self.runs]
        for name, expected in step.pool.items():
            if values := _drawable(run.get(name) for run in runs):
                truth = figures.value(expected)
                chances &= isinstance(truth, Fraction | float)
                shown = percent if chances else number
                span = f"{shown(min(values))} to {shown(max(values))}"
                if told:
                    span += f", expected {show(truth)}"
                groups[f"{name.replace('.', ', ').replace('_', ' ')}: {span}"] = values
                truths.append(float(number_in(truth) or 0))
        if not groups:
            return [Words("No runs have come in yet. Students press s to draw one.")]
        x = counted(
            len(runs), "result of the class's {n} run", "result of each of the class's {n} runs"
        )
        return [_histograms(groups, x, "share of runs", chances, truths, told)]


def polled_step(steps: Sequence[Step], index: int) -> Step | None:
    """The step whose answers belong beside this one: itself, or the prediction that it recalls."""
    step = steps[index]
    guess = next((s for s in steps if s.id == step.recall and isinstance(s, PredictStep)), None)
    if isinstance(step, TreeStep):  # Whoever fills it in gets it right, so the guesses say more.
        return guess or step
    return step if _is_pooled(step) or step.marked or isinstance(step, PredictStep) else guess
