import asyncio

import pytest

from rules import GAMES
from rules.options import Number, OneOf, Switch
from tests.cogs.scripts import start

pytestmark = pytest.mark.usefixtures("no_pictures")


async def open_form(world, player, game, channel=None):
    page = (await world.slash(player, "table help", channel)).private
    games = (await page.press(player, "new")).private
    return await games.press(player, f"open.{game}")


@pytest.mark.parametrize("locale", ["en-US", "fr"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_form_starts_its_game_within_five_fields(new_world, game, locale):
    async with new_world() as world:
        alice, world.locale = world.players[0], locale
        opened = await open_form(world, alice, game)
        assert len(opened.form) <= 5
        assert "…" not in str(opened.result.modal)
        sent = await opened.submit(alice, {"players": ["2"]} if "players" in opened.form else {})
        table = (await world.snapshot()).table
        assert (table.game, len(table.seats), table.hints) == (game, 2, True)
        assert str(world.channel.id) in sent.said


async def test_choices_are_played_and_remembered_until_their_author_is_forgotten(new_world):
    async with new_world() as world:
        alice, bruno = world.players[:2]
        choices = {
            "players": ["3"],
            "difficulty": ["hard"],
            "computers": ["1 beginner"],
            "names": "Capucine",
            "all-switches": ["repair_2"],
        }
        first = await open_form(world, alice, "affames")
        await first.submit(alice, choices)
        table = (await world.snapshot()).table
        assert [seat.computer for seat in table.seats] == [None, None, "beginner"]
        assert (table.options["mode"], table.options["repair_2"]) == ("hardcore", True)
        assert not table.hints
        await world.restart()
        assert (await open_form(world, alice, "affames")).prefilled == choices
        assert (await open_form(world, bruno, "affames")).prefilled == first.prefilled
        await (await world.slash(alice, "table forget")).private.press(alice, "sure")
        assert (await open_form(world, alice, "affames")).prefilled == first.prefilled


@pytest.mark.parametrize(("game", "has_levels"), [("whouaaa", False), ("tavernes", True)])
async def test_a_form_offers_levels_only_if_they_play_differently(new_world, game, has_levels):
    async with new_world() as world:
        opened = await open_form(world, world.players[0], game)
        assert ("Expert" in str(opened.result.modal)) == has_levels


async def test_a_bad_combination_is_explained_and_can_be_corrected(new_world):
    async with new_world() as world:
        alice = world.players[0]
        opened = await open_form(world, alice, "tavernes")
        refused = await opened.submit(alice, {"players": ["2"], "computers": ["2 steady"]})
        assert "fewer robots" in refused.said
        assert not world.messages()
        again = await refused.private.press(alice, "Change my choices")
        await again.submit(alice, {"players": ["3"]})
        assert [s.computer for s in (await world.snapshot()).table.seats] == [
            None,
            "steady",
            "steady",
        ]


async def test_a_last_board_offers_a_new_game_and_stays(new_world):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames", 1)
        await world.press(alice, "pass")
        await (await world.slash(alice, "table end")).private.press(alice, "end")
        last = world.messages()[-1]
        games = (await last.press(alice, "New game")).private
        await (await games.press(alice, "Whouaaa")).submit(alice)
        assert (await world.snapshot()).table.game == "whouaaa"
        assert "Game over" in last.text


async def test_a_form_in_a_busy_channel_links_to_its_thread(new_world):
    async with new_world() as world:
        await start(world, "affames")
        await world.press(world.players[0], "pass")
        chloe = world.players[2]
        sent = await (await open_form(world, chloe, "whouaaa")).submit(chloe)
        [card] = (message for message in world.messages() if "sit" in message.payloads("table"))
        thread = world.handle(card.id)
        assert world.board(thread)
        assert f"/{thread.id}" in sent.said


@pytest.mark.parametrize(("seconds", "opens"), [(1.5, True), (2.5, False)])
async def test_a_form_is_waited_for_as_long_as_discord_allows(
    new_world, monkeypatch, seconds, opens
):
    async with new_world() as world:

        async def slow_store(*_):
            await asyncio.to_thread(world.stall, seconds)
            return {}

        monkeypatch.setattr(world.store.people, "last_choices", slow_store)
        answer = await open_form(world, world.players[0], "affames")
        assert bool(answer.result.modal) == opens
        assert opens or "Press the button again" in answer.said


async def test_any_options_make_a_form_and_a_mistyped_number_is_kept(new_world, monkeypatch):
    async with new_world() as world:
        game, alice = GAMES["affames"], world.players[0]
        options = (
            OneOf("difficulty", ("easy", "hard"), "easy"),
            OneOf("face", ("A", "B"), "A"),
            Number("mode", range(1, 100), None),
            Switch("repair_2"),
        )
        monkeypatch.setattr(type(game), "start_options", options)
        opened = await open_form(world, alice, "affames")
        assert list(opened.form) == ["players", "mode", "names", "computers", "all-switches"]
        refused = await opened.submit(alice, {"players": ["2"], "mode": "1O"})
        assert "“Mode” needs a whole number from 1 to 99" in refused.said
        again = await refused.private.press(alice, "Change my choices")
        assert again.prefilled["mode"] == "1O"
