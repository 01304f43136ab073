"""The general tool: any hypotheses, any evidence."""

from labs.bayes.area import area
from labs.bayes.charts import bars, steps
from labs.bayes.panel import panel
from labs.bayes.problem import BayesProblem, imply, offers
from labs.bayes.views import formula, table, tree
from labs.framework.lab import Lab, LabView

LAB: Lab[BayesProblem] = Lab(
    "bayes",
    BayesProblem,
    presets={
        "office": {
            "hypotheses": "Milton, Peter, Samir", "prior": "10% 70% 20%",
            "likelihood": ["80% 10% 30%"], "evidence": "missing", "times": "1", "piece": "1",
            "ask": "", "densities": "no", "next": [],
        },
        "departments": {
            "hypotheses": "Accounting/Milton, Accounting/others, "
            "Engineering/Peter, Engineering/others",
            "prior": "60%*25% 60%*75% 40%*50% 40%*50%", "likelihood": ["90% 15% 20% 5%"],
        },
        "builds": {
            "hypotheses": "buggy, clean", "prior": "10% 90%",
            "likelihood": ["90% 20%"], "evidence": "fails",
        },
        "monty-hall": {
            "hypotheses": "door 1, door 2, door 3", "prior": "1/3 1/3 1/3",
            "likelihood": ["1/2 1 0"], "evidence": "host opens 3",
        },
        "own": {
            "hypotheses": "H1, H2", "prior": "1/2 1/2", "likelihood": ["1/2 1/2"], "evidence": "E1",
        },
    },
    views={
        "table": LabView("Table", table),
        "bars": LabView("Bars", bars),
        "area": LabView("Area", area),
        "steps": LabView("Steps", steps),
        "tree": LabView("Tree", tree),
        "formula": LabView("Formula", formula),
    },
    example="--hypotheses A B C --prior 10% 70% 20% --likelihood 80% 10% 30%",
    panel=lambda problem: panel(LAB, problem),
    imply=imply,
    offers=offers,
    inferences=lambda problem: {
        f"posterior.{name}": problem.inference.about(at)
        for at, name in enumerate(problem.hypotheses)
        if problem.inference.is_short and problem.densities == "no"
    },
)  # fmt: skip
