import pytest

from notation.undetermined import says_undetermined


@pytest.mark.parametrize(
    "text",
    [
        "cannot be determined", "Can’t be determined.", "it can not be determined", "undetermined",
        "not determined", "Not enough  information!", "there is not enough information to tell",
        "'cannot be determined'", "can't tell", "cannot be determined from the given information",
    ],
)  # fmt: skip
def test_said_outright(text):
    assert says_undetermined(text)


@pytest.mark.parametrize(
    "text",
    [
        "I can't do this", "unknown", "don't know", "I can't tell", "can't", "not enough time",
        "determined", "can be determined", "not undetermined", "50% or cannot be determined", "",
    ],
)  # fmt: skip
def test_giving_up_or_hedging_is_not_saying_it(text):
    assert not says_undetermined(text)
