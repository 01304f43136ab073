"""Every lab, by name. A lab's module loads only when the lab is wanted."""

from importlib import import_module

from labs.framework.lab import Lab, Setup
from notation.errors import find

LABS = {
    "events": "Events and conditioning on two dice",
    "draws": "Urns, coins and cards",
    "solve": "Type an exercise, and get its working",
    "sacks": "One draw, from one of two containers",
    "bayes": "Any hypotheses and any evidence",
    "screening": "What a positive result means",
    "spam": "A spam filter, word by word",
    "classifier": "Naive Bayes on a table of data",
    "dice": "Expectation and the running mean",
    "distributions": "Bernoulli, binomial and normal",
    "proportion": "An unknown proportion",
    "hospitals": "Small samples vary more",
    "ability": "A test that chooses its next question",
}


def load_lab(name: str) -> Lab[Setup]:
    module = find("lab", name, LABS).replace("-", "_")
    lab: Lab[Setup] = import_module(f"labs.{module}").LAB
    return lab
