import re
from collections import Counter

import pytest
from msgspec.structs import replace

from rendering.scene import Chair, Scene
from rendering.tavernes import TavernesPresenter
from rendering.words import LOCALES, Words
from rules.tavernes import earnings, evening, placement, spaces
from rules.tavernes import moves as m
from rules.tavernes.box import KINDS, MONASTERY_SPACES, ROUNDS
from rules.tavernes.computer import drafting as expert_drafting
from rules.tavernes.computer import expert
from tests.rules.tavernes import positions
from tests.rules.tavernes.positions import BOX, GAME, drafting, own, play, serving, tavern
from tests.rules.tavernes.test_computer import odd_box, wandering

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
        case ("pray", m.Pray()) | ("donate", m.Donate()):
            climbed = (after.monastery - before.monastery) % MONASTERY_SPACES
            away, space = min(
                ((s - before.monastery - 1) % MONASTERY_SPACES + 1, s) for s in BOX.monastery
            )
            return {"steps": climbed, "space": space, "short": max(away - climbed, 0)}
        case "dismiss-nobody", m.Dismiss(_, None):
            return {}
        case "dismiss", m.Dismiss(_, table):
            guest = before.seated[table]
            return {"guest": guest, "coins": BOX.guests[guest].coins, "points": -points}
        case "end" | "end-spent", m.EndTurn():
            offered = [each for each in GAME.legal_moves(state) if isinstance(each, m.Purchase)]
            assert any(each.seat == seat for each in offered) == (advice.reason == "end")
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
    assert len({advice.reason for _, _, advice in hints}) >= 18


def brings(state, seat, value):
    space = placement.suggest_with(BOX, state.taverns[seat], value).dice[-1].space
    return spaces.Gain() if space is None else spaces.gain(BOX, state.taverns[seat], space)


def richer_by(state, seat, die, other):
    worths = [placement.worth(BOX, brings(state, seat, value)) for value in (die, other)]
    return worths[0] - worths[1]


def before_the_end(state, seat, moves):
    """The tavern once these moves are played, with the turn kept private by playing it last."""
    later = replace(state, first=(seat + 1) % len(state.taverns), done=0)
    waiting = [turn and replace(turn, ready=False) for turn in state.turns]
    return own(play(replace(later, turns=tuple(waiting)), *moves), seat)


def true_of_the_next_best(state, seat, advice):
    other, mine = advice.next_best, state.taverns[seat]
    move, rival = advice.moves[-1] if advice.moves else None, (other.moves or [None])[-1]
    match other.reason, rival:
        case "gift" | "card" | "gift-gone", m.TakeGift(_, gift):
            assert (evening.stock(state.offer, gift) == 0) == (other.reason == "gift-gone")
            if other.reason == "gift-gone":
                return {"gift": gift}
            assert (move.gift == "die") == (other.reason == "card")
            return {"gift": gift, "rounds": len(range(state.round, ROUNDS + 1))}
        case "free-upgrade", m.FreeUpgrade(_, tile):
            return {"tile": tile}
        case "draw", m.Keep() | m.Redraw():
            unseen = Counter(mine.owned(BOX)) - Counter(mine.in_play(BOX))
            return {"left": unseen.total(), "cards": sum(unseen[kind] for kind in KINDS)}
        case "poorer" | "no-richer" | "less-useful", m.Pick(_, die):
            gap = richer_by(state, seat, move.value, die)
            assert {"poorer": gap > 0, "no-richer": gap == 0, "less-useful": gap < 0}[other.reason]
            return {"die": die} | brings(state, seat, die)._asdict()
        case "generous", m.Pick(_, die):
            follower = (seat + 1) % len(state.taverns)
            assert mine.coaster.count(move.value) == 1
            gain = brings(state, follower, move.value)._asdict()
            return {"die": die, "left": move.value, "seat": follower} | gain
        case "can-wait", m.Pick(_, die):
            assert die in state.taverns[(seat - 1) % len(state.taverns)].coaster
            return {"die": die}
        case "placed-otherwise" | "as-placed", _:
            placed = own(play(state, *other.moves), seat)
            assert other.reason != "as-placed" or placed == placement.shown(BOX, state.turns[seat])
            return spaces.pending(BOX, placed)._asdict()
        case "not-worth-it", _ if isinstance(rival, m.Purchase):
            return {}
        case _, m.EndTurn():
            return true_of_another_turn(state, seat, advice)
    pytest.fail(f"{other.reason} does not explain {rival}")


