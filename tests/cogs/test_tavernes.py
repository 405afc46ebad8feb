"""The click flow of Les Tavernes: one public board, and a private panel each."""

import contextlib
import random

import pytest
from msgspec.structs import replace

from rendering.kit import Illustration
from rules.tavernes.moves import Pick
from tests.cogs.scripts import next_move, play, play_to_the_end, start
from tests.rules.tavernes.positions import (
    NOBLE,
    card,
    drafting,
    evening,
    gained,
    own,
    placed,
    purse,
    serving,
    tavern,
)
from tests.rules.tavernes.positions import play as apply


class Seat:
    """A player and their open panel."""

    def __init__(self, player, panel, number):
        self.player, self.panel, self.number = player, panel, number

    async def press(self, verb, *values):
        return await self.panel.press(self.player, f"{self.number}.{verb}", *values)

    def options(self, verb):
        return self.panel.options(f"{self.number}.{verb}")


@pytest.fixture
def table(new_world):
    @contextlib.asynccontextmanager
    async def arranged(state):
        async with new_world() as world:
            await start(world, "tavernes", len(state.taverns))
            await world.arrange(state)
            seats = [
                Seat(player, (await world.press(player, "My tavern")).private, number)
                for number, player in enumerate(world.players[:2])
            ]
            yield world, *seats

    return arranged


async def test_the_bonus_and_the_draw_wait_for_nobody(table):
    async with table(evening(tavern(), tavern(counter_guests=1))) as (world, alice, bruno):
        await bruno.press("gift.merchant")
        assert set(bruno.panel.labels) == {
            "Keep",
            "Redraw",
            "Always keep my draws",
            "My deck",
            "Hint",
        }
        await bruno.press("keep")
        assert "Waiting for 🔴 **Alice**" in bruno.panel.text
        await alice.press("gift.guest")
        assert (await world.state()).phase == "draft"
        assert "Which die" in bruno.panel.text


async def test_a_press_in_one_panel_shrinks_the_other_until_it_is_asked_back(table):
    async with table(drafting("1 2 6 6", "3 4 5 5")) as (world, alice, phone):
        computer = Seat(phone.player, (await world.press(phone.player, "My tavern")).private, 1)
        await alice.press("pick.6")
        assert "Next coaster 1, 2, 6." in phone.panel.alt and phone.panel.alt == computer.panel.alt

        await computer.press("pick.4")
        assert phone.panel.labels == ["Play here"] and not phone.panel.alt
        assert "Which die" in alice.panel.text
        await alice.press("pick.3")

        await phone.panel.press(phone.player, "Play here")
        assert "Which die" in phone.panel.text and computer.panel.labels == ["Play here"]


async def test_a_later_pick_is_held_and_can_change(table):
    state = drafting("1 2 6 6", "3 4 5 5", taverns=[tavern("1"), tavern("4")])
    async with table(state) as (world, alice, bruno):
        assert bruno.panel.labels[1:3] == ["Guest: 4 coins", "Monk: 1 step"]
        await bruno.press("pick.4")
        await bruno.press("pick.5")
        assert "dice 5" not in world.board().alt
        await alice.press("pick.6")
        assert "dice 6" in world.board().alt and "dice 5" in world.board().alt


async def test_an_onlooker_cannot_tell_deck_order_or_held_picks(new_world, monkeypatch):
    monkeypatch.setattr("bot.tables.opening.new_seed", lambda: 1)  # The picture marks changes.
    state = drafting("1 2 6 6", "3 4 5 5")
    reordered = tuple(replace(t, deck=t.deck[::-1]) for t in state.taverns)
    other = replace(state, seed=99, taverns=reordered, reserve=state.reserve[::-1])
    seen = []
    async with new_world() as world:
        for secret, value in ((state, 3), (other, 5)):
            await start(world, "tavernes", clock="off")
            await world.arrange(secret)
            panel = (await world.press(world.players[1], "My tavern")).private
            await panel.press(world.players[1], f"1.pick.{value}")
            assert await world.state() == apply(secret, Pick(1, value))
            board, table_id = world.board(), (await world.snapshot()).table.id
            ids = [control["custom_id"].replace(table_id, "") for control in board.controls]
            seen.append((board.text, board.alt, board.png, ids))
            for player in world.players[:2]:
                await (await world.slash(player, "table end")).private.press(player, "end")
    assert seen[0] == seen[1]


