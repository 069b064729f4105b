"""Serves the console's pages on loopback."""

import socket
from collections.abc import Awaitable, Callable
from secrets import token_urlsafe
from urllib.parse import parse_qsl

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from decant.errors import BusyError, DecantError
from decant.home import Home

from ..output import console
from . import deciding, labelling, reading
from .guard import Guard
from .site import Site

Page = Callable[[Site, QueryParams], Response]
ROUTES: tuple[tuple[str, str, Page], ...] = (
    ("GET", "/", reading.queue),
    ("GET", "/search", reading.search),
    ("GET", "/why", reading.why),
    ("GET", "/log", reading.log),
    ("POST", "/preview", deciding.preview),
    ("POST", "/decide", deciding.decide),
    ("GET", "/label", labelling.sample),
    ("POST", "/label", labelling.label),
)


def _endpoint(site: Site, page: Page) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        form = parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True)
        fields = QueryParams(form) if request.method == "POST" else request.query_params
        try:
            return await run_in_threadpool(page, site, fields)
        except (DecantError, OSError) as error:
            return site.page("error", 409 if isinstance(error, BusyError) else 400, message=str(error))

    return endpoint


def build_app(home: Home, token: str, reviewer: str) -> ASGIApp:
    site = Site(home, f"/{token}", reviewer)
    routes = [Route(path, _endpoint(site, page), methods=[method]) for method, path, page in ROUTES]
    files = Mount("/static", StaticFiles(packages=[(__package__ or "", "static")]))
    return Guard(Starlette(routes=[Mount(site.root, routes=[*routes, files])]), token)


def serve(home: Home, port: int, reviewer: str) -> None:
    token = token_urlsafe(24)
    app = build_app(home, token, reviewer)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise DecantError(f"port {port}: {error.strerror}; choose another with --port") from error
    console.print(f"The console is at http://127.0.0.1:{listener.getsockname()[1]}/{token}/", soft_wrap=True)
    console.print("Whoever has this address can read and change the memory. Ctrl+C stops it.", soft_wrap=True)
    config = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none", proxy_headers=False)
    uvicorn.Server(config).run([listener])