def true_of_another_turn(state, seat, advice):
    other, start = advice.next_best, state.taverns[seat].score(BOX)
    ended = before_the_end(state, seat, other.moves)
    points = ended.score(BOX) - start
    rather = before_the_end(state, seat, [*advice.moves, *advice.then]).score(BOX) - start
    extra = [n for n in other.moves if isinstance(n, m.Purchase) and n not in advice.then]
    assert advice.moves[0] not in other.moves and bool(extra) == (other.reason != "unspent")
    if isinstance(advice.moves[0], m.Upgrade):
        assert advice.moves[0].tile not in ended.upgrades
    assert state.round < ROUNDS or points <= rather
    facts = {"points": points, "rather": rather}
    match other.reason:
        case "unspent":
            kept = ended.stored(ended.coins, ended.beer)
            return facts | {"coins": ended.coins - kept[0], "beer": ended.beer - kept[1]}
        case "scores-less" if points < rather:
            return facts
        case "scores-as-much" if points == rather:
            return facts | {"rounds": ROUNDS - state.round}
        case "earns-less" if points > rather:
            return facts | {"rounds": ROUNDS - state.round}
    pytest.fail(f"{other.reason} does not explain {facts}")


def test_the_next_best_move_is_legal_and_what_is_said_of_it_is_true(hints):
    given = set()
    for state, seat, advice in hints:
        play(state, *advice.moves, *advice.then)
        if other := advice.next_best:
            given.add(other.reason)
            assert other.moves != advice.moves
            play(state, *other.moves, *other.then)
            assert other.facts == true_of_the_next_best(state, seat, advice)
    assert len(given) >= 12


def test_a_hint_does_more_than_repeat_a_button(hints):
    """Only what explains itself, or has no rival, may go without a next best."""
    alone = {advice.reason for _, _, advice in hints if not advice.next_best}
    assert alone <= {"accept", "pray", "donate", "dismiss", "dismiss-nobody", "end-spent"}


@pytest.mark.parametrize("locale", LOCALES)
def test_every_hint_names_a_control_then_gives_the_next_best_a_sentence(hints, locale):
    for state, _, advice in hints:
        pattern = r"[^.*\n]+\*\*[^*\n]+\*\*[^.*\n]+\." + r" [^.\n]+\." * bool(advice.next_best)
        assert re.fullmatch(pattern, sentence(state, advice, locale))


def test_a_pick_is_explained():
    state = drafting("2 3 3 4", "3 3 3 3", taverns=[tavern("4 1 1", coins=2)])
    advice = GAME.hint(state, 0, 0)
    assert sentence(state, advice).startswith("Take the **4**: it serves a guest for 4 coins. The")
    assert "il sert un client pour 4 doublons. Le deuxième" in sentence(state, advice, "fr")


def test_a_pick_that_denies_the_next_player_says_so():
    taverns = [tavern("1 1 1", dice="1 1"), tavern("4 1 1", dice="1 1", coins=2)]
    state = replace(drafting("3 4", "2 2", taverns=taverns), lap=2)
    told = sentence(state, GAME.hint(state, 0, 0))
    assert re.search(r"the 3 instead would pass this 4 to .*Ana.*, who could get 4 coins", told)


def test_a_purchase_is_compared_with_the_best_turn_without_it():
    state = play(serving(tavern("1", coins=2, beer=9), round=8), m.Accept(0))
    told = sentence(state, GAME.hint(state, 0, 0))
    assert told.startswith("Buy a **Merchant** for 2 coins")
    assert told.endswith("Without it, your turn would score 10 points rather than 11.")


@pytest.mark.parametrize("box", [odd_box(3), replace(BOX, monastery={})], ids=["odd", "no bonus"])
def test_hints_can_be_played_and_told_with_any_box(box):
    for state in list(wandering(2, 9, box))[::5]:
        seat = GAME.due(state)[0]
        advice = GAME.hint(state, seat, 0)
        play(state, *advice.moves, *advice.then)
        assert all("**" in sentence(state, advice, locale) for locale in LOCALES)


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