async def test_the_suggestion_is_accepted_in_one_press(table):
    state = serving(tavern("1 2 4", cards="dishwasher supplier", dice="1 3 5 6"))
    async with table(state) as (world, alice, _):
        assert "**4 coins, 4 beer and 1 step**" in alice.panel.text
        requests = len(world.env.http_requests)
        await alice.press("accept")
        assert len(world.env.http_requests) == requests + 1
        assert placed(own(await world.state())) == ["supplier", 2, "monk", "supplier"]
        assert "**4 coins and 4 beer** to spend" in alice.panel.text
        assert "End turn (lose 2 coins, 2 beer)" in alice.panel.labels


async def test_more_beer_and_back_to_the_best_mix(table):
    async with table(serving(tavern("2", dice="2"))) as (_, alice, _):
        await alice.press("taste.beer")
        assert "**1 beer**" in alice.panel.text
        await alice.press("taste.balanced")
        assert "**2 coins**" in alice.panel.text


async def test_a_die_placed_by_hand_pushes_the_other_to_its_best_free_space(table):
    async with table(serving(tavern("1", dice="3 6"))) as (world, alice, _):
        await alice.press("dice")
        await alice.press("die.1", "cashbox")
        assert placed(own(await world.state())) == ["barrel", "cashbox"]
        await alice.press("die.1", "cash")
        assert purse(await world.state()) == (1, 0)


async def test_seven_dice_can_be_edited_within_the_limits(table):
    cards = "dishwasher " * 5 + "table " * 4
    state = serving(tavern("1 2 3 4 5 6 noble", cards=cards, dice="1 1 1 1 1c 1c 1c"))
    async with table(state) as (_, alice, _):
        await alice.press("dice")
        assert len(alice.panel.parts(3)) == 7
        assert all(len(alice.options(f"die.{n}")) == 11 for n in range(7))


async def test_cards_are_bought_together_or_not_at_all_and_taken_back_one_by_one(table):
    async with table(serving(tavern(dice="5", coins=7))) as (world, alice, _):
        await alice.press("accept")
        await alice.press("buy", "supplier", "merchant")
        assert "not have enough coins" in alice.panel.text and not gained(await world.state())
        await alice.press("buy", "table", "merchant")
        assert gained(await world.state()) == ("table", "merchant")
        for left in (5, 7):
            await alice.press("undo")
            assert purse(await world.state()) == (left, 0)
        await alice.press("undo")
        assert "Accept" in alice.panel.labels


async def test_an_upgrade_asks_how_many_cards_to_give_back(table):
    state = serving(tavern(cards="dishwasher dishwasher", dice="5", coins=6))
    async with table(state) as (world, alice, _):
        await alice.press("accept")
        await alice.press("upgrade", "dishwasher")
        assert alice.options("upgrade.dishwasher") == ["1", "2"]
        await alice.press("upgrade.dishwasher", "1")
        assert gained(await world.state()) == (NOBLE,)


async def test_ending_stays_open_for_a_dismissal_that_the_monk_brings(table):
    async with table(serving(tavern("2 2 1", dice="5", monastery=4))) as (world, alice, _):
        await alice.press("accept")
        await alice.press("end")
        assert len(alice.options("dismiss")) == 3
        await alice.press("dismiss", "2")
        await alice.press("end")
        assert "dismisses Gaston" in world.board().text


@pytest.mark.parametrize(("wanted", "ends"), [("Raoul", True), ("Anselme", False)])
async def test_a_prepared_turn_plays_itself_unless_its_guest_is_taken(table, wanted, ends):
    state = serving(tavern(dice="5", beer=5), tavern(dice="3", beer=5))
    async with table(state) as (world, alice, bruno):
        public = world.board().text, world.board().png
        await bruno.press("accept")
        await bruno.press("beer", f"guest-{card(wanted)}")
        await bruno.press("end")
        assert "**Ready.**" in bruno.panel.text
        assert (world.board().text, world.board().png) == public
        await alice.press("accept")
        await alice.press("beer", f"guest-{card('Anselme')}")
        await alice.press("end")
        assert (await world.state()).round == 2 + ends
        assert ("Not bought: Anselm" in bruno.panel.text) != ends


