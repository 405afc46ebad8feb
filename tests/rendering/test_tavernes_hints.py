import re

import pytest
from msgspec.structs import replace

from rendering.scene import Chair, Scene
from rendering.tavernes import TavernesPresenter
from rendering.words import LOCALES, Words
from rules.tavernes import earnings, evening, placement, spaces
from rules.tavernes import moves as m
from rules.tavernes.box import MONASTERY_SPACES, ROUNDS
from rules.tavernes.computer import drafting as expert_drafting
from rules.tavernes.computer import expert
from tests.rules.tavernes import positions
from tests.rules.tavernes.positions import BOX, GAME, drafting, own, play, serving, tavern
from tests.rules.tavernes.test_computer import wandering

PRESENTER = TavernesPresenter()


def sentence(state, advice, locale="en"):
    chairs = [Chair(seat + 1, "Ana") for seat in range(len(state.taverns))]
    return PRESENTER.hint(Scene(state, Words(locale), chairs, PRESENTER.marks), advice)


def followed(seed):
    """A game in which everyone does as the hints say, the last seat to play first."""
    state = GAME.start(2, seed)
    for _ in range(1000):
        if GAME.outcome(state):
            return
        seat, advice = next((s, a) for s in state.order[::-1] if (a := GAME.hint(state, s, seed)))
        yield state, seat, advice
        state = play(state, *advice.moves)
    pytest.fail("the hints go round in circles")


@pytest.fixture(scope="module", autouse=True)
def short_search():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(expert, "BUDGET", 4)
        patch.setattr(expert_drafting, "BUDGET", 1)
        yield


@pytest.fixture(scope="module")
def hints(short_search):
    found = [*followed(1), *followed(2)]
    for state in list(wandering(3, 3))[::4]:
        found += [(state, s, advice) for s in state.order if (advice := GAME.hint(state, s, 0))]
    rare = [
        drafting("2 3 3 3", "3 3 3 3", taverns=[tavern(dice="4c 4c")]),
        play(serving(tavern("6", dice="5>monk", monastery=4)), m.Pray(0)),
    ]
    return found + [(state, 0, GAME.hint(state, 0, 0)) for state in rare]


