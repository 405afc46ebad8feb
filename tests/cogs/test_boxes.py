"""/GAME box."""

import io

import openpyxl
import pytest

from bot.boxes.writing import as_csv
from rules import GAMES
from tests.bot.boxes.files import cards, read, saved, text, values
from tests.cogs.scripts import play_to_the_end, start

EDITS = {"affames": ("A2", "=Gloups *"), "whouaaa": ("D2", 3), "tavernes": ("A2", "@everyone")}


def document(world, message):
    [attachment] = message.stored.attachments
    return world.env.backend.cdn.get(attachment["url"])


async def edited(world, player, game):
    handed = (await world.slash(player, f"{game} box")).private
    book, buffer = openpyxl.load_workbook(io.BytesIO(document(world, handed))), io.BytesIO()
    place, value = EDITS[game]
    book.worksheets[0][place] = value
    book.worksheets[0][place].data_type = "s" if isinstance(value, str) else "n"
    book.save(buffer)
    return f"{game}.xlsx", buffer.getvalue()


@pytest.mark.parametrize("game", GAMES)
async def test_an_edited_workbook_serves_new_games_once_applied(new_world, game, in_process):
    async with new_world() as world:
        world.locale, ours = "fr", GAMES[game].form.standard
        manager = world.newcomer("Gérante", manage_guild=True)
        later = [world.guild.create_text_channel(name) for name in ("a", "b")]
        file = await edited(world, manager, game)
        preview = (await world.slash(manager, f"{game} box", file=file)).private
        assert preview.png.startswith(b"\x89PNG") and "@everyone" not in preview.text
        await start(world, game)

        await world.restart()
        await preview.press(manager, "Utiliser cette boîte")
        await start(world, game, channel=later[0])
        theirs = read(game, file[1])
        assert (await world.state()).box == ours != theirs

        handed = (await world.slash(manager, f"{game} box")).private
        assert read(game, document(world, handed)) == theirs
        await handed.press(manager, "restore")
        await handed.press(manager, "apply.ours")
        await start(world, game, channel=later[1])
        assert [(await world.snapshot(channel)).state.box for channel in later] == [theirs, ours]


async def test_only_a_manager_applies_and_only_what_was_shown(new_world, in_process):
    async with new_world() as world:
        alice, manager = world.players[0], world.newcomer("Boss", manage_guild=True)
        file = await edited(world, alice, "whouaaa")
        preview = (await world.slash(alice, "whouaaa box", file=file)).private
        assert "Manage Server" in preview.text and "Use this box" not in preview.labels

        first = (await world.slash(manager, "whouaaa box", file=file)).private
        apply = first.tap(manager, "Use this box")
        assert (
            "Manage Server"
            in (await world.send_overtaken(apply._replace(player=alice, message=preview))).said
        )
        other = ("v.csv", b"setting;value\nplanet rows;4")
        for player in (alice, manager):
            await world.slash(player, "whouaaa box", file=other)
        assert "Another box has been proposed" in (await world.send_overtaken(apply)).said


async def test_a_record_names_its_box(new_world, rng, no_pictures, in_process):
    async with new_world() as world:
        manager = world.newcomer("Boss", manage_guild=True)
        file = ("v.csv", "Réglage\tValeur\r\nplanète lignes\t3,0\r\n".encode("utf-16"))
        preview = (await world.slash(manager, "whouaaa box", file=file)).private
        assert "planet rows 5 → **3**" in preview.text
        await preview.press(manager, "Use this box")
        await start(world, "whouaaa")
        await play_to_the_end(world, rng)
        assert "5x3, your own box" in (await world.slash(manager, "table stats")).said


async def test_every_problem_of_a_wrong_file_reaches_its_author(new_world):
    form = GAMES["affames"].form
    wrong = as_csv(form.card_table(form.standard)).replace(",no", ",*nope*")
    async with new_world() as world:
        manager = world.newcomer("Boss", manage_guild=True)
        answer = await world.slash(manager, "affames box", file=("box.csv", wrong.encode()))
        assert "82 problems" in answer.said and r"\*nope\*" in answer.said
        assert len(document(world, answer.private).splitlines()) == 82
        assert await world.store.boxes.in_use(world.guild.id, "affames") is None

        huge = await world.slash(manager, "affames box", file=("box.csv", b"x" * 1_000_001))
        assert "larger than 1 MB" in huge.said


async def test_rows_left_out_are_named_whether_or_not_the_box_changes(new_world, in_process):
    notes = [[f"*Note* {number}: @everyone"] for number in range(40)]
    changed = ("box.csv", text(cards("whouaaa")[:-1] + notes).encode())
    same = ("box.xlsx", saved("affames-footnote.xlsx"))
    async with new_world() as world:
        alice = world.players[0]
        preview = (await world.slash(alice, "whouaaa box", file=changed)).private.text
        assert "row 10" in preview and r"“\*Note\* 0" in preview and "and 34 more" in preview
        assert "@everyone" not in preview

        answer = (await world.slash(alice, "affames box", file=same)).said
        assert "already in use" in answer and "“Vérifié le 3 mai”" in answer


@pytest.mark.parametrize("game", GAMES)
async def test_what_a_file_leaves_out_stays_as_the_server_has_it(new_world, game, in_process):
    listed, others = cards(game), values(game)
    listed[1], listed[2], others[1][1] = listed[2], listed[1], 6
    others[2][1] -= 1
    async with new_world() as world:
        manager = world.newcomer("Boss", manage_guild=True)
        for table in (others[:2], listed, [others[0], others[2]]):
            file = ("box.csv", text(table).encode())
            preview = (await world.slash(manager, f"{game} box", file=file)).private
            await preview.press(manager, "Use this box")
        await start(world, game)

        form, box = GAMES[game].form, (await world.state()).box
        assert (form.card_table(box), form.value_table(box)) == (listed, others)


async def test_a_file_too_heavy_for_its_worker_is_refused(new_world, monkeypatch):
    monkeypatch.setattr("bot.boxes.limits.MOST_MEMORY", 1)
    async with new_world() as world:
        file = ("box.ods", saved("whouaaa-clean.ods"))

        assert "memory" in (await world.slash(world.players[0], "whouaaa box", file=file)).said


async def test_a_parent_types_a_card_on_a_phone_and_a_manager_accepts(
    new_world, no_pictures, in_process
):
    async with new_world() as world:
        world.locale, alice = "fr", world.players[0]
        manager = world.newcomer("Gérante", manage_guild=True)
        panel = (await world.slash(alice, "affames box")).private
        await panel.press(alice, "Saisir mes cartes ici")
        form = await panel.press(alice, "Ajouter une carte")
        await form.submit(alice, {"name": "Grobidon", "start": "9", "wants": "lait et oeuf"})
        assert "de 1 à 8" in panel.text

        await world.restart(after=3 * 86400)
        form = await panel.press(alice, "Corriger ma saisie")
        await form.submit(alice, {"start": "2"})
        assert "Grobidon" in panel.alt and "lait+œuf" in panel.alt
        for label in ("Mon brouillon", "Jouer avec…", "La proposer au serveur"):
            await panel.press(alice, label)
        preview = (await world.messages()[-1].press(manager, "Voir les cartes")).private
        await preview.press(manager, "Suivant")
        await preview.press(manager, "Utiliser cette boîte")
        await start(world, "affames")
        assert (await world.state()).box.creatures[-1].name == "Grobidon"
