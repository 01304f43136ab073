"""Every command with its arguments and help, one module for each family.

All of them are read at every start, so each command imports its work only when it runs.
"""

from baserate.grammar import classes, courses, labs, presenting, serving, study, system
from baserate.grammar.command import Command

FAMILIES = (study, labs, presenting, courses, classes, serving, system)
COMMANDS: list[type[Command]] = [each for family in FAMILIES for each in family.COMMANDS]
