"""Print every target with its measured value. Name sections to run only those.

BASERATE_AGAINST names another checkout to measure beside this one; its .venv needs the test and
bench extras. BASERATE_SIZES and BASERATE_STUDENTS give fewer windows and a smaller class.
"""

import compileall
import os
import platform
import re
import sys

from bench.exact import exact
from bench.keys import every_lab, lessons, sliders
from bench.kills import kills
from bench.learners import learners
from bench.link import slow_link
from bench.measure import AGAINST
from bench.printing import large_inputs, printing
from bench.school import school
from bench.serve import serve
from bench.server import PACKAGES, ROOT
from bench.solve import solve
from bench.ssh_class import ssh_class
from bench.starting import starting
from bench.tables import tables
from bench.term import term
from bench.variables import variables
from bench.web_class import page

SECTIONS = {
    each.__name__: each
    for each in (
        starting, sliders, every_lab, lessons, slow_link,
        large_inputs, printing, exact, solve, variables, tables,
        learners, school, term, kills, ssh_class,
        serve, page,
    )
}  # fmt: skip

# One terminal, and a class over SSH.
TERMINAL = (
    "starting sliders every_lab lessons slow_link large_inputs solve variables school ssh_class"
)

asked = TERMINAL.split() if sys.argv[1:] == ["terminal"] else sys.argv[1:] or SECTIONS
if unknown := set(asked) - SECTIONS.keys():
    sys.exit(f"No section {unknown.pop()}. Choose from: terminal {' '.join(SECTIONS)}")
for package in PACKAGES:  # As an install does. The baseline's packages are compiled too.
    compileall.compile_dir(ROOT / package, quiet=1)
if AGAINST:
    compileall.compile_dir(AGAINST.root, rx=re.compile(r"/\.venv/"), quiet=1)
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for name in asked:
    SECTIONS[name]()
