import json

import pytest
from msgspec.structs import replace

from rules import GAMES
from rules.saving import FORMAT, Unreadable, pack

GAME = GAMES["affames"]
STATE = GAME.start(2, 7)


def edited(saved, edit):
    document = json.loads(saved)
    edit(document)
    return json.dumps(document).encode()


@pytest.mark.parametrize("seed", [0, -1, 2**64 - 1, 2**128])
def test_any_seed_survives_saving(seed):
    state = GAME.start(2, seed)

    assert GAME.load(GAME.dump(state)) == state


def test_a_position_is_saved_without_its_box_and_keeps_its_own_components():
    state = replace(STATE, box=replace(STATE.box, plots=9))
    position, box = GAME.codec.dump_position(state), GAME.codec.dump_box(state)

    assert b"plots" not in position
    assert GAME.codec.load_position(position, box) == state


@pytest.mark.parametrize(
    "edit",
    [
        pytest.param(lambda saved: saved.update(extra=1), id="envelope"),
        pytest.param(lambda saved: saved["value"].update(extra=1), id="state"),
        pytest.param(lambda saved: saved["value"]["players"][0].update(extra=1), id="nested"),
        pytest.param(lambda saved: saved["value"]["box"].update(extra=1), id="box"),
    ],
)
def test_an_unknown_field_is_an_error(edit):
    with pytest.raises(Unreadable, match="extra"):
        GAME.load(edited(GAME.dump(STATE), edit))


def test_a_newer_format_is_refused_by_its_number():
    newer = edited(GAME.dump(STATE), lambda saved: saved.update(format=FORMAT + 1, value=[]))

    with pytest.raises(Unreadable, match=f"format {FORMAT + 1}"):
        GAME.load(newer)


@pytest.mark.parametrize(
    "damaged",
    [
        pytest.param(b"", id="empty"),
        pytest.param(b"[]", id="no envelope"),
        pytest.param(GAME.dump(STATE)[:-20], id="cut short"),
        pytest.param(GAME.dump(STATE).replace(b"Slurp", b"Sl\xffrp"), id="not UTF-8"),
        pytest.param(GAME.dump(STATE).replace(b'"milk"', b'"wine"'), id="unknown food"),
        pytest.param(edited(GAME.dump(STATE), lambda s: s["value"].pop("seed")), id="no seed"),
        pytest.param(GAME.codec.dump_box(STATE), id="not a state"),
    ],
)
def test_damaged_data_is_unreadable(damaged):
    with pytest.raises(Unreadable):
        GAME.load(damaged)


@pytest.mark.parametrize(
    "move",
    [{"type": "cheat", "seat": 0}, {"type": "act", "seat": 0, "action": "nap"}, {"type": "pass"}],
)
def test_a_malformed_move_is_unreadable(move):
    with pytest.raises(Unreadable):
        GAME.codec.load_moves(pack([move]))
