"""The words of a screening story: those of a preset, or someone's own."""

from dataclasses import replace

from labs.framework.inference import Wording

_TESTED = ("positive", "negative", "test positive", "test negative")
_PATIENTS = Wording("people", ("sick", "healthy"), ("sick people", "healthy people"), *_TESTED)
STORIES = {
    "fraud": Wording(
        "transactions",
        ("fraud", "legitimate"),
        ("fraudulent transactions", "legitimate transactions"),
        *("flagged", "cleared", "are flagged", "are cleared"),
    ),
    "disease": _PATIENTS,
    "builds": Wording(
        "builds",
        ("buggy", "clean"),
        ("buggy builds", "clean builds"),
        *("fails", "passes", "fail the test", "pass the test"),
    ),
    "clinic": _PATIENTS,
    "general": Wording(
        "cases", ("present", "absent"), ("cases with the condition", "cases without it"), *_TESTED
    ),
}
CONDITIONS = {
    "fraud": "fraud",
    "disease": "the disease",
    "builds": "a bug",
    "clinic": "the disease",
    "general": "the condition",
}


def wording(preset: str, cases: str, condition: str, positive: str, negative: str) -> Wording:
    """The preset's words stand in for any that are empty.

    >>> wording("general", "patients", "dengue", "", "").groups
    ('patients with dengue', 'patients without dengue')
    """
    words = STORIES[preset]
    if cases or condition:
        unit, noun = cases or words.unit, condition or CONDITIONS[preset]
        groups = f"{unit} with {noun}", f"{unit} without {noun}"
        words = replace(words, unit=unit, groups=groups)
    if condition:
        words = replace(words, names=(condition, f"no {condition}"))
    if positive:
        words = replace(words, seen=positive, do=f"are {positive}")
    if negative:
        words = replace(words, unseen=negative, do_not=f"are {negative}")
    return words
