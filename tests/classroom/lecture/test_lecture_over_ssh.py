"""A lecture with real accounts, over a real sshd."""

import psutil

from bench.server import obstacle, teaching_server
from classroom.lecture.slide import LIFE_SECONDS
from tests.support.accounts import WITH_ACCOUNTS

pytestmark = WITH_ACCOUNTS


def test_only_the_presenter_opens_and_closes_a_poll():
    assert obstacle() == ""
    with teaching_server(students=2) as server:
        folder, (student, _) = server.home(server.lecturer) / "class", server.students
        server.run(server.lecturer, f"umask 077; baserate class new {folder}")
        for each in server.students:
            server.run(each, f"baserate class join {folder}")
        present = f"baserate present start --step sensitive --class {folder}"
        with (
            server.terminal(server.lecturer, f"sh -c 'umask 077; exec {present}'") as slides,
            server.terminal(student, "baserate") as screen,
        ):
            slides.wait_for("0 of 0 answered")
            screen.wait_for("go to class")
            screen.send("g")
            screen.wait_for("The class is voting")
            screen.send("text:2\r")
            slides.wait_for("1 of 1 answered")
            for attempt in (
                present,
                f"echo x > {folder}/live/now.json",
                f"rm -f {folder}/live/now.json",
                f"touch {folder}/live/now.json",
                f"mv {folder}/live {folder}/gone",
            ):
                assert server.run(student, attempt).returncode != 0, attempt
            screen.wait_for("You voted: False")
            assert "Right" not in screen.text
            (presenter,) = (
                process
                for process in psutil.process_iter(["username", "cmdline"])
                if process.info["username"] == server.lecturer
                and "present" in (process.info["cmdline"] or [])  # A zombie has none.
            )
            presenter.kill()
            screen.wait_for("Right.", timeout=LIFE_SECONDS + 10)
            assert (folder / "live" / "now.json").exists()
        late = server.run(server.students[1], "baserate", "g\n")
        assert "Nothing is being presented" in late.stdout
