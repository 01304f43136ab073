"""The way in by SSH: one terminal with the course in it, and nothing else that SSH can do."""

import asyncio
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

import asyncssh

from classroom.folder.files import replace_file
from classroom.served.seats import Seat
from server import limits
from server.entrance import Newcomer
from server.hall import Hall
from server.limits import Refusal
from server.ssh_terminal import Process, SshTerminal
from server.visit import PARTING_SECONDS

BANNER_COLUMNS = 72  # The size of the window is not known yet.
PROMPT = "Your own code, or else the class code: "


def host_key(folder: Path) -> asyncssh.SSHKey:
    if not (path := folder / "host_key").exists():
        replace_file(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key(), 0o600)
    return asyncssh.read_private_key(path)


class _Caller(asyncssh.SSHServer):
    """One connection. What is not allowed here, such as forwarding, asyncssh refuses."""

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._name: str | None = None
        self._attempts = 0
        self._by_code: Seat | Newcomer | None = None
        self._by_key: Seat | None = None
        self._first_key = ""
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.hall.lobby.enter(self, conn.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self.hall.lobby.leave(self)

    def _count_attempt(self, username: str) -> None:
        """A connection keeps to one name, so whatever it proves is about that name."""
        self._name = username if self._name is None else self._name
        self._attempts += 1
        if username != self._name or self._attempts > limits.MOST_ATTEMPTS:
            raise asyncssh.PermissionDenied("Too many attempts")

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._count_attempt(username)
        self._first_key = self._first_key or key.get_fingerprint()
        self._by_key = self.hall.entrance.seat_of_key(username, key.get_fingerprint())
        return self._by_key is not None

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._count_attempt(username)
        address = self.connection.get_extra_info("peername")[0]
        try:
            self._by_code = await self.hall.entrance.admit(username, password, address)
        except Refusal as refusal:
            lines = textwrap.wrap(str(refusal), BANNER_COLUMNS)
            self.connection.send_auth_banner("".join(f"{line}\r\n" for line in lines))
            return False
        return True

    def kbdint_auth_supported(self) -> bool:
        """The same as a password, but the prompt can say what is wanted."""
        return True

    def get_kbdint_challenge(
        self, username: str, lang: str, submethods: str
    ) -> tuple[str, str, str, list[tuple[str, bool]]]:
        return "", "", "en", [(PROMPT, False)]

    async def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return await self.validate_password(username, "".join(responses))

    def session_requested(self) -> Process | Literal[False]:
        if self._has_session:
            return False
        self._has_session = True
        return Process(self._converse, sftp_factory=None, sftp_version=0, allow_scp=False)

    async def _converse(self, process: Process) -> None:
        terminal, admitted = SshTerminal(process), self._by_code or self._by_key
        assert admitted
        try:
            terminal.check()
            seat = await self._settle_in(terminal, admitted)
            self.hall.lobby.leave(self)
            parting = await self.hall.host(seat, terminal.link(), process.env.get("TZ", ""))
        except Refusal as refusal:
            parting = refusal
        terminal.say(f"\n{parting}")
        # A link that has dropped would never leave the lobby again.
        if terminal.has_pty and parting.id != "quit" and not self.connection.is_closed():
            self.hall.lobby.enter(self, self.connection.abort)
            await self.hall.let_read(terminal.dismissed())
        process.exit(0 if parting.id == "quit" else 1)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.connection.wait_closed(), PARTING_SECONDS)
        self.connection.abort()

    async def _settle_in(self, terminal: SshTerminal, admitted: Seat | Newcomer) -> Seat:
        entrance = self.hall.entrance
        key = self._first_key if self._by_code else ""
        is_new = not entrance.seats.work_folder(admitted.name).exists()
        remember = await terminal.welcome(admitted, is_new, offers_key=bool(key))
        if isinstance(admitted, Newcomer):
            admitted = await entrance.admit(*admitted, address="")
        assert isinstance(admitted, Seat)
        entrance.check(admitted)
        return entrance.seats.remember_key(admitted, key) if remember else admitted


async def listen(hall: Hall, host: str, port: int, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    return await asyncssh.create_server(
        partial(_Caller, hall),
        host,
        port,
        server_host_keys=[key],
        config=None,
        backlog=limits.MOST_IN_LOBBY,
        max_startups=None,  # The lobby sees to that.
        login_timeout=limits.LOGIN_SECONDS,
        keepalive_interval=limits.KEEPALIVE_SECONDS,
        agent_forwarding=False,
        gss_host=None,
        compression_algs=None,
        line_editor=False,
        encoding=None,
    )
