"""The page, as one compressed response."""

import gzip
import hashlib
from http import HTTPStatus

from websockets import Headers, Request, Response

from server.notices import PRIVACY
from web.page import document


def header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


class ServedPage:
    def __init__(self, title: str) -> None:
        html, self._policy = document(title, PRIVACY)
        self._plain, self._packed = html.encode(), gzip.compress(html.encode())
        self._version = f'W/"{hashlib.sha256(self._plain).hexdigest()[:12]}"'

    def response(self, request: Request) -> Response:
        headers = Headers({"Cache-Control": "no-cache", "ETag": self._version})
        headers.update({"Vary": "Accept-Encoding", "Connection": "close"})
        if header(request, "If-None-Match") == self._version:
            return Response(HTTPStatus.NOT_MODIFIED, "Not Modified", headers)
        body = self._plain
        if "gzip" in header(request, "Accept-Encoding"):
            headers["Content-Encoding"], body = "gzip", self._packed
        headers["Content-Type"] = "text/html; charset=utf-8"
        headers["Content-Security-Policy"] = self._policy
        headers["Content-Length"] = str(len(body))
        return Response(HTTPStatus.OK, "OK", headers, body)
