"""The page's web server. A tab acts by POST, and is sent its view over a WebSocket."""

import asyncio
import contextlib
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from importlib.resources import files
from typing import Any

import fontpkg  # type: ignore[import-untyped]
from aiohttp import web
from aiohttp.typedefs import Handler
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Channel

from bot.demo import views
from bot.demo.commands import Commands, File
from bot.demo.world import World
from rendering.words import Words
from rules import Refusal

HOST = "127.0.0.1"
UPLOAD_MEGABYTES = 10  # Discord's limit.
FONTS = {"text": "Nunito", "title": "Lilita One"}
# Not left to `mimetypes`, which Windows lets any program redefine.
CONTENT_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server:
    def __init__(
        self, world: World, commands: Commands, welcome: Callable[[Words], Awaitable[None]]
    ) -> None:
        self._world = world
        self._commands = commands
        self._welcome = welcome  # Called whenever a tab connects.
        self._views = views.Views(world)
        self._sockets: set[web.WebSocketResponse] = set()

    @contextlib.asynccontextmanager
    async def listening(self, port: int) -> AsyncIterator[str]:
        """Serves the page, and yields its address."""
        app = web.Application(middlewares=[_own_page_only], client_max_size=UPLOAD_MEGABYTES << 20)
        app.add_routes(
            [
                web.get("/view", self._stream),
                web.get("/catalogue", self._catalogue),
                web.post("/{action:send|press|submit|dismiss}", self._act),
                web.get("/attachments/{path:.+}", self._attachment),
                web.get("/emojis/{id}", self._emoji),
                web.get("/fonts/{name:text|title}", _font),
                web.get(r"/{name:([a-z]+\.(html|css|js|svg))?}", _page_file),
            ]
        )
        app.on_shutdown.append(self._close_sockets)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, port).start()
            yield f"http://{HOST}:{runner.addresses[0][1]}/"
        finally:
            await runner.cleanup()

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    def _player_and_channel(self, asked: Mapping[str, str]) -> tuple[int, Channel]:
        """A tab may remember a thread of an earlier run, or another player's direct messages."""
        world = self._world
        player = next((p for p in world.players if str(p) == asked.get("player")), world.manager)
        if asked.get("channel") in [str(direct.id) for direct in world.direct.values()]:
            return player, world.direct[player]
        known = (c for c in world.channels_of(player) if str(c.id) == asked.get("channel"))
        return player, next(known, world.channels[0])

    async def _catalogue(self, request: web.Request) -> web.Response:
        return web.json_response(views.catalogue(self._commands, _words(request)))

    async def _stream(self, request: web.Request) -> web.WebSocketResponse:
        """A socket follows one player in one channel. To go elsewhere, a tab opens another."""
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        await self._welcome(_words(request))
        self._sockets.add(socket)
        pushing = asyncio.create_task(self._push(socket, request))
        try:
            async for _ in socket:
                pass
        finally:
            pushing.cancel()
            self._sockets.remove(socket)
        return socket

    async def _push(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        (player, channel), shown = self._player_and_channel(request.query), None
        with contextlib.suppress(ConnectionError):
            while True:
                self._views.mark_read(player, channel)
                changed = self._world.changed
                if (view := self._views.of(player, channel, _words(request))) != shown:
                    await socket.send_json(shown := view)
                await changed.wait()

    async def _act(self, request: web.Request) -> web.Response:
        """Runs what the tab asks for, and answers a refusal with the text to show."""
        say = _words(request)
        try:
            answer = await self._do(request, say)
        except Refusal as refusal:
            return web.json_response({"refusal": say(refusal.reason, **refusal.details)})
        except (KeyError, ValueError):
            raise web.HTTPBadRequest from None
        return web.json_response(answer)

    async def _do(self, request: web.Request, say: Words) -> views.Json:
        world, (player, channel) = self._world, self._player_and_channel(request.query)
        try:
            form = await request.post()
        except web.HTTPRequestEntityTooLarge:
            raise Refusal("demo-too-big", most=UPLOAD_MEGABYTES) from None
        if request.match_info["action"] == "dismiss":
            world.dismiss(player, channel, int(str(form["message"])))
        elif request.match_info["action"] == "press":
            message, control = int(str(form["message"])), str(form["control"])
            values = [str(value) for value in form.getall("value", [])]
            press = await world.press(player, channel, say.locale, message, control, values)
            if press.modal:
                return {"form": press.modal | {"openedBy": str(press.id)}}
        elif request.match_info["action"] == "submit":
            filled = {name: [str(v) for v in form.getall(name) if v] for name in form}
            await world.submit(player, say.locale, int(str(form["opened-by"])), filled)
        elif (line := str(form["line"]).strip()).startswith("/"):
            invocation = self._commands.read(line, say, _form_options(form))
            await world.run(player, channel, say.locale, invocation)
        elif line:
            world.chat(player, channel, line)
        return {}

    async def _attachment(self, request: web.Request) -> web.Response:
        if (content := self._world.backend.cdn.get(CDN_BASE + request.path)) is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(request.path)[0]
        is_picture = kind in ("image/png", "image/gif", "image/webp")
        return web.Response(
            body=content,
            content_type=kind if is_picture else "application/octet-stream",
            headers={"Cache-Control": "max-age=3600"},  # An address is never used again.
        )

    async def _emoji(self, request: web.Request) -> web.Response:
        if not (image := self._world.wire.emoji_files.get(request.match_info["id"])):
            raise web.HTTPNotFound
        headers = {"Cache-Control": "max-age=3600"}
        return web.Response(body=image, content_type="image/png", headers=headers)


def _words(request: web.Request) -> Words:
    return Words(request.query.get("locale", "en"))


def _form_options(form: Mapping[str, Any]) -> dict[str, str | File]:
    """Reads the options of a command's form, and skips those left blank."""
    filled: dict[str, str | File] = {}
    for name, value in form.items():
        if isinstance(value, web.FileField):
            filled[name] = File(value.filename, value.file.read())
        elif value and name != "line":
            filled[name] = str(value)
    return filled


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Other sites can reach loopback through the browser, by its address or a name of theirs."""
    is_local = request.host.partition(":")[0] in (HOST, "localhost")
    origin = f"http://{request.host}"
    if not is_local or request.headers.get("Origin", origin) != origin:
        raise web.HTTPForbidden(text="The demo answers only its own page, on this machine.")
    response = await handler(request)
    response.headers.update(HEADERS)
    return response


async def _font(request: web.Request) -> web.FileResponse:
    return web.FileResponse(fontpkg.path(FONTS[request.match_info["name"]]))


async def _page_file(request: web.Request) -> web.Response:
    file = files("data").joinpath("demo", request.match_info["name"] or "index.html")
    if not file.is_file():
        raise web.HTTPNotFound
    kind = CONTENT_TYPES[file.name.partition(".")[2]]
    return web.Response(text=file.read_text(encoding="utf-8"), content_type=kind)
