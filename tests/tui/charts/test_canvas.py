import subprocess
import sys
from pathlib import Path

CODE = """
import sys
from tui.widgets.canvas import plot
plot(5, 5, [], None, None)
print("plotext._core" in sys.modules)
import plotext
plotext.plot([1, 2])
print(bool(plotext.build()))
"""


def test_a_chart_loads_only_the_plotter_and_plotext_can_still_be_imported_whole():
    root = Path(__file__).parents[3]
    said = subprocess.check_output([sys.executable, "-c", CODE], text=True, cwd=root)
    assert said.split() == ["False", "True"]
