"""The demo's server, as a tab uses it, and `tablee demo` as a process."""

import asyncio
import contextlib
import gzip
import signal
import socket
from itertools import count

import aiohttp
import pytest
from simcord.components import walk_components

from bot.demo.commands import Commands, File
from bot.demo.running import run_demo
from bot.demo.world import World
from bot.process import CannotRun
from bot.store import Store
from bot.workers import Workers
from rendering.words import Words
from rules import Refusal
from tests.bot.demo_process import address, demo_process
from tests.emojis import drawn_once
from tests.released.freeze import HERE

EN = Words("en")
ALICE, BRUNO, CHLOE, DAVID = map(str, World().players)
GAMES, LOUNGE = (str(channel.id) for channel in World().channels)
DIRECT = str(World().direct[int(ALICE)].id)


class Tab:
    def __init__(self, web, place, stream):
        self.web, self.place, self.stream = web, place, stream
        self.view = None

    async def until(self, holds):
        """What `holds` gives for the first view that it is true of."""
        async with asyncio.timeout(30):
            while not (self.view and (found := holds(self.view))):
                self.view = await self.stream.receive_json()
        return found

    async def board(self):
        return await self.until(lambda view: next(filter(moves, view["messages"]), None))

    async def post(self, action, **fields):
        async with self.web.post(action, params=self.place, data=fields) as response:
            return (await response.json()).get("refusal")

    async def press(self, message, control):
        return await self.post("press", message=message["id"], control=control)


def controls(message):
    parts = walk_components(message["components"])
    return [p["custom_id"] for p in parts if "custom_id" in p and not p.get("disabled")]


def moves(message):
    return [control for control in controls(message) if control.startswith("play:")]


def alt(message):
    [gallery] = (part for part in walk_components(message["components"]) if "items" in part)
    return gallery["items"][0]["description"]


def control(message, payload):
    return next(control for control in controls(message) if control.endswith(f":{payload}"))


@pytest.fixture
def demo(monkeypatch, caplog):
    monkeypatch.setattr("bot.tables.opening.new_seed", count(1).__next__)
    monkeypatch.setattr("bot.demo.opening.OPENING_GAME", "/affames start 2")
    monkeypatch.setattr("bot.demo.running.draw_emojis", drawn_once)

    @contextlib.asynccontextmanager
    async def running(database=None):
        url = asyncio.Future()
        task = asyncio.create_task(run_demo(EN, 0, database, url.set_result))
        await asyncio.wait([url, task], return_when=asyncio.FIRST_COMPLETED)
        try:
            async with aiohttp.ClientSession(url.result() if url.done() else task.result()) as web:

                async def open_tab(player=ALICE, channel=GAMES, locale="en"):
                    place = {"player": player, "channel": channel, "locale": locale}
                    return Tab(web, place, await web.ws_connect("view", params=place))

                open_tab.web = web
                yield open_tab
        finally:
            task.cancel()
            await asyncio.wait([task])
        assert [record for record in caplog.records if record.levelname == "ERROR"] == []

    return running


async def test_two_presses_at_once_both_count_and_one_whose_id_has_gone_is_dropped(demo):
    async with demo() as open_tab:
        tab, bruno = await open_tab(), await open_tab(BRUNO)
        board = await tab.board()
        passing = control(board, "pass")
        await asyncio.gather(tab.press(board, passing), bruno.press(board, passing))
        await tab.until(lambda view: all(passing not in controls(m) for m in view["messages"]))

        assert await tab.press(board, passing) == EN("demo-dropped")


async def test_a_bot_that_does_not_answer_in_time_is_reported(demo, monkeypatch):
    async with demo() as open_tab:
        tab = await open_tab()
        await tab.board()
        monkeypatch.setattr("bot.demo.world.ANSWER_SECONDS", 0.05)
        monkeypatch.setattr("cogs.router.Router.answer", lambda *_: asyncio.sleep(0))

        assert await tab.post("send", line="/table help") == EN("demo-no-answer")


async def test_a_press_does_not_wait_for_someone_elses_slow_request(demo, monkeypatch):
    monkeypatch.setattr(Workers, "run", lambda *_, **__: asyncio.Event().wait())
    monkeypatch.setattr("bot.app.PRESSES_GRACE", 0)
    async with demo() as open_tab:
        alice, bruno = await open_tab(), await open_tab(BRUNO)
        board = await alice.board()
        await bruno.post("send", line="/affames daily")
        await bruno.until(lambda view: view["messages"] and "⏳" in str(view["messages"][-1]))

        await alice.press(board, control(board, "pass"))

        await bruno.until(lambda view: view["messages"][0]["components"] != board["components"])
        assert "⏳" in str(bruno.view["messages"][-1])


async def test_an_invitation_marks_the_channel_until_it_is_read(demo):
    def lounge(view):
        return next(channel for channel in view["channels"] if channel["id"] == LOUNGE)

    async with demo() as open_tab:
        alice = await open_tab(channel=LOUNGE)
        bruno, chloe = await open_tab(BRUNO), await open_tab(CHLOE)
        await alice.post("send", line="/affames start 3")
        await alice.board()
        await alice.post("send", line="/table inviter @bruno")

        await bruno.until(lambda view: lounge(view)["mentions"] == 1)
        await chloe.until(lambda view: view["players"][1]["mentions"] == 1)
        assert lounge(chloe.view)["unread"] and not lounge(chloe.view)["mentions"]

        await open_tab(BRUNO, LOUNGE)
        await bruno.until(lambda view: not lounge(view)["unread"])


