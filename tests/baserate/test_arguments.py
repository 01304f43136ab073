import pytest

from baserate.arguments import parse
from baserate.catalogue import COMMANDS
from baserate.command import option
from baserate.commands import courses
from baserate.parser import Argument, CommandParser
from errors import BadInput


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("calc classifier --data -", "input:data", "-"),
        ("calc --data - classifier", "input:data", "-"),
        ("calc classifier --data -1.csv", "input:data", "-1.csv"),
        ("calc spam --message -hello", "input:message", "-hello"),
        ("calc dice --values -1/2 -½ -2e3 --json", "input:values", ["-1/2", "-½", "-2e3"]),
        ("progress export -- --odd.jsonl", "file", "--odd.jsonl"),
        ("lesson --step tie sacks", "name", "sacks"),
    ],
)
def test_a_value_arrives_as_it_was_typed(line, name, value):
    assert parse(line.split())[2][name] == value


def test_the_words_choose_a_command_and_fill_in_its_parameters():
    run, general, arguments = parse(["course", "--learner", "list", "check"])
    assert (run, general.learner, arguments) == (courses.check.run, "list", {"dir": None})
    assert parse(["--version"])[2] == {"version": True}
    assert parse(["practice", "--topic", "ppv", "--topic", "odds"])[2]["names"] == ["ppv", "odds"]
    assert parse(["practice"])[2]["names"] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("course lst", "There is no command 'lst'. Did you mean 'list'?"),
        ("calc screening --prevalance 1", "Did you mean '--prevalence'?"),
        ("calc screening -x", "'-x' was not expected."),
        ("lab", "Name a lab, one of: events, "),
        ("course", "Give an ACTION, one of: list, "),
    ],
)
def test_a_slip_is_named_in_our_own_words(line, message):
    with pytest.raises(BadInput) as refusal:
        parse(line.split())
    assert message in str(refusal.value)


def test_a_flag_may_come_between_values_and_a_choice_is_checked():
    parser = CommandParser()
    parser.add(
        [Argument("action", {"choices": ["add", "remove"]}), Argument("names", {"nargs": "*"})]
    )
    parser.add([option("--group", "NAME", "")])
    assert parser.read(["add", "ann", "--group", "a", "bo"]).names == ["ann", "bo"]
    with pytest.raises(BadInput, match="Did you mean 'remove'"):
        parser.read(["remov"])


@pytest.mark.parametrize(
    "line", ["--plain --help", "course -h", "calc screening --help", "help lab"]
)
def test_help_has_no_colour(line, capsys, monkeypatch):
    monkeypatch.setenv("PYTHON_COLORS", "1")
    with pytest.raises(SystemExit):
        parse(line.split())
    shown = capsys.readouterr().out
    assert shown.startswith("usage: baserate")
    assert "\x1b" not in shown


@pytest.mark.parametrize("path", COMMANDS)
def test_every_command_in_the_catalogue_has_help(path, capsys):
    with pytest.raises(SystemExit):
        parse([*path.split(), "--help"])
    assert capsys.readouterr().out.startswith(f"usage: baserate {path}")
