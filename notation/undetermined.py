"""Recognise the answer "cannot be determined"."""

import re

from notation.characters import standardised

_IT = r"(?:it|this|that|the (?:answer|probability|value))"
_CANNOT = r"(?:can ?not|can'?t)"
_FIND = r"(?:determine|tell|calculate|know|say)(?: it| this)?"
_FACTS = r"(?:information|info|data)"
# Each is a claim about the problem. "I can't tell" and "unknown" may only be about the learner.
_CLAIMS = (
    rf"(?:{_IT} )?{_CANNOT} be (?:determined|calculated|computed|known|worked out)",
    rf"(?:(?:you|one|we) )?{_CANNOT} (?:determine|tell)(?: it| this)?",
    rf"(?:{_IT}(?: is|'s) )?(?:not |un|under|in)(?:determined|determinable|determinate)",
    rf"(?:{_IT}(?: is|'s) )?(?:impossible|not possible) to {_FIND}",
    rf"(?:there(?: is|'s) )?(?:not enough|insufficient|too little) {_FACTS}"
    rf"(?: given| is given| to {_FIND})?",
)
_SOURCE = rf"(?: (?:from|with) (?:this|(?:this|the|the given) {_FACTS}(?: given)?))?"


def says_undetermined(text: str) -> bool:
    """Whether the whole entry says outright that the problem does not fix the answer.

    >>> says_undetermined("Not enough information."), says_undetermined("I can't do this")
    (True, False)
    """
    words = standardised(text).strip(" .!'\"")
    return re.fullmatch(f"(?:{'|'.join(_CLAIMS)}){_SOURCE}", words) is not None