async def test_a_panel_that_discord_no_longer_lets_the_bot_edit_catches_up_on_a_press(table):
    async with table(drafting("1 2 6 6", "3 4 5 5")) as (world, alice, bruno):
        await bruno.press("pick.4")
        await world.env.advance_time(20 * 60)
        await alice.press("pick.6")
        assert "You have chosen" in bruno.panel.text
        await bruno.press("pick.5")
        assert "moved on" in bruno.panel.text and "Which die" in bruno.panel.text
        assert [die.value for die in own(await world.state(), 1).dice] == [4]


async def test_nobody_opens_another_players_tavern(table):
    async with table(serving(tavern(dice="5"), tavern(dice="3"))) as (world, alice, bruno):
        theirs = alice.panel.tap(alice.player, "0.accept").custom_id.replace("accept", "tavern")
        await world.send_overtaken(
            bruno.panel.tap(bruno.player, "1.accept")._replace(custom_id=theirs)
        )
        assert "Bruno** · Round" in bruno.panel.text and "Alice** · Round" not in bruno.panel.text


async def test_the_score_sheet_explains_a_tie(table):
    rich = tavern(deck="noble noble 3 table", dice="5", coins=1)
    async with table(serving(rich, replace(rich, beer=2), round=8)) as (world, *seats):
        for seat in seats:
            await seat.press("accept")
            await seat.press("end")
        sheet = world.messages()[-1].text
        assert "**Bruno** wins!" in sheet
        assert "**Bruno**: **23 points**" in sheet
        assert "(nobles 20, guests 1, tavern cards 2)" in world.messages()[-1].alt
        assert "**Bruno** 3, 🔴 **Alice** 1" in sheet
        assert all("This game is over" in seat.panel.text for seat in seats)


async def test_simultaneous_presses_and_a_restart_in_every_phase(new_world, few_pictures):
    rng = random.Random(2)
    async with new_world() as world:
        await start(world, "tavernes", 3)
        restarted, together = set(), set()
        while (state := await world.state()).round < 3:
            taps = {}
            for _ in range(4):
                tap = await next_move(world, rng)
                taps.setdefault(tap.player.id, tap)
            if state.phase not in restarted:
                restarted.add(state.phase)
                await world.restart()
            before = await world.revision()
            async with world.at_once():
                for tap in taps.values():
                    await world.send(tap)
            assert await world.revision() == before + len(taps)
            together |= {state.phase} if len(taps) > 1 else set()
        assert restarted == {"evening", "draft", "service"} and together == {"evening", "draft"}


async def test_waiting_players_prepare_at_the_same_time_as_the_active_one(table):
    async with table(serving(tavern(dice="5"), tavern(dice="3"))) as (world, *seats):
        for verb in ("accept", "end"):
            async with world.at_once():
                for seat in reversed(seats):
                    await seat.press(verb)
        assert (await world.state()).round == 3


async def test_one_person_plays_every_seat_from_one_panel(new_world, few_pictures):
    rng = random.Random(1)
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "tavernes", 2, seated=1)
        await play(world, rng)
        await world.press(alice, "borrow.one")
        await world.arrange(evening(tavern(counter_guests=1), tavern(), round=7))
        await play_to_the_end(world, rng)
        assert "**Alice 2**: **" in world.messages()[-1].text


async def test_the_bot_adds_no_press_to_those_of_a_round(new_world, few_pictures, rng):
    """Whole games are counted with the panels alone, in `test_tavernes_words.py`."""
    async with new_world() as world:
        await start(world, "tavernes", 2)
        presses, revision = len(world.answers), await world.revision()
        while (await world.state()).round == 1:
            await play(world, rng)
        opened_panels = 2
        assert len(world.answers) - presses == await world.revision() - revision + opened_panels