def true_facts(state, seat, advice):
    """Read from the position, and from what the real rules make of the advised moves."""
    move, before, after = advice.moves[-1], own(state, seat), own(play(state, *advice.moves), seat)
    purses = zip(earnings.spendable(BOX, before), earnings.spendable(BOX, after), strict=True)
    coins, beer = (old - new for old, new in purses)
    points = after.score(BOX) - before.score(BOX)
    match advice.reason, move:
        case "gift", m.TakeGift(_, gift) if evening.stock(state.offer, gift) != 0:
            return {"gift": gift}
        case "free-upgrade", m.FreeUpgrade(_, tile):
            return {"tile": tile}
        case ("keep", m.Keep()) | ("redraw", m.Redraw()):
            return {
                "coins": sum(BOX.guests[g].coins for g in before.seated),
                "cards": len(before.cards),
            }
        case _, m.Pick(_, value):
            space = placement.suggest_with(BOX, before, value).dice[-1].space
            if space is None:
                assert advice.reason == "pick-spare"
                return {"die": value}
            assert advice.reason == ("pick-guest" if isinstance(space, int) else "pick-station")
            facts = {"die": value, "lift": spaces.lift_needed(BOX, before, value, space)}
            facts |= spaces.gain(BOX, before, space)._asdict()
            return facts if isinstance(space, int) else facts | {"station": space}
        case "accept", m.Accept():
            return spaces.pending(BOX, own(play(state, *advice.moves[:-1]), seat))._asdict()
        case "taste", m.Place():
            assert after == placement.suggest(BOX, before, advice.facts["taste"])
            return spaces.pending(BOX, after)._asdict() | {"taste": advice.facts["taste"]}
        case "edit", m.Place():
            return spaces.pending(BOX, after)._asdict()
        case "upgrade", m.Upgrade(_, tile, returned):
            price = max(BOX.upgrades[tile].price - returned * BOX.upgrades[tile].discount, 0)
            return {"tile": tile, "returned": returned, "coins": price, "points": 10}
        case "buy", m.Buy(_, kind) if state.round < ROUNDS:
            return {"kind": kind, "coins": coins}
        case "buy-last", m.Buy(_, kind) if state.round == ROUNDS:
            return {"kind": kind, "coins": coins, "points": points}
        case "recruit", m.Recruit(_, card) if state.round < ROUNDS:
            guest = BOX.guests[card]
            facts = {"guest": card, "beer": beer, "points": guest.points}
            return facts | {"die": guest.die, "coins": guest.coins}
        case "recruit-last", m.Recruit(_, card) if state.round == ROUNDS:
            return {"guest": card, "beer": beer, "points": BOX.guests[card].points}
        case "invite", m.Invite(_, nobles):
            return {"nobles": nobles, "beer": beer, "points": points}
        case "pray", m.Pray():
            return {"steps": (after.monastery - before.monastery) % MONASTERY_SPACES}
        case "donate", m.Donate():
            away, space = min(
                ((s - before.monastery - 1) % MONASTERY_SPACES + 1, s) for s in BOX.monastery
            )
            return {"space": space, "away": away}
        case "dismiss-nobody", m.Dismiss(_, None):
            return {}
        case "dismiss", m.Dismiss(_, table):
            return {"guest": before.seated[table], "coins": BOX.guests[before.seated[table]].coins}
        case "end", m.EndTurn():
            kept = {
                "coins": min(after.coins, after.coin_cap),
                "beer": min(after.beer, after.beer_cap),
            }
            if seat != state.active:
                return kept | {"when": "later"}
            # The next round may have begun, and a prepared turn may have ended this one.
            stored = play(state, move).taverns[seat]
            return {"coins": stored.coins, "beer": stored.beer, "when": "now"}
    pytest.fail(f"{advice.reason} does not explain {move}")


def test_every_hint_is_legal_and_its_facts_are_true(hints):
    for state, seat, advice in hints:
        assert {move.seat for move in advice.moves} == {seat}
        assert advice.facts == true_facts(state, seat, advice)
    assert len({advice.reason for _, _, advice in hints}) >= 20


@pytest.mark.parametrize("locale", LOCALES)
def test_every_hint_is_one_sentence_that_names_a_control(hints, locale):
    for state, _, advice in hints:
        assert re.fullmatch(r"[^.*\n]+\*\*[^*\n]+\*\*[^.*\n]+\.", sentence(state, advice, locale))


def test_a_pick_is_explained():
    state = drafting("2 3 3 4", "3 3 3 3", taverns=[tavern("4 1 1", coins=2)])
    advice = GAME.hint(state, 0, 0)
    assert sentence(state, advice) == "Take the **4**: it serves a guest for 4 coins."
    assert sentence(state, advice, "fr").endswith("il sert un client pour 4 doublons.")


def test_a_waiting_seat_is_told_to_press_ready():
    state = play(serving(), m.Accept(1))
    assert sentence(state, GAME.hint(state, 1, 0)).startswith("Press **Ready**")


def test_there_is_no_hint_with_nothing_to_decide():
    held = play(drafting("1 2 6 6", "3 4 5 5"), m.Pick(1, 3))
    ready = play(serving(), m.EndTurn(1))
    drawn = play(positions.evening(), m.TakeGift(1, "guest"))
    over = replace(drawn, phase="over")
    assert [GAME.hint(state, 1, 0) for state in (held, ready, drawn, over)] == [None] * 4


def test_hidden_things_change_no_hint():
    for state in list(wandering(2, 8))[::8]:
        assert GAME.hint(GAME.redeal(state, 0, 99), 0, 1) == GAME.hint(state, 0, 1)