async def test_it_answers_only_its_own_page(demo):
    async with demo() as open_tab:
        web = open_tab.web
        async with web.get("") as page:
            assert page.status == 200
            assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        for headers in ({"Host": "example.test"}, {"Origin": "http://example.test"}):
            async with web.post("send", data={"line": "Hello"}, headers=headers) as refused:
                assert refused.status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await web.ws_connect("view", headers=headers)


async def test_a_database_brings_back_the_boards_of_channels_threads_and_direct_messages(
    demo, tmp_path
):
    async with demo(tmp_path / "kept.db") as open_tab:
        alice, direct = await open_tab(), await open_tab(BRUNO, DIRECT)
        board = await alice.board()
        await alice.press(board, control(board, "pass"))
        await alice.until(lambda view: alt(view["messages"][0]) != alt(board))
        await alice.post("send", line="/whouaaa start")
        await direct.post("send", line="/affames start 1")
        [thread] = await alice.until(lambda v: [c for c in v["channels"] if c["kind"] == "thread"])
        places = [(ALICE, GAMES), (ALICE, thread["id"]), (BRUNO, DIRECT)]
        before = [alt(await (await open_tab(*place)).board()) for place in places]

    async with demo(tmp_path / "kept.db") as open_tab:
        tabs = [await open_tab(*place) for place in places]

        assert [alt(await tab.board()) for tab in tabs] == before
        assert thread["name"] in [channel["name"] for channel in tabs[1].view["channels"]]


async def test_a_real_bots_database_is_refused(demo, tmp_path):
    store = Store(tmp_path / "real.db")
    await store.open()
    await store.servers.join([42], now=0)
    await store.close()

    with pytest.raises(CannotRun, match="real bot's games"):
        async with demo(tmp_path / "real.db"):
            pass


async def test_a_database_of_the_first_release_is_refused_without_being_upgraded(demo, tmp_path):
    released = gzip.decompress((HERE / "format-1/tablee.sqlite.gz").read_bytes())
    (file := tmp_path / "real.db").write_bytes(released)

    with pytest.raises(CannotRun, match="real bot's games"):
        async with demo(file):
            pass

    assert file.read_bytes() == released


def option(name, french, kind, **more):
    return {"name": name, "name_localizations": {"fr": french}, "type": kind, **more}


HARD = {"name": "Very hard", "name_localizations": {"fr": "Très dur"}, "value": "hard"}
OPTIONS = [
    option("players", "joueurs", 4, min_value=1, max_value=4, required=True),
    option("level", "niveau", 3, choices=[HARD]),
    option("hints", "conseils", 5),
    option("friend", "qui", 6),
    option("file", "fichier", 11),
]
START = option("start", "lancer", 1, options=OPTIONS)
COMMANDS = Commands([option("game", "épopée", 1, options=[START])], {7: "Chloé"})


@pytest.mark.parametrize(
    ("line", "filled", "values"),
    [
        ("/game start 3", {}, {"players": 3}),
        ("/Epopee  lancer 3 hard", {}, {"players": 3, "level": "hard"}),
        ("/épopée lancer niveau : très dur joueurs:1", {}, {"players": 1, "level": "hard"}),
        ("/game start 2 hints:non qui:@chloe", {}, {"players": 2, "hints": False, "friend": "7"}),
        ("/game start 2", {"file": File("a", b"b")}, {"players": 2, "file": File("a", b"b")}),
        ("/game start", {"players": "4", "hints": "true"}, {"players": 4, "hints": True}),
    ],
)
def test_a_command_is_read_in_either_language(line, filled, values):
    call = COMMANDS.read(line, EN, filled)

    assert {option["name"]: value for option, value in call.values} == values


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("/", "no command /."),
        ("/game stop", "no command /game stop."),
        ("/game start", "“players” needs one of: 1 · 2 · 3 · 4"),
        ("/game start 5", "“players” needs one of"),
        ("/game start 2 colour:red", "no use for “colour”"),
        ("/game start 2 hard yes chloé a.csv more", "no use for “more”"),
        ("/game start 2 file:a.csv", "“file” needs a file"),
    ],
)
def test_a_mistyped_command_is_explained(line, told):
    with pytest.raises(Refusal) as raised:
        COMMANDS.read(line, EN, {})

    assert told in EN(raised.value.reason, **raised.value.details)


def test_ctrl_c_stops_it_and_leaves_nothing_behind(tmp_path):
    with demo_process(tmp_path) as process:
        assert address(process).startswith("http://127.0.0.1:")
        assert list(tmp_path.iterdir())

        process.send_signal(signal.SIGINT)

        assert process.communicate(timeout=30) == ("", "")
        assert process.returncode == 0
        assert not list(tmp_path.iterdir())


def test_a_busy_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with demo_process(tmp_path, "--port", str(port)) as process:
            [line] = process.communicate(timeout=60)[1].splitlines()

    assert process.returncode == 1
    assert f"Cannot use port {port}" in line


async def test_a_buttons_own_emoji_is_served_under_an_id_that_javascript_cannot_round(demo):
    async with demo() as open_tab:
        parts = walk_components((await (await open_tab()).board())["components"])
        emoji = next(part["emoji"]["id"] for part in parts if "id" in part.get("emoji", {}))
        async with open_tab.web.get("emojis/" + emoji) as response:
            assert (await response.read()).startswith(b"\x89PNG")


async def test_the_group_plays_and_is_not_offered_what_needs_the_bot(demo):
    async with demo() as open_tab:
        group = str(World().group.id)
        tab, bruno = await open_tab(channel=group), await open_tab(BRUNO, group)
        for line in ("/tournament list", "/table setup"):
            assert await tab.post("send", line=line)
        assert not await tab.post("send", line="/affames start 2")
        board = await bruno.board()
        await bruno.press(board, control(board, "pass"))
        await tab.until(lambda view: "**Bruno** passes" in str(view["messages"]))
