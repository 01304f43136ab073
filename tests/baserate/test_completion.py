import os
import subprocess
import sys

import pytest


@pytest.fixture
def offered(tmp_path):
    """What Tab offers at the end of a line, asked for as the shell's script asks."""

    def offered(words, shell="bash"):
        line, answer = f"baserate {words}", tmp_path / "answer"
        asking = {
            "_ARGCOMPLETE": "1",
            "_ARGCOMPLETE_STDOUT_FILENAME": str(answer),
            "_ARGCOMPLETE_SHELL": shell,
            "COMP_LINE": line,
            "COMP_POINT": str(len(line)),
        }
        command = [sys.executable, "-m", "baserate"]
        done = subprocess.run(command, env=os.environ | asking, capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return sorted(answer.read_text().split()) if answer.exists() else []

    return offered


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("pr", "practice present progress"),
        ("--plain course c", "check copy"),
        ("progress ", "export reset"),
        ("calc scr", "screening"),
        ("calc screening --sens", "--sensitivity"),
        ("lab screening --prevalence 2% --view tr", "tree"),
        ("lesson sa", "sacks"),
        ("lesson screening --step gue", "guess"),
        ("practice --topic pp", "ppv"),
        ("present --route ", "short whole"),
        ("leson ", ""),
        ("lesson nonsense --step ", ""),
    ],
)
def test_tab_offers(offered, words, expected):
    assert offered(words) == expected.split()


@pytest.mark.parametrize(
    ("words", "expected"), [("lab hos", "hospitals"), ("lab screening --view tr", "tree")]
)
def test_a_shell_that_shows_help_beside_each_word_gets_them_too(offered, words, expected):
    assert expected in offered(words, "zsh")


def test_the_lessons_are_those_of_the_course_in_use_and_nothing_is_saved(
    offered, own_course, state
):
    folder = own_course(first="# T\n## S\n", second="# U\n## S\n")
    assert offered(f"lesson --course {folder} ") == ["first", "second"]
    assert not state.exists()


def test_the_script_registers_with_bash(cli):
    script = cli("completion bash")[1] + "\ncomplete -p baserate"
    assert "-F _python_argcomplete" in subprocess.check_output(["bash", "-c", script], text=True)
