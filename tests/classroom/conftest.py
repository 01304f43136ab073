import getpass

import pytest


@pytest.fixture
def folder(cli, tmp_path):
    """A class whose students all share the login that runs the tests."""
    assert cli(["class", "new", tmp_path / "class"])[0] == 0
    assert cli(["class", "shared", tmp_path / "class", getpass.getuser()])[0] == 0
    return tmp_path / "class"


@pytest.fixture
def attend(cli, folder):
    def attend(name, lesson, typed):
        assert cli(["class", "join", folder, "--learner", name])[0] == 0
        cli(f"lesson {lesson} --learner {name}", typed)

    return attend
