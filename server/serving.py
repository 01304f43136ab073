"""The server from start to stop."""

import asyncio
import errno
import os
import signal
import ssl
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import urlsplit

from msgspec.structs import replace

from classroom.folder.class_folder import ClassFolder
from classroom.records.format1 import read_either
from classroom.served.codes import new_class_code
from classroom.served.door import Door, closing_time, only_server, read_door, write_door
from classroom.served.seats import make_server_folder, server_folder
from course.authoring.course_folder import Course
from errors import BadInput
from server import preparing, ssh, web
from server.addresses import is_loopback, reachable_at, ssh_command, web_address
from server.annex import Annex, annexes_wanted, forked
from server.annex_process import STOP_SIGNALS
from server.desks import LOST, Desks
from server.entrance import Entrance
from server.hall import Hall
from server.notices import opening_notice

T = TypeVar("T")

SAVING_SECONDS = 0.5


@dataclass(frozen=True)
class Settings:
    host: str
    ssh_port: int
    web_port: int
    code: str | None = None
    tls: ssl.SSLContext | None = None
    url: str | None = None  # Of the page, where students know it by another than its own.


async def _listening(starting: Awaitable[T], host: str, port: int, flag: str) -> T:
    try:
        return await starting
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            cause = os.strerror(error.errno)
            raise BadInput(f"Cannot use port {port}: {cause}. Give another with {flag}.") from None
        raise BadInput(f"{host} is not an address of this computer. Try --host 0.0.0.0.") from None


def _open_door(folder: ClassFolder, settings: Settings, ssh_port: int, web_port: int) -> Door:
    """Enrolment opens at the first start, or for a new code. A restart leaves it as it was."""
    old, host = read_door(folder.path), reachable_at(settings.host)[0]
    ssh_host = urlsplit(settings.url or "").hostname or host
    is_behind_proxy = settings.url and is_loopback(settings.host)  # Which passes on only the page.
    code = settings.code or old.code or new_class_code()
    door = replace(
        old,
        code=code,
        closes=old.closes if code == old.code else closing_time(),
        web=settings.url or web_address(host, web_port, settings.tls is not None),
        ssh="" if is_behind_proxy else ssh_command(ssh_host, ssh_port),
    )
    write_door(folder.path, door)
    return door


async def outcome(desks: Desks, stop: asyncio.Event) -> str:
    """What only this process holds would go with it, so it stays until told again to stop."""
    desks.review()
    if desks.names:
        desks.say("Waiting until all work is saved. To stop and LOSE it, press Ctrl+C again.")
    while desks.names and not stop.is_set():
        await asyncio.sleep(SAVING_SECONDS)
        desks.review()
    if names := ", ".join(sorted({*desks.names, *desks.lost})):
        return f"The server has stopped. {LOST.format(names=names)}"
    return "The server has stopped. All work is saved."


async def _run(
    hall: Hall, annexes: list[Annex], settings: Settings, say: Callable[[str], None]
) -> None:
    folder, host, stop = hall.entrance.folder, settings.host, asyncio.Event()
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    for annex in annexes:
        await hall.add(annex)
    key = ssh.host_key(server_folder(folder.path))
    ssh_port, web_port = settings.ssh_port, settings.web_port
    by_ssh = await _listening(ssh.listen(hall, host, ssh_port, key), host, ssh_port, "--ssh-port")
    page = web.listen(hall, host, web_port, settings.tls)
    by_web = await _listening(page, host, web_port, "--web-port")
    ports = by_ssh.get_port(), next(iter(by_web.sockets)).getsockname()[1]
    door = _open_door(folder, settings, *ports)
    say("\n".join(opening_notice(folder, door, host, key.get_fingerprint())))
    keeping_order = asyncio.create_task(hall.keep_order())
    await stop.wait()
    keeping_order.cancel()
    by_ssh.close()
    by_web.close(close_connections=False)
    await hall.close()
    await asyncio.sleep(0.1)  # For the last words to leave.
    stop.clear()
    say(await outcome(hall.desks, stop))


def serve(
    folder: ClassFolder, course: Course, settings: Settings, say: Callable[[str], None]
) -> None:
    read_either(folder)  # Any fault in the records is told now.
    folder.make_served()
    own = make_server_folder(folder.path)
    # A terminal that is paused, or has gone, must not stop the class.
    with only_server(folder.path), ThreadPoolExecutor(1) as printer:

        def tell(text: str) -> None:
            printer.submit(say, text)

        preparing.allow_enough_files()
        preparing.log_errors_in(own)
        course = preparing.without_host_paths(course)
        preparing.load_everything(course)
        hall = Hall(Entrance(folder), course, lambda news: tell(f"{time.strftime('%H:%M')} {news}"))
        with forked(annexes_wanted(), folder, course) as annexes:
            asyncio.run(_run(hall, annexes, settings, tell))
