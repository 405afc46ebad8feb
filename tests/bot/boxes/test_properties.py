"""What holds for any box, and for any bytes."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bot.boxes.writing import as_csv, as_workbook
from bot.play.messages import Attachment, Message
from cogs.commands import CommandLinks
from cogs.emojis import NO_ART
from cogs.messages import marked_up, to_send
from rendering import PRESENTERS, draw
from rendering.boxes.reports import explain
from rendering.presenter import Panel
from rendering.scene import Chair, Scene
from rendering.screen import Menu
from rendering.table import board
from rendering.words import Words
from rules import GAMES, Refusal
from rules.boxes import BadBox
from tests import limits
from tests.bot.boxes.boxes import AWKWARD, boxes
from tests.bot.boxes.files import FORMS, cards, parts, read, text, values, zipped

pytestmark = pytest.mark.parametrize("name", GAMES)

MOST_MOVES = 20_000
OPTIONS = {
    "affames": [
        {},
        {"face": "B", "mode": "hardcore"},
        {"mode": "chief"},
        {"no_black_border": True},
    ],
    "whouaaa": [{}, {}, {"planet": "4x4"}, {"planet": "6x6"}],
    "tavernes": [{}],
}


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def check_round_trip(form, box, locale):
    tables = form.card_table(box, locale) + form.value_table(box, locale)
    assert read(form.game, as_csv(tables).encode()) == box
    assert read(form.game, as_workbook(form, box, locale)) == box


@examples(8)
@given(data=st.data())
def test_export_then_import_is_the_identity(name, data):
    box = data.draw(boxes(name))
    for locale in ("en", "fr"):
        check_round_trip(FORMS[name], box, locale)


def test_awkward_names_come_back_as_they_were_typed(name):
    table = cards(name)
    if table[0][0] == "name":
        for row, awkward in zip(table[1:], AWKWARD, strict=False):
            row[0] = awkward
    box = read(name, as_csv(table))

    assert FORMS[name].card_table(box) == table
    check_round_trip(FORMS[name], box, "fr")


@st.composite
def mutated(draw, content):
    scraps = st.binary(max_size=4) | st.sampled_from([*(bytes([c]) for c in b'",;\n\r\0<>-9')])
    for _ in range(draw(st.integers(1, 4))):
        start, length = draw(st.integers(0, len(content))), draw(st.integers(0, 12))
        content = content[:start] + draw(scraps) + content[start + length :]
    return content


@cache
def suspect_files(name):
    good = as_workbook(FORMS[name], FORMS[name].standard, "fr")
    contents = parts(good)
    inside = [
        mutated(content).map(lambda changed, part=part: zipped(contents | {part: changed}, 0))
        for part, content in contents.items()
        if "sheet" in part or "workbook" in part or "styles" in part
    ]
    table = text(cards(name) + values(name))
    encoded = [mutated(table.encode(encoding)) for encoding in ("utf-8", "utf-16")]
    return st.one_of(st.binary(), st.text().map(str.encode), mutated(good), *encoded, *inside)


@examples(100)
@given(data=st.data())
def test_any_bytes_give_a_box_or_a_refusal_in_words(name, data):
    try:
        read(name, data.draw(suspect_files(name)))
    except BadBox as bad:
        assert bad.problems
        for problem in bad.problems:
            assert all(explain(problem, Words(locale)).encode() for locale in ("en", "fr"))


def check_screen(screen):
    screen = marked_up(screen, CommandLinks(), NO_ART)
    message = Message(replace(screen, address="abcdefghijkl:99999"))
    if screen.picture:
        message = replace(message, picture=Attachment("board.png", b"", screen.picture.alt))
    sent = to_send(message)
    mentions = sent["allowed_mentions"].to_dict()
    limits.check_message({"components": sent["view"].to_components(), "allowed_mentions": mentions})


def presses(screen):
    for row in screen.rows:
        if isinstance(row, Menu):
            yield from (
                (*row.payload, choice.word) for choice in row.choices[:2] if row.scope == "play"
            )
        else:
            yield from (b.payload for b in row if b.enabled and b.scope == "play")


def check_messages(name, state, history, say):
    """The board, and the panels within two presses of it."""
    game, presenter = GAMES[name], PRESENTERS[name]
    chairs = [Chair(10**18 + seat, "*" * 31 + str(seat)) for seat in range(game.seats(state))]
    due = game.due(state)
    scene = Scene(state, say, chairs, presenter.marks, mine=due[:1])
    told = board.recap((presenter.tell(scene, events) for events in history), presenter.recap_lines)
    if game.outcome(state):
        last = board.over(presenter, say, name, presenter.ending(scene), [told], has_moves=True)
        return check_screen(replace(last, picture=presenter.illustrate(state, scene.names, say)))
    table_rows = board.table_rows(scene, due, joinable=False, undo=True, hints=True)
    screens, seen = [board.running(presenter, scene, told, due, table_rows)], set()
    for depth in range(3):
        for screen in screens:
            check_screen(screen)
        fresh = {press for screen in screens for press in presses(screen) if depth < 2} - seen
        seen, screens = seen | fresh, []
        for press in sorted(fresh):
            try:
                reaction = presenter.react(scene, press)
            except Refusal:
                continue
            if isinstance(reaction, Panel):
                screens.append(reaction.screen)
    return None


def check_play(name, box, random, level, looks):
    game, say = GAMES[name], Words(random.choice(["en", "fr"]))
    players = random.choice([game.seat_counts[0], game.seat_counts[-1]])
    options = random.choice(OPTIONS[name])
    if options.get("mode") == "chief":
        players = game.seat_counts[-1]
    states, history = [game.start(players, random.randrange(1000), box=box, **options)], []
    while game.outcome(state := states[-1]) is None:
        assert len(history) < MOST_MOVES
        if level == "random":
            moves = [random.choice(game.legal_moves(state))]
        else:
            cue = game.computer.cue(state, range(players), ())
            moves = game.think(state, cue.seat, level, len(history))
        for move in moves:
            state, events = game.apply(state, move)
            states.append(state)
            history.append(events)
    assert game.load(game.dump(state)) == state
    for moment in (*random.choices(range(len(states)), k=looks), len(history)):
        check_messages(name, states[moment], history[:moment][::-1], say)
    assert draw(random.choice(states), locale=say.locale).png


@pytest.mark.parametrize("level", ["random", "steady"])
async def test_any_accepted_box_plays_draws_and_fits_discord(name, level):
    if level != "random" and not hasattr(GAMES[name], "computer"):
        pytest.skip("this game has no computer player")

    @examples(4 if level == "random" else 2)
    @given(boxes(name), st.randoms(use_true_random=True))
    def check(box, random):
        check_play(name, box, random, level, looks=5)

    check()
