"""Commands for a class whose students have no accounts."""

from baserate.grammar.command import Argument, Command, option, word
from plain.console import Console


class Serve(Command):
    path = "serve"
    help = "host a class for browsers and ssh, with no accounts"
    example = "stats101 --host 0.0.0.0"
    dir = word("DIR", "the class folder, which is made if there is none")
    host = Argument[str](
        "--host", "ADDRESS", "0.0.0.0 opens it to the room; else this computer", default="127.0.0.1"
    )
    ssh_port = Argument[str]("--ssh-port", "N", "else 2222", default="2222")
    web_port = Argument[str]("--web-port", "N", "else 8000", default="8000")
    code = option("--code", "CODE", "the class code; else a random one")
    certificate = option("--certificate", "FILE", "serve HTTPS with this certificate")
    key = option("--key", "FILE", "the certificate's private key")
    url = option("--url", "URL", "the page's address to show, if it has a name or a proxy")

    def run(self, console: Console) -> None:
        from baserate.commands.serving import serve

        serve(self, console)


class Codes(Command):
    path = "class codes"
    help = "new personal codes for served students, to print"
    example = "stats101 'ana silva'"
    dir = word("DIR")
    students = Argument[list[str]](
        "", "STUDENT", "else everyone on the roster who has no code yet", nargs="*"
    )

    def run(self, console: Console) -> None:
        from baserate.commands.serving import codes

        codes(self, console)


class Enrolment(Command):
    path = "class enrolment"
    help = "list the served students, or open or close the class to new ones"
    example = "stats101 close"
    dir = word("DIR")
    change = Argument[str | None]("", "open|close", nargs="?", choices=("open", "close"))

    def run(self, console: Console) -> None:
        from baserate.commands.serving import enrolment

        enrolment(self, console)


COMMANDS = (Serve, Codes, Enrolment)
