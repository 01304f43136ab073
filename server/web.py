"""The way in by browser: the page, signing in and out, and the web socket."""

import asyncio
import ssl
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import unquote

import msgspec
from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from classroom.served.seats import server_folder
from server import limits
from server.addresses import is_private
from server.cookies import Cookie, SignIn, fields_of
from server.entrance import Newcomer
from server.hall import Hall
from server.limits import Refusal
from server.messages import NOT_UNDERSTOOD, Hello, understand
from server.page import ServedPage, header
from server.ssh import host_key
from server.visit import PARTING_SECONDS
from server.web_visit import Heard, WebLink, WebVisit

NEEDS_TLS = (
    "Your code would cross the internet unprotected, so this page is closed to you. Use ssh, or"
    " ask your lecturer to start the server with --certificate.\n"
)
WELCOME = (
    "This is your own code. Write it down, or take a screenshot. From now on, only this code"
    " opens your work."
)
LAPSED = "The code that this browser remembers no longer works. Ask your lecturer for a new one."


def _reply(said: dict[str, str], cookie: str = "") -> Response:
    body = msgspec.json.encode(said)
    headers = Headers({"Content-Type": "application/json", "Content-Length": str(len(body))})
    headers.update({"Connection": "close"} | ({"Set-Cookie": cookie} if cookie else {}))
    return Response(HTTPStatus.OK, "OK", headers, body)


class Porch:
    def __init__(self, hall: Hall, secure: bool) -> None:
        self.hall, self.secure, self.page = hall, secure, ServedPage(hall.course.title)
        self.cookie = Cookie(host_key(server_folder(hall.entrance.folder.path)).get_fingerprint())
        self._heard: dict[str, Heard] = {}  # By student.

    async def answer(self, caller: ServerConnection, asked: Request) -> Response | None:
        """None lets the web socket open."""
        if not (self.secure or is_private(caller.remote_address[0])):
            return caller.respond(HTTPStatus.FORBIDDEN, NEEDS_TLS)
        if asked.path.partition("?")[0] != "/":
            return caller.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        if asked.method != "POST" and not header(asked, "Upgrade"):
            return self.page.response(asked)
        origin, host = header(asked, "Origin"), header(asked, "Host")
        if origin.lower() not in (f"http://{host}".lower(), f"https://{host}".lower()):
            return caller.respond(HTTPStatus.FORBIDDEN, "Only the class's own page may connect.\n")
        if asked.method != "POST":
            return None
        # In a header, since this server takes no bodies, and a proxy logs addresses.
        form = fields_of(header(asked, "Baserate"))
        if "leave" in form:
            return self._sign_out(asked)
        return await self._sign_in(asked, form, caller.remote_address[0])

    async def _sign_in(self, asked: Request, form: dict[str, str], address: str) -> Response:
        code, said = form.get("code", ""), {}
        try:
            admitted = await self.hall.entrance.admit(form.get("name", ""), code, address)
        except Refusal as refusal:
            return _reply({"end": refusal.id, "why": str(refusal)})
        if isinstance(admitted, Newcomer):
            code, said = admitted.code, {"end": "welcome", "why": WELCOME, "code": admitted.code}
        return _reply(said, self.cookie.written(asked, SignIn(admitted.name, code), "keep" in form))

    def _sign_out(self, asked: Request) -> Response:
        """Another tab may be the one that is connected."""
        if sign_in := self.cookie.read(asked):
            visit = self.hall.visits.get(sign_in.name)
            if isinstance(visit, WebVisit) and visit.seat.opens_with(sign_in.code):
                visit.end(Refusal("code", "You have signed out."))
        return _reply({}, self.cookie.written(asked, None))

    async def _attend(self, caller: ServerConnection) -> dict[str, str]:
        """Returns the last message to the page."""
        assert caller.request
        # In the address, which saves a round trip. It holds nothing secret.
        hello = understand(unquote(caller.request.path.partition("?")[2]))
        if not isinstance(hello, Hello):
            raise Refusal("stop", NOT_UNDERSTOOD)
        if not (sign_in := self.cookie.read(caller.request)):
            return {"end": "who", "why": ""}
        try:
            seat = await self.hall.entrance.admit(*sign_in, caller.remote_address[0])
        except Refusal as refusal:
            raise Refusal("code", LAPSED) if refusal.id == "code" else refusal from None
        if isinstance(seat, Newcomer):
            raise Refusal("code", LAPSED)
        self.hall.lobby.leave(caller)
        heard = self._heard.get(seat.name)
        if not heard or heard.tab != hello.tab:
            heard = self._heard[seat.name] = Heard(hello.tab)
        raise await self.hall.host(seat, WebLink(caller, hello, heard, sign_in.code), hello.zone)

    async def converse(self, caller: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            try:
                last = await self._attend(caller)
            except Refusal as refusal:
                last = {"end": refusal.id, "why": str(refusal)}
            async with asyncio.timeout(PARTING_SECONDS):
                await caller.send(msgspec.json.encode(last), text=True)
                await caller.close()
        caller.transport.abort()


async def listen(hall: Hall, host: str, port: int, tls: ssl.SSLContext | None) -> Server:
    class Caller(ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            hall.lobby.enter(self, self.transport.abort)

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            hall.lobby.leave(self)

    porch = Porch(hall, tls is not None)
    # A frame is much like the one before it, so the server's window must hold a whole one.
    deflate = ServerPerMessageDeflateFactory(
        server_max_window_bits=14, client_max_window_bits=12, compress_settings={"memLevel": 5}
    )
    return await serve(
        porch.converse,
        host,
        port,
        ssl=tls,
        create_connection=Caller,
        process_request=porch.answer,
        extensions=[deflate],
        server_header=None,
        backlog=limits.MOST_IN_LOBBY,
        max_size=limits.MOST_MESSAGE_BYTES,
        max_queue=4,
        open_timeout=limits.HELLO_SECONDS,
        ping_interval=limits.KEEPALIVE_SECONDS,
        ping_timeout=2 * limits.KEEPALIVE_SECONDS,
    )
