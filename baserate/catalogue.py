"""The list of commands. It is kept apart so that a start loads only the one that is run."""

from importlib import import_module
from typing import NamedTuple

from baserate.command import Command


class CommandListing(NamedTuple):
    place: str  # A module of baserate/commands, and a name in it.
    summary: str


# In the order of the help.
COMMANDS = {
    "": CommandListing("home.home", "A course in probability and Bayes' theorem."),
    "lesson": CommandListing("study.lesson", "take a lesson"),
    "practice": CommandListing("practice.practice", "fresh problems that adapt to you"),
    "exam": CommandListing("practice.exam", "a timed mock exam, marked at the end"),
    "progress": CommandListing("study.progress", "what you have done and learnt"),
    "progress export": CommandListing(
        "hand_in.export", "write your answers to a file for your lecturer"
    ),
    "progress reset": CommandListing("study.reset", "start afresh, keeping a copy"),
    "lab": CommandListing("labs.lab", "open a lab"),
    "calc": CommandListing("labs.calc", "print a lab's result with its working"),
    "present": CommandListing("presenting.present", "show lessons as slides"),
    "notes": CommandListing("presenting.notes", "follow the slides with the teaching notes"),
    "formulas": CommandListing("courses.formulas", "print the formula sheet"),
    "course": CommandListing("courses.group", "list, write, check and print courses"),
    "course list": CommandListing("courses.listing", "list the lessons"),
    "course new": CommandListing("courses.new", "write a small course to start from"),
    "course copy": CommandListing("courses.copy", "copy built-in lessons, to edit them"),
    "course check": CommandListing("courses.check", "report every fault in a course"),
    "course handout": CommandListing("courses.handout", "print a lesson as a worksheet"),
    "class": CommandListing("classes.group", "run or join a class on this server"),
    "class new": CommandListing("classes.new", "make a class folder"),
    "class join": CommandListing("hand_in.join", "share your answers with a class"),
    "class leave": CommandListing("hand_in.leave", "stop sharing with one class, or with all"),
    "class roster": CommandListing(
        "roster.roster", "say who is in the class, from a CSV file or workbook"
    ),
    "class match": CommandListing("students.match", "say who on the roster a student is"),
    "class assign": CommandListing("homework.assign", "set homework, or change its date"),
    "class extend": CommandListing("homework.extend", "give some students a later due date"),
    "class mark": CommandListing("homework.mark", "give a student a score by hand, or excuse them"),
    "class report": CommandListing(
        "reports.report", "see what a class understood, and who did their homework"
    ),
    "class grades": CommandListing(
        "reports.grades", "write the homework scores for Moodle or Canvas"
    ),
    "class staff": CommandListing("classes.staff", "let an assistant present and read reports"),
    "class shared": CommandListing(
        "classes.shared", "give a vote to each student on a shared login"
    ),
    "class remove": CommandListing(
        "students.remove", "set a student's work aside, deleting nothing"
    ),
    "class erase": CommandListing("students.erase", "delete all that a class holds on a student"),
    "class course": CommandListing("class_course.course", "move a running class to another course"),
    "class archive": CommandListing("reports.archive", "keep a term in one file"),
    "class codes": CommandListing(
        "codes.codes", "new personal codes for served students, to print"
    ),
    "class enrolment": CommandListing(
        "serving.enrolment", "list the served students, or open or close the class to new ones"
    ),
    "serve": CommandListing("serving.serve", "host a class for browsers and ssh, with no accounts"),
    "doctor": CommandListing("doctor.doctor", "check this set-up, and say how to mend it"),
    "completion": CommandListing(
        "shells.completion", "print the script that makes Tab work in a shell"
    ),
}


def load_command(path: str) -> Command:
    module, name = COMMANDS[path].place.split(".")
    command: Command = getattr(import_module(f"baserate.commands.{module}"), name)
    return command


def commands_under(path: str) -> dict[str, str]:
    """The path of each, by the word that leads to it.

    >>> commands_under("progress")
    {'export': 'progress export', 'reset': 'progress reset'}
    """
    parted = ((each.rpartition(" "), each) for each in COMMANDS if each)
    return {name: each for (parent, _, name), each in parted if parent == path}
