"""A throwaway teaching server: Unix accounts that share one group, and an sshd on 127.0.0.1."""

import compileall
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from bench.terminal import Terminal

SSHD = "/usr/sbin/sshd"
ROOT = Path(__file__).parent.parent
PACKAGES = [path.parent.name for path in ROOT.glob("*/__init__.py")]


def _public(path: Path) -> bool:
    return path.exists() and all(each.stat().st_mode & 0o001 for each in path.resolve().parents)


def _python() -> Path | None:
    """One that other accounts can run, and that suits the packages installed here."""
    system = Path("/usr/bin/python{}.{}".format(*sys.version_info))
    return next(filter(_public, (Path(sys.executable).resolve(), system)), None)


def obstacle() -> str:
    """Why no server can be set up here, if none can."""
    if os.geteuid() != 0:
        return "making Unix accounts needs root"
    if not (Path(SSHD).exists() and shutil.which("ssh")):
        return "OpenSSH is not installed"
    return "" if _python() else "other accounts cannot run this Python"


@dataclass
class Server:
    folder: Path
    port: int
    lecturer: str
    students: list[str]

    def ssh(self, account: str, *options: str) -> list[str]:
        known = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR")
        options = (*options, *(f"-o{each}" for each in (*known, "BatchMode=yes", "SendEnv=LANG")))
        key = str(self.folder / "client")
        return ["ssh", "-F/dev/null", "-i", key, f"-p{self.port}", *options, f"{account}@127.0.0.1"]

    def run(self, account: str, command: str, typed: str = "") -> subprocess.CompletedProcess[str]:
        line = [*self.ssh(account), command]
        return subprocess.run(line, input=typed, text=True, capture_output=True, timeout=60)

    def terminal(self, account: str, command: str, size: str = "80x24") -> Terminal:
        return Terminal([*self.ssh(account, "-tt"), f"exec {command}"], size)

    @property
    def baseline(self) -> str:
        return f"python {self.folder}/stock_lab.py"

    def home(self, account: str) -> Path:
        return self.folder / "home" / account


def _install(folder: Path) -> None:
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / "app" / package)
    compileall.compile_dir(folder / "app", quiet=1)
    libraries = Path(str(metadata.distribution("textual").locate_file("")))
    if not _public(libraries):
        libraries = Path(shutil.copytree(libraries, folder / "libraries"))
    (folder / "bin").mkdir()
    path = shlex.quote(f"{folder / 'app'}:{libraries}")
    for name, flags in (("python", ""), ("baserate", "-P -m baserate")):
        script = folder / "bin" / name
        script.write_text(f'#!/bin/sh\nPYTHONPATH={path} exec {_python()} {flags} "$@"\n')
        script.chmod(0o755)
    shutil.copy(ROOT / "bench" / "stock_lab.py", folder)
    subprocess.run(["chmod", "-R", "a+rX", folder], check=True)


def documented(language: str) -> list[str]:
    """The blocks that the manual tells an administrator to use."""
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs" / "server.md").read_text())


def _start_sshd(folder: Path, accounts: list[str]) -> tuple[subprocess.Popen[bytes], int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    for key in ("host", "client"):
        subprocess.run(["ssh-keygen", "-qted25519", "-N", "", "-f", folder / key], check=True)
    (folder / "client.pub").chmod(0o644)
    (folder / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host\nPidFile none\n"
        f"AuthorizedKeysFile {folder}/client.pub\nStrictModes no\nPasswordAuthentication no\n"
        f"AllowUsers {' '.join(accounts)}\n{documented('text')[0]}"
        f"KexAlgorithms curve25519-sha256\nSetEnv PATH={folder}/bin:/usr/bin:/bin\n"
    )
    Path("/run/sshd").mkdir(exist_ok=True)
    sshd = subprocess.Popen([SSHD, "-D", "-f", folder / "sshd_config", "-E", folder / "log"])
    for _ in range(200):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.05)
    return sshd, port


@contextmanager
def teaching_server(students: int):
    group = f"br{os.urandom(3).hex()}"
    accounts = [f"{group}t", *(f"{group}s{n:02}" for n in range(students))]
    with ExitStack() as undo:
        folder = Path(undo.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        (folder / "home").mkdir()
        _install(folder)
        subprocess.run(["groupadd", group], check=True)
        undo.callback(subprocess.run, ["groupdel", group])
        for account in accounts:
            home = folder / "home" / account
            add = ["useradd", "-M", "-d", home, "-g", group, "-p*", "-s/bin/sh", account]
            subprocess.run(add, check=True)
            undo.callback(subprocess.run, ["userdel", "-f", account], capture_output=True)
            home.mkdir()
            home.chmod(0o755)  # The worst case: everyone may look into everyone's home.
            shutil.chown(home, account, group)
        sshd, port = _start_sshd(folder, accounts)
        undo.callback(sshd.wait)
        undo.callback(sshd.terminate)
        yield Server(folder, port, accounts[0], accounts[1:])
