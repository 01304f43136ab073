"""Naive Bayes on a table of data."""

from labs.classifier import views
from labs.classifier.panel import panel
from labs.classifier.setup import BUNDLED, Classifier, imply
from labs.framework.lab import Lab
from tables.bundled import DEFAULT_MISSING


def _slow(setup: Classifier, view: str) -> bool:
    if view == "Shuffles":
        return setup.data not in BUNDLED or setup.features is None or len(setup.features) > 3
    return not (setup.data in BUNDLED or setup.small_and_fitted)


LAB: Lab[Classifier] = Lab(
    "classifier",
    Classifier,
    presets={
        "cars": {
            "data": "cars93", "target": "Origin", "features": ["Man.trans.avail"],
            "predict": ["Man.trans.avail=No"], "positive": None, "train": "100%", "seed": "1",
            "smoothing": "0", "categorical": [], "numeric": [], "missing": DEFAULT_MISSING,
            "match_case": "no",
        },
        "titanic": {
            "data": "titanic", "target": "Survived", "features": ["Class", "Sex", "Age"],
            "predict": ["Class=3rd", "Sex=Female", "Age=Adult"],
        },
        "penguins": {
            "data": "penguins", "target": "species", "features": ["island", "bill_length_mm"],
            "predict": ["island=Dream", "bill_length_mm=44"],
        },
    },
    views={
        "Priors": views.priors,
        "Likelihoods": views.likelihoods,
        "Prediction": views.prediction,
        "Confusion": views.confusion,
        "Shuffles": views.shuffles,
        "Columns": views.columns,
    },
    example="--data cars93 --target Origin --features Type Price --predict Type=Small Price=12",
    panel=lambda setup: panel(LAB, setup),
    imply=imply,
    notes=lambda setup: setup.notes,
    slow=_slow,
    on_request={"Shuffles": ""},
)  # fmt: skip
