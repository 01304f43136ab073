"""A student who talks to the class server as the page does, with no browser."""

import asyncio
import json
import re
from contextlib import suppress
from html import unescape
from urllib.parse import quote, urlencode, urlsplit
from uuid import uuid4

from websockets.asyncio.client import connect

from bench.served_class import CLASS_CODE

BLOCK_ENDS = re.compile(r"</(?:p|div|h\d|li|tr|td|th|button|label|text|small|b|dt|dd|span)>")


class Ended(Exception):
    """With the server's last message."""

    @property
    def last(self):
        return self.args[0]


async def post(url, form, cookie="", ssl=None, origin=None):
    """The status line and headers, and then the body."""
    place = urlsplit(url)
    reader, writer = await asyncio.open_connection(place.hostname, place.port, ssl=ssl)
    headers = {"Host": place.netloc, "Origin": origin or url, "Baserate": urlencode(form)}
    lines = (f"{name}: {value}\r\n" for name, value in (headers | {"Cookie": cookie}).items())
    writer.write(f"POST / HTTP/1.1\r\n{''.join(lines)}\r\n".encode())
    head, _, body = (await reader.read()).decode().partition("\r\n\r\n")
    writer.close()
    return head, body


class WebStudent:
    def __init__(self, server, name, code=CLASS_CODE):
        self.server, self.name, self.code = server, name, code
        self.tab, self.count, self.cookie = uuid4().hex, 0, ""

    async def __aenter__(self):
        return await self.enter()

    async def __aexit__(self, *_):
        await self.socket.close()

    async def sign_in(self, ssl=None):
        """A newcomer takes their own code."""
        head, body = await post(self.server.url, {"name": self.name, "code": self.code}, ssl=ssl)
        if (reply := json.loads(body)).get("end", "welcome") != "welcome":
            raise Ended(reply)
        self.code = reply.get("code", self.code)
        self.cookie = re.search("Set-Cookie: (.*?);", head)[1]

    async def knock(self, **options):
        url = self.server.url
        options = {"origin": url, "proxy": None, "open_timeout": 60, "max_queue": None} | options
        headers = {"Cookie": self.cookie}
        hello = quote(json.dumps(["hello", self.tab, 390, False]))
        address = f"{url.replace('http', 'ws', 1)}/?{hello}"
        self.socket = await connect(address, additional_headers=headers, **options)
        self.pieces, self.key, self.heard = [], "", 0

    async def enter(self, **options):
        await self.sign_in(options.get("ssl"))
        await self.knock(**options)
        await self.hear()
        return self

    async def hear(self):
        if "end" in (frame := json.loads(await self.socket.recv())):
            await self.socket.close()
            raise Ended(frame)
        for at, count, text in frame["patches"]:
            self.pieces[at : at + count] = text.split("<")
        self.key, self.heard = frame["key"], frame["heard"]

    @property
    def html(self):
        return "<".join(self.pieces)

    @property
    def text(self):
        return " ".join(unescape(re.sub("<.*?>", "", BLOCK_ENDS.sub(" ", self.html))).split())

    async def see(self, text, timeout=10):
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while text not in self.text:
                    await self.hear()
                return
        raise TimeoutError(f"{text!r} never appeared; the page was:\n{self.text}")

    async def ending(self):
        try:
            while True:
                await self.hear()
        except Ended as ended:
            return ended.last

    async def send(self, control, value=""):
        self.count += 1
        await self.socket.send(json.dumps(["act", self.count, self.key, control, str(value)]))

    async def act(self, control, value="", then=""):
        await self.send(control, value)
        while self.heard < self.count:
            await self.hear()
        await self.see(then)

    async def do(self, *controls, then=""):
        for control in controls:
            assert f'name="{control}"' in self.html, f"No {control} in: {self.text}"
            await self.act(control)
        await self.see(then)

    async def tap(self, text, then=""):
        await self.see(text)
        buttons = re.findall(r'<button[^>]* name="(.*?)"(.*?)</button>', self.html)
        await self.act(unescape(next(name for name, words in buttons if text in words)), then=then)