async def test_nobody_is_called_to_a_draft_that_they_have_handed_over(table):
    async with table(evening(tavern(), tavern())) as (world, alice, bruno):
        await bruno.press("gift.merchant")
        public = world.board().text, world.board().png
        await bruno.press("order.draft.on.2")
        assert (world.board().text, world.board().png) == public
        await world.wait(3600)
        await alice.press("gift.guest")
        while (await world.state()).phase == "draft":
            await world.wait(300)
            await play(world, random.Random(1))
        assert not [call for call in world.calls() if f"<@{bruno.player.id}>" in call.text]


@pytest.mark.parametrize("first", [0, 1])
async def test_the_panel_tells_a_turn_once_and_the_board_tells_it_too(table, first):
    state = serving(tavern(dice="3", coins=2), tavern(dice="3"), first=first)
    async with table(state) as (world, alice, bruno):
        await bruno.press("accept")
        await bruno.press("end")
        await alice.press("accept")
        await alice.press("buy", "merchant")
        await alice.press("end")
        assert alice.panel.text.count("buys a merchant") == 1
        assert "buys a merchant" in world.board().text


async def test_my_deck_stays_open_while_the_others_play(table):
    async with table(drafting("1 2 6 6", "3 4 5 5")) as (_, alice, bruno):
        await bruno.press("deck")
        await alice.press("pick.6")
        assert "Left to draw: 7" in bruno.panel.alt
        await bruno.press("tavern")
        assert "Which die" in bruno.panel.text


async def test_a_slow_panel_never_lands_on_top_of_a_later_one(table, monkeypatch):
    async with table(serving(tavern(dice="5", coins=7))) as (world, alice, _):
        accept = alice.panel.tap(alice.player, "0.accept")
        await world.send(accept)  # Played and taken back, to foresee the later button.
        end = alice.panel.tap(alice.player, "0.end")
        await world.slash(alice.player, "table undo")
        await world.wait(2)
        png, delays = Illustration.png, iter([0.5])
        monkeypatch.setattr(Illustration, "png", lambda i: world.stall(next(delays, 0)) or png(i))
        async with world.at_once():
            await world.send(accept)
            await world.send_overtaken(end)
        assert "Waiting for 🔵 **Bruno**" in alice.panel.text


async def test_the_tables_undo_goes_further_back_after_the_panels(table):
    async with table(serving(tavern(dice="5", coins=7))) as (world, alice, _):
        await alice.press("accept")
        await alice.press("buy", "table")
        await alice.press("buy", "merchant")
        await alice.press("undo")
        await world.slash(alice.player, "table undo")
        assert not gained(await world.state())

        await alice.press("buy", "table", "merchant")
        await alice.press("undo")
        assert "use its **Undo**" in (await world.slash(alice.player, "table undo")).said
        assert len(gained(await world.state())) == 1


async def test_a_watcher_is_offered_a_seat_only_while_there_is_one(new_world, no_pictures):
    async with new_world() as world:
        await start(world, "tavernes", 2, seated=1)
        bruno, chloe = world.players[1:3]
        panel = (await world.press(chloe, "My tavern")).private
        assert "A seat is open" in panel.text and panel.labels[0] == "Join"
        await world.press(bruno, "join")
        assert "no seat for you" in panel.text and "Join" not in panel.labels


async def test_whoever_leaves_a_draft_order_is_called_however_soon_their_turn_comes(table):
    state = drafting("1 2 6 6", "3 4 5 5", taverns=[tavern("1"), tavern("4")])
    async with table(state) as (world, alice, bruno):
        await bruno.panel.press(bruno.player, "Pick my dice for me")
        while (await world.state()).phase == "draft":
            picks = [payload for payload in alice.panel.payloads() if ".pick." in payload]
            await alice.panel.press(alice.player, picks[0])
        await alice.press("accept")
        while (await world.state()).active == 0:
            await world.send(await next_move(world, random.Random(1)))
        await world.wait(4 * 60)
        assert world.pinged() == {bruno.player.id}
