"""The page, as one compressed response. It loads nothing else, from here or from anywhere."""

import base64
import gzip
import hashlib
import html
from http import HTTPStatus
from pathlib import Path
from string import Template

from websockets import Headers, Request, Response

from server.notices import PRIVACY

SCRIPTS = ("glyphs.js", "screen.js", "dock.js", "pointing.js", "session.js")


def header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def _source(*names: str) -> str:
    """Without indents and lines of comment, which are a fifth of what would be sent."""
    texts = (Path(__file__).with_name(name).read_text("utf-8") for name in names)
    lines = (line.strip() for text in texts for line in text.splitlines())
    return "\n".join(line for line in lines if line and not line.startswith(("//", "/*")))


def _hash(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


class Page:
    def __init__(self, title: str) -> None:
        style, script = _source("page.css"), _source(*SCRIPTS)
        template = Template(_source("page.html"))
        text = template.substitute(
            title=html.escape(title), privacy=html.escape(PRIVACY), style=style, script=script
        )
        self._plain, self._packed = text.encode(), gzip.compress(text.encode())
        self._headers = {
            "Content-Type": "text/html; charset=utf-8",
            "Content-Security-Policy": (
                f"default-src 'none'; script-src 'sha256-{_hash(script)}';"
                f" style-src 'sha256-{_hash(style)}'; connect-src 'self' ws: wss:; img-src data:;"
                " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
            ),
            "Cache-Control": "no-cache",
            "ETag": f'W/"{_hash(text)[:16]}"',
            "Vary": "Accept-Encoding",
            "Connection": "close",
        }

    def response(self, request: Request) -> Response:
        headers, status, body = Headers(self._headers), HTTPStatus.OK, self._plain
        if header(request, "If-None-Match") == headers["ETag"]:
            return Response(HTTPStatus.NOT_MODIFIED, "Not Modified", headers)
        if "gzip" in header(request, "Accept-Encoding"):
            headers["Content-Encoding"], body = "gzip", self._packed
        headers["Content-Length"] = str(len(body))
        return Response(status, status.phrase, headers, body)
