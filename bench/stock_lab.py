"""The baseline for speed ratios: a screening lab on the same packages, with nothing tuned."""

import numpy as np
import pandas as pd
from textual.app import App, ComposeResult
from textual.containers import Horizontal
from textual.widgets import Footer, Static
from textual_plotext import PlotextPlot

NAMES = ["Prevalence", "Sensitivity", "Specificity"]


class StockLab(App[None]):
    CSS = "#curve { width: 2fr; } #bars { width: 1fr; }"
    BINDINGS = [  # noqa: RUF012
        ("left", "step(-1)", "Less"),
        ("right", "step(1)", "More"),
        ("down", "choose", "Next"),
        ("q", "quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.positions = pd.Series([33, 70, 90], NAMES)
        self.chosen = 0

    def compose(self) -> ComposeResult:
        yield Static(id="text")
        with Horizontal():
            yield PlotextPlot(id="curve")
            yield PlotextPlot(id="bars")
        yield Footer()

    def on_mount(self) -> None:
        self.action_step(0)

    def action_choose(self) -> None:
        self.chosen = (self.chosen + 1) % len(NAMES)
        self.action_step(0)

    def action_step(self, step: int) -> None:
        name = NAMES[self.chosen]
        self.positions[name] = min(max(self.positions[name] + step, 0), 100)
        a, b, c = self.positions
        prevalence, sensitivity, specificity = 10 ** (a / 25 - 4), 0.3 + b * 0.007, 0.9 + c / 1001
        exponents = np.linspace(-4, 0, 60)
        rates = np.append(10**exponents, prevalence)
        *curve, ppv = rates * sensitivity / (rates * sensitivity + (1 - rates) * (1 - specificity))
        lines = [
            f"{'>' if label == name else ' '} {label:<12}{'━' * (at // 2) + '●':─<51} {value:8.3%}"
            for (label, at), value in zip(
                self.positions.items(), (prevalence, sensitivity, specificity), strict=True
            )
        ]
        self.query_one("#text", Static).update("\n".join([*lines, f"\nPPV {ppv:.1%}\n"]))
        left, right = self.query(PlotextPlot)
        for chart in (left, right):
            chart.plt.clear_data()
            chart.plt.ylim(0, 1)
            chart.refresh()
        left.plt.plot(exponents.tolist(), curve, marker="braille")
        left.plt.scatter([np.log10(prevalence)], [ppv], marker="O")
        right.plt.bar(["prior", "posterior"], [prevalence, ppv])


if __name__ == "__main__":
    StockLab().run()
