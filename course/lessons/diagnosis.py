"""Say what a wrong answer computed, in the problem's own words, and never label its author."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from labs.framework.inference import Inference
from model.mistakes import wrong_posteriors
from notation.writing import percent

METHODS = {
    "reversed": "the conditional reversed",
    "false-alarm-complement": "1 minus the false-alarm rate",
    "base-rate-ignored": "the base rate left out",
    "evidence-ignored": "the evidence left out",
    "joint": "a joint probability, not divided by the evidence",
    "evidence-rate": "the probability of the evidence",
    "difference": "the hit rate minus the false-alarm rate",
    "complement": "the complement of the answer",
    "one-piece": "only the first piece of evidence used",
    "last-piece": "only the last piece of evidence used",
    "added": "probabilities added",
    "multiplied": "'and' in place of 'or'",
    "unweighted": "an average without its weights",
    "one-branch": "only one branch counted",
    "wrong-branch": "the wrong branch of the tree",
    "whole-population": "a rate applied to everyone",
    "most-likely": "the most likely value, not the mean",
    "size-ignored": "the sample size left out",
    "boundary": "'more than' and 'at least' swapped",
    "assumed": "a missing number assumed",
}


@dataclass(frozen=True)
class Mistake:
    method: str
    value: Fraction
    feedback: str


def method_names(methods: str) -> str:
    return ", or ".join(METHODS.get(method, method) for method in methods.split("+"))


def posterior_mistakes(inference: Inference) -> list[Mistake]:
    words, at = inference.words, inference.asked
    group, seen = words.groups[at], f"{words.unit} that {words.do}"
    rival = words.groups[at - 1]
    prior, hit = percent(inference.priors[at]), percent(inference.likelihoods[at])
    alarm = percent(inference.likelihoods[at - 1])
    aim = f"Start from all the {seen}: what share of them are {group}?"
    feedback = {
        "reversed": f"{hit} is the share of {group} that {words.do}: P({words.seen} |"
        f" {inference.name}). The question runs the other way. {aim}",
        "false-alarm-complement": f"That is the share of {rival} that {words.do_not}. {aim}",
        "base-rate-ignored": "That would be right if the groups were equal in size. But"
        f" {prior} of {words.unit} are {group}, so weight each rate by the size of its group.",
        "evidence-ignored": f"{prior} is the share of {group} before any evidence. {aim}",
        "joint": f"{prior} × {hit} is the share of all {words.unit} that are {group} and"
        f" {words.do}. One step remains: divide by the share of all that {words.do}.",
        "evidence-rate": f"That is the share of all {words.unit} that {words.do}, which is the"
        f" bottom of the fraction. How much of it comes from {group}?",
        "difference": f"That is {hit} − {alarm}. Those are shares of different groups, {group} and"
        f" {rival}, so turn each into a count before you compare them.",
        "complement": f"That is the share of the {seen} that are not {group}. You want the rest.",
    }
    answers = wrong_posteriors(inference.priors, inference.likelihoods, at)
    return [Mistake(method, value, feedback[method]) for method, value in answers.items()]


def diagnose(matches: Sequence[Mistake]) -> str:
    if len(matches) == 1:
        return matches[0].feedback
    others = method_names("+".join(match.method for match in matches[1:]))
    return f"{matches[0].feedback} (With these numbers, the same comes from {others}.)"
