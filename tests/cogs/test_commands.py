import re

import pytest

from rules.affames.state import Options
from tests import limits


def every(command):
    yield command
    for option in command.get("options", []):
        yield from every(option)


async def test_commands_keep_to_the_limits_and_speak_french(new_world):
    async with new_world() as world:
        [synced] = [request.json for request in world.env.http_requests if request.method == "PUT"]
        for command in synced:
            limits.check_command(command)
            contexts = [0] if command["name"] == "tournament" else [0, 1]
            assert (command["contexts"], command["integration_types"]) == (contexts, [0])
            for part in every(command):
                assert part["description_localizations"]["fr"] != part["description"]
        affames = next(command for command in synced if command["name"] == "affames")
        start = next(option for option in affames["options"] if option["name"] == "start")
        assert affames["name_localizations"] == {"fr": "affamés"}
        assert (start["options"][0]["name"], start["options"][0]["required"]) == ("players", True)


async def test_commands_named_in_messages_are_clickable_in_both_languages(new_world):
    async with new_world() as world:
        for world.locale in ("en-US", "fr"):
            text = (await world.slash(world.players[0], "table help")).said
            assert re.search(r"</table board:\d+>", text) and re.search(
                r"</affames start:\d+>", text
            )
            assert "`/" not in text


async def test_a_name_that_looks_like_a_command_stays_text(new_world):
    async with new_world(names=["`/table end`"]) as world:
        await world.slash(world.players[0], "affames start", players=1)
        await world.press(world.players[0], "pass")
        assert "table end" in world.board().text and "</table end" not in world.board().text


async def test_no_command_is_left_unclickable_on_a_first_french_board(new_world, no_pictures):
    async with new_world() as world:
        world.locale = "fr"
        await world.slash(world.players[0], "affames start", players=1)
        assert "</affames box:" in world.board().text and "`/" not in world.board().text


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({}, Options()),
        ({"difficulty": "gentle"}, Options(no_black_border=True)),
        ({"difficulty": "gentle", "no_black_border": False}, Options()),
        ({"difficulty": "hard", "face": "A"}, Options(face="A", mode="hardcore")),
    ],
)
async def test_an_option_overrides_the_difficulty(new_world, no_pictures, chosen, expected):
    async with new_world() as world:
        await world.slash(world.players[0], "affames start", players=2, **chosen)
        assert (await world.state()).options == expected
