"""Keeps the console to the person who started it.

The token is the first part of every path. A cookie would also be sent to other servers on this host.
"""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # the browser's cache would outlive an erasure
}


class Guard:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        # Any other name is a site that has pointed itself at this machine. A tunnel may change the port.
        if host.partition(":")[0] not in ("127.0.0.1", "localhost"):
            return "The console answers only at its loopback address."
        is_own = headers.get("origin") == f"http://{host}"
        needs_origin = "origin" in headers or scope["method"] not in ("GET", "HEAD")
        if headers.get("sec-fetch-site", "none") not in ("none", "same-origin") or (
            needs_origin and not is_own
        ):
            return "Requests from other sites are refused. Paste the address into the address bar."
        given = scope["path"].removeprefix("/").partition("/")[0]
        if not compare_digest(given.encode(), self._token.encode()):
            return "Open the address that `decant console` printed."
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "http":
            refusal = self._refusal(scope)
            await (PlainTextResponse(refusal, 403) if refusal else self._app)(scope, receive, send_guarded)
