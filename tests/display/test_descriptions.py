import pytest

from display.descriptions import describe
from labs.catalogue import load_lab


def described(name, view, **entries):
    lab = load_lab(name)
    return " ".join(" ".join(describe(lab.views[view].draw(lab.open(entries)))).split())


@pytest.mark.parametrize(
    ("lab", "view", "words"),
    [
        ("sacks", "area", "sack 1 50% 75% 37.5%"),
        ("sacks", "area", "given gold) is one patch over all of them: 37.5% / 54.2% = 69.2%"),
        ("sacks", "bars", "P(sack 1 given gold) 69.2%"),
        ("sacks", "odds", "After: 69.2% sack 1; 30.8% sack 2."),
        ("screening", "curve", "Now: PPV 16.6% at 0.2%."),
        ("screening", "npv", "Now: NPV 99.998% at 0.2%."),
        ("hospitals", "histograms", "Small hospital, 15 births a day:"),
        ("hospitals", "histograms", "days over 60%, 55 expected."),
    ],
)  # fmt: skip
def test_a_chart_is_put_into_words(lab, view, words):
    assert words in described(lab, view)


def test_a_bell_has_its_peak_and_its_shaded_range():
    words = described("distributions", "shape", preset="normal")
    assert "Its peak is 0.399, at 0. Shaded: -1 to 1." in words
