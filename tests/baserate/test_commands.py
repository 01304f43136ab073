import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bench.terminal import Terminal
from labs.catalogue import LABS, Listing

ROOT = Path(__file__).parent.parent.parent
HEAVY = {"textual", "numpy", "pandas", "plotext", "markdown_it", "argcomplete"}


@pytest.mark.parametrize(
    ("line", "allowed"),
    [
        ("calc screening", set()),
        ("calc bayes --json", set()),
        ("calc spam", set()),
        ("calc hospitals", {"numpy"}),
        ("lab screening", set()),
        ("lesson classifier", {"markdown_it"}),
        ("practice", {"markdown_it"}),
        ("", set()),
        ("--help", set()),
    ],
)
def test_heavy_packages_load_only_when_needed(line, allowed):
    command = [sys.executable, "-X", "importtime", "-m", "baserate", *line.split()]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    assert HEAVY & set(re.findall(r"\| +(\w+)\n", done.stderr)) == allowed


def test_only_the_command_that_is_run_is_loaded():
    code = "import sys, baserate.cli; baserate.cli.run(['calc', 'bayes']); print(*sys.modules)"
    said = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT)
    assert re.findall(r"baserate\.commands\.(\w+)", said) == ["labs"]


FIRST_FRAME = """
import os, sys, baserate.cli, baserate.launch
def list_modules():
    with open(sys.argv[1], "w") as listing:
        print(*sys.modules, file=listing)
    os._exit(0)
baserate.launch._after_the_first_frame = list_modules
baserate.cli.run(sys.argv[2:])
"""
NEVER_AT_FIRST = (
    "numpy", "pandas", "server", "web", "tables", "classroom.cards", "model.variables",
    "model.distributions", "ssl", "textual.widgets._select",
)  # fmt: skip


@pytest.mark.parametrize(
    ("line", "unneeded"),
    [
        ("", ("markdown_it", "plotext", "labs.framework.lab", "course.lessons")),
        ("lab screening", ("markdown_it", "course.lessons", "notation.grammar")),
        ("lesson screening", ("plotext", "course.practice", "notation.grammar")),
        ("lesson rules", ("plotext", "course.practice")),
        ("practice --seed 1", ("plotext", "course.exam", "notation.grammar")),
    ],
)
def test_a_first_frame_loads_only_what_it_shows(line, unneeded, tmp_path):
    listing = tmp_path / "modules"
    command = [sys.executable, "-c", FIRST_FRAME, str(listing), *line.split()]
    with Terminal(command, env={"XDG_STATE_HOME": str(tmp_path)}) as terminal:
        assert terminal.exit_status(60) == 0, terminal.text
    loaded = set(listing.read_text().split())
    assert "tui.app" in loaded
    assert not loaded & {*NEVER_AT_FIRST, *unneeded}


def test_the_commands_in_the_docs_run(tmp_path):
    """In the order in which the README lists them, so that a class is made before it is used."""
    listed = re.findall(r"(?m)^\| \[.*?\]\(docs/(.*?)\.md\)", (ROOT / "README.md").read_text())
    assert sorted(listed) == sorted(page.stem for page in (ROOT / "docs").glob("*.md"))
    need_root_or_run_on = ("server", "serve", "performance")
    pages = [ROOT / "docs" / f"{name}.md" for name in listed if name not in need_root_or_run_on]
    blocks = [
        block for page in pages for block in re.findall(r"(?s)```sh\n(.*?)```", page.read_text())
    ]
    script = (
        f'set -e; HOME=$PWD; baserate() {{ "{sys.executable}" -m baserate "$@"; }}\n'
        + "".join(blocks)
    )
    done = subprocess.run(
        ["sh", "-c", script], cwd=tmp_path, input="", capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "99/598" in done.stdout
    assert (tmp_path / "marks.csv").exists()


def test_the_lab_in_the_docs_works(calc, monkeypatch):
    (source,) = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text())
    assert max(map(len, source.splitlines())) <= 100
    module = type(sys)("labs.coins")
    monkeypatch.setitem(sys.modules, "labs.coins", module)
    monkeypatch.setitem(LABS, "coins", Listing("Toss some coins", ""))
    exec(source, vars(module))
    assert calc("coins --tosses 5")["all_heads"]["exact"] == "1/32"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("leson start", "Did you mean 'lesson'?"),
        ("lesson sack", "Did you mean 'sacks'?"),
        ("lesson sacks --step tye", "Did you mean 'tie'?"),
        ("practice --topic pv", "Did you mean 'ppv'?"),
        ("practice --sheet 0", "from 1 to 10,000"),
        ("course", "ACTION"),
        ("--course /no/such", "has no course.toml"),
        ("class join /no/such", "No such file"),
        ("calc spam --message free money", "Put quotes round"),
    ],
)
def test_bad_input_exits_2_with_one_line(refusal, line, cause):
    assert cause in refusal(line)


@pytest.mark.parametrize("line", ["", "lesson", "class report", *(f"calc {name}" for name in LABS)])
def test_help_shows_an_example(cli, capsys, line):
    with pytest.raises(SystemExit):
        cli(f"{line} --help")
    assert re.search(rf"examples?:\n  baserate {line}", capsys.readouterr().out)


def test_the_course_as_json(cli):
    lessons = json.loads(cli("course list --json")[1])
    assert (len(lessons), lessons[5]["id"], lessons[5]["steps"][:2]) == (
        19,
        "screening",
        ["guess", "count"],
    )


def test_plain_mode_goes_from_home_to_a_lab_and_to_practice(cli):
    typed = (
        "screening\nprevalence 2%\n3 +\nnonsense\nv tree\nb\npractice\nh\na\n\nhome\nprogress\nq\n"
    )
    status, out, _ = cli("--ascii", typed)
    assert (status, out.isascii()) == (0, True)
    for part in (
        "66.9% (was 16.6%)",
        "80.2% (was 66.9%)",
        "no input 'nonsense'",
        "* 2,000 fraud",
        "Problem 2",
        "0 of 1",
    ):
        assert part in out


def test_the_doctor_says_how_to_mend_an_unwritable_state_folder(cli, state):
    assert "ok   state folder" in cli("doctor --learner a")[1]
    (state / "builtin").write_text("in the way")
    status, out, _ = cli("doctor")
    assert (status, "FIX  state folder" in out, "XDG_STATE_HOME" in out) == (1, True, True)


def test_each_choice_of_a_doubt_can_be_pasted(refusal, calc, tmp_path):
    table = tmp_path / "my sales.csv"
    table.write_text("region,sold\nNA,yes\nNA,yes\nNA,no\nEU,no\nEU,no\nEU,yes\n")
    said = refusal(["calc", "classifier", "--data", table, "--features", "region"])
    kept, missing = map(calc, re.findall(r"(?m)^   baserate calc (.*)", said))
    assert (kept["correct"], missing["correct"]) == (4, 3)
