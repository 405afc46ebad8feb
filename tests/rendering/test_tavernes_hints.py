import re

import pytest
from msgspec.structs import replace

from rendering.scene import Chair, Scene
from rendering.tavernes import TavernesPresenter
from rendering.tavernes.symbols import amounts
from rendering.words import LOCALES, Words
from rules.computer import Advice
from rules.tavernes import moves as m
from rules.tavernes.computer import drafting as expert_drafting
from rules.tavernes.computer import expert
from tests.bench.claims import claims_of
from tests.rules.tavernes import positions
from tests.rules.tavernes.positions import BOX, GAME, drafting, play, serving, tavern
from tests.rules.tavernes.test_claims import followed
from tests.rules.tavernes.test_computer import odd_box, wandering

PRESENTER = TavernesPresenter()


def scene(state, seat, locale="en"):
    chairs = [Chair(number + 1, "Ana") for number in range(len(state.taverns))]
    return Scene(state, Words(locale), chairs, PRESENTER.marks, [seat])


def sentence(state, advice, locale="en"):
    return PRESENTER.hint(scene(state, advice.moves[0].seat, locale), advice)


@pytest.fixture(scope="module", autouse=True)
def short_search():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(expert, "BUDGET", 4)
        patch.setattr(expert_drafting, "BUDGET", 1)
        yield


@pytest.fixture(scope="module")
def hints(short_search):
    return [*followed(1), *followed(2)]


@pytest.mark.parametrize("locale", LOCALES)
def test_every_hint_names_one_control_with_or_without_its_claims(hints, locale):
    for state, _, advice in hints:
        told, bare = sentence(state, advice, locale), sentence(state, Advice(advice.moves), locale)
        assert re.fullmatch(r"[^.*\n]+\*\*[^*\n]+\*\*[^*\n]*\.( [^.\n]+\.)?", bare)
        assert bare.partition(".")[0] in told


def test_a_hint_gives_each_die_the_yield_that_its_button_shows():
    for state in wandering(3, 3):
        for seat in GAME.due(state) if state.phase == "draft" else ():
            advice, seen = GAME.hint(state, seat, 0), scene(state, seat)
            buttons = PRESENTER.react(seen, ("tavern",)).screen.rows[0]
            labels = {int(button.payload[-1]): button.label for button in buttons}
            for told in advice, advice.next_best:
                assert amounts(told.claims[0].gain, seen.say) in labels[told.moves[0].value]


def test_a_pick_is_explained():
    state = drafting("2 3 3 4", "3 3 3 3", taverns=[tavern("4 1 1", coins=2)])
    advice = GAME.hint(state, 0, 0)
    assert sentence(state, advice).startswith("Take the **4**: it serves a guest for 4 coins. Next")
    assert "il sert un client pour 4 doublons. En second" in sentence(state, advice, "fr")


def test_a_pick_that_denies_the_next_player_says_so():
    taverns = [tavern("1 1 1", dice="1 1"), tavern("4 1 1", dice="1 1", coins=2)]
    state = replace(drafting("3 4", "2 2", taverns=taverns), lap=2)
    told = sentence(state, GAME.hint(state, 0, 0))
    assert re.search(r"the 3: .* taking it passes the 4 to .*Ana.*, who could get 4 coins", told)


def test_a_hint_gives_the_whole_turn_then_the_next_step_then_another_way():
    state = play(serving(tavern("1", coins=3, beer=9), round=8), m.Accept(0))
    assert sentence(state, GAME.hint(state, 0, 0)).splitlines() == [
        "Your plan: recruit Isidore the Moneychanger, then upgrade the Safe tile,"
        " for a turn of 13 points in all.",
        "Recruit **Isidore the Moneychanger**: for 7 beer, you get 3 points,"
        " with a bonus (3 coins).",
        "You could buy a dishwasher and invite a noble rather than recruit Isidore the"
        " Moneychanger and upgrade the Safe tile, for a turn of 11 points.",
    ]


def test_what_another_turn_earns_later_is_told_as_an_estimate():
    state = play(serving(tavern("1", coins=3), round=2), m.Accept(0))
    told = sentence(state, GAME.hint(state, 0, 0))
    assert told.endswith("for a turn of 1 point, but that should earn less in later rounds.")


@pytest.mark.parametrize("box", [odd_box(3), replace(BOX, monastery={})], ids=["odd", "no bonus"])
def test_hints_can_be_played_and_told_with_any_box(box):
    for state in list(wandering(2, 9, box))[::5]:
        seat = GAME.due(state)[0]
        advice = GAME.computer.advise(state, seat, 0)
        play(state, *advice.moves)
        assert claims_of(advice.checked(state)) == claims_of(advice)
        assert all("**" in sentence(state, advice, locale) for locale in LOCALES)


def test_a_waiting_seat_is_told_to_press_ready():
    state = play(serving(), m.Accept(1))
    assert sentence(state, GAME.hint(state, 1, 0)).startswith("Press **Ready**")


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_hint_names_the_last_button_as_it_reads_when_something_is_lost(seat, locale):
    state = play(serving(*[tavern(coins=9)] * 2), m.Accept(seat))
    rows = PRESENTER.react(scene(state, seat, locale), ("tavern",)).screen.rows
    [end] = [b for row in rows if isinstance(row, list) for b in row if b.payload[-1] == "end"]
    assert end.style == "danger"
    assert f"**{end.label}**" in sentence(state, Advice((m.EndTurn(seat),)), locale)


def test_there_is_no_hint_with_nothing_to_decide():
    held = play(drafting("1 2 6 6", "3 4 5 5"), m.Pick(1, 3))
    ready = play(serving(), m.EndTurn(1))
    drawn = play(positions.evening(), m.TakeGift(1, "guest"))
    over = replace(drawn, phase="over")
    assert [GAME.hint(state, 1, 0) for state in (held, ready, drawn, over)] == [None] * 4


def test_hidden_things_change_no_hint():
    for state in list(wandering(2, 8))[::8]:
        assert GAME.hint(GAME.redeal(state, 0, 99), 0, 1) == GAME.hint(state, 0, 1)
