"""The click flow of Affamés."""

import contextlib

import pytest
from msgspec.structs import replace

from rendering.affames.codes import read_feed
from rules.affames import feeding
from rules.affames.state import Options
from tests.cogs.scripts import start
from tests.rules.affames.positions import BOX, card, position, step_of

pytestmark = pytest.mark.usefixtures("few_pictures")


@pytest.fixture
def table(new_world):
    @contextlib.asynccontextmanager
    async def at(state, **options):
        async with new_world(**options) as world:
            await start(world, "affames", len(state.players))
            await world.arrange(state)
            yield world, *world.players[:2]

    return at


def rows(message):
    return [[control.get("label") for control in row["components"]] for row in message.parts(1)]


async def end_the_round(world, player):
    """Feeding nobody is on the board only when it has something in its favour."""
    if "plan" in world.board().payloads():
        return (await world.press(player, "plan")).private
    panel = (await world.press(player, "Other choice")).private
    await panel.press(player, "plan")
    return panel


async def test_impossible_actions_are_left_out_and_taken_ones_keep_their_places(table):
    async with table(position(face="B", track="Slurp@3", rolls=[0])) as (world, alice, _):
        shown = [["Cowshed", "Henhouse"], ["Plant", "Plant", "Plant"], ["Market", "Pass"]]
        assert rows(world.board())[:-1] == shown
        await world.press(alice, "Cowshed")
        assert rows(world.board())[:-1] == shown
        assert world.board().control("Cowshed")["disabled"]


async def test_a_row_goes_when_its_last_action_does(table):
    async with table(position(3, track="Slurp@3")) as (world, alice, bruno):
        await world.press(alice, "act.salad")
        await world.press(bruno, "act.mushroom")
        assert rows(world.board())[:-1] == [["Cowshed", "Henhouse"], ["Market", "Pass"]]


async def test_a_plain_round_is_one_click_a_seat_and_one_for_feeding(table):
    async with table(position(4, track="Slurp@1 Omelor@2", rolls=[1, 1])) as (world, _, bruno):
        for player, action in zip(
            world.players, ("Cowshed", "Henhouse", "Pass", "Pass"), strict=True
        ):
            assert not (await world.press(player, action)).private
        assert rows(world.board())[0] == ["Feed A + B", "Other choice"]
        assert not (await world.press(bruno, "Feed A + B")).private
        state = await world.state()
        assert (state.round, state.score) == (2, 2)
        assert "Fed: **A** 🥛 and **B** 🥚" in world.board().text


async def test_simultaneous_actions_both_count_unless_they_want_the_last_footprint(table):
    async with table(position(3, face="B", track="Slurp@3")) as (world, alice, bruno):
        async with world.at_once():
            await world.press(alice, "Cowshed")
            late = await world.press(bruno, "Cowshed")
            await world.press(world.players[2], "Henhouse")
        assert "no room left" in late.said
        assert (await world.state()).waiting == (1,)


async def test_anyone_may_answer_a_question_after_two_minutes(table):
    state = position(track="Slurp@3", ripe="salad salad mushroom", rolls=[2])
    async with table(state) as (world, alice, bruno):
        await world.press(alice, "Harvest")
        assert rows(world.board())[:-1] == [["mushroom + lettuce", "2 lettuces"]]
        assert "Anyone may make it in 119 s" in (await world.press(bruno, "2 lettuces")).said
        await world.env.advance_time(120)
        await world.press(bruno, "2 lettuces")
        assert (await world.state()).barn == ("salad", "salad")


async def test_the_drawer_picks_what_the_rat_eats(table):
    state = position(track="Slurp@3", barn="cheese", hands=["", "cheese"], market="rat duck")
    async with table(state) as (world, alice, _):
        await world.press(alice, "Market")
        await world.press(alice, "Bruno's cheese")
        assert (await world.state()).players[1].hand == ()
        assert "The rat eats 🔵 **Bruno**'s 🧀 card" in world.board().text


@pytest.mark.parametrize(
    ("power", "press", "told"),
    [
        ("kiss", ["kiss", str(card("Miam"))], "sends **A** Miam home"),
        ("freeze", ["freeze", str(card("Miam"))], "freezes **A** Miam"),
        ("gust", ["Gust → C (back to step 4)"], "blows **C** Bulldozaure back"),
        ("repair", ["Repair"], "puts back 2 planks"),
    ],
)
async def test_powers_are_played_from_a_private_panel(table, power, press, told):
    state = position(track="Miam!@1 Omelor!@2 Bulldozaure@0", tiles=3, powers=[power])
    async with table(state) as (world, alice, bruno):
        assert not (await world.press(bruno, "Powers")).private.controls
        panel = (await world.press(alice, "Powers")).private
        await panel.press(alice, *press)
        assert told in world.board().text and told in panel.text
        assert (await world.state()).holder(power) is None


async def test_bonus_action_is_free_to_look_at_and_spent_by_its_action(table):
    async with table(position(track="Slurp@3", powers=["bonus"])) as (world, alice, _):
        before = await world.revision()
        panel = (await world.press(alice, "Powers")).private
        for press in ("bonus", "powers", "bonus"):
            await panel.press(alice, press)
        assert "only spent once you pick" in panel.text and await world.revision() == before
        await panel.press(alice, "Henhouse")
        assert "at the henhouse" in world.board().text
        assert (await world.state()).holder("bonus") is None


async def test_moving_on_from_a_friends_possible_reroll_is_confirmed(table):
    state = position(3, track="Slurp@3", powers=[None, "reroll"], rolls=[0, 2])
    async with table(state) as (world, alice, bruno):
        await world.press(alice, "Henhouse")
        doubt = await world.press(world.players[2], "Pass")
        assert "**Bruno** could still reroll" in doubt.said
        assert "belongs to 🔵 **Bruno**" in (await world.press(alice, "Reroll (Bruno)")).said
        await world.press(bruno, "Reroll (Bruno)")
        assert (await world.state()).barn == ("egg", "egg")


async def test_a_late_reroll_never_lands_on_another_roll(table):
    state = position(3, track="Slurp@3", powers=[None, "reroll"], rolls=[1, 1])
    async with table(state) as (world, alice, bruno):
        await world.press(alice, "Henhouse")
        late = world.board().tap(bruno, "Reroll (Bruno)")
        await world.press(world.players[2], "Cowshed")
        assert "rolled again" in (await world.send_overtaken(late)).said


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ({"track": "Slurp@0", "barn": "milk"}, "could be fed"),
        ({"track": "Slurp@0", "powers": [None, "gust"]}, "with **Gust**"),
        ({"track": "Slurp@3", "mode": "chief"}, "chief's bonus"),
        ({"track": "Slurp@0", "barn": "milk", "tiles": 1}, "loses the game"),
    ],
)
async def test_a_costly_end_of_round_is_confirmed_once(table, setting, reason):
    async with table(position(phase="feeding", **setting)) as (world, alice, _):
        before = await world.revision()
        doubt = await end_the_round(world, alice)
        assert reason in doubt.text and await world.revision() == before
        await doubt.press(alice, "Play it anyway")
        assert await world.revision() == before + 1


async def test_an_old_confirmation_does_not_end_the_next_round(table):
    async with table(position(phase="feeding", track="Slurp@0", barn="milk")) as (world, a, b):
        doubt = await end_the_round(world, a)
        anyway = doubt.tap(a, "Play it anyway")
        await world.press(b, "Feed A")
        assert not doubt.controls
        await world.send_overtaken(anyway)
        assert "moved on" in doubt.text and (await world.state()).round == 2


async def test_only_the_chief_takes_the_bonus(table):
    async with table(position(track="Slurp@3", mode="chief")) as (world, alice, bruno):
        assert "belongs to 🔴 **Alice**" in (await world.press(bruno, "chief")).said
        await (await world.press(alice, "chief")).private.press(alice, "Take 1 egg")
        assert (await world.state()).barn == ("egg",)
        assert "chief" not in world.board().payloads()


async def test_a_late_plan_stands_for_its_exact_payments(table):
    state = position(phase="feeding", track="Slurp@1 Glouglou@2", barn="milk")
    async with table(state) as (world, alice, bruno):
        late = world.board().tap(bruno, "Feed A")
        panel = (await world.press(alice, "Other choice")).private
        await panel.press(alice, "choose", str(card("Glouglou")))
        await panel.press(alice, "feed", panel.options("feed")[1])
        assert "do not hold this meal" in (await world.send_overtaken(late)).said
        await panel.press(alice, "End the round")
        assert step_of(await world.state(), "Slurp") == 0


async def test_the_winning_plan_ends_the_game(table):
    state = position(phase="feeding", track="Kaboum@0", barn="milk", tiles=1, pile="")
    async with table(state) as (world, alice, _):
        assert "you win" in world.board().text
        await world.press(alice, "Feed A")
        assert "The village is saved" in world.messages()[-1].text


async def test_every_payment_can_be_reached_with_all_creatures_on_the_track(table):
    track = " ".join(f"{c.name}@{n % 2}" for n, c in enumerate(BOX.creatures))
    barn = " ".join(food for food, count in BOX.tokens.items() for _ in range(count))
    hands = ["egg salad mushroom"] * 4
    state = position(4, phase="feeding", track=track, barn=barn, hands=hands, powers=["gust"])
    state = replace(state, pile=())
    async with table(state, names=[letter * 32 for letter in "*_`|"]) as (world, alice, _):
        assert len((await world.press(alice, "Powers")).private.parts(3)) == 2
        panel = (await world.press(alice, "Other choice")).private
        menus = [payload for payload in panel.payloads() if payload.startswith("choose~")]
        assert sum(len(panel.options(menu)) for menu in menus) == 48

        await panel.press(alice, menus[1], str(card("Baron Brunch")))
        offered = [read_feed(v) for n in (1, 2) for v in panel.options(f"feed~{n}")]
        assert offered == [f for f in feeding.feeds(state) if f.creature == card("Baron Brunch")]
        assert len(offered) == 32

        await panel.press(alice, "choose")
        await panel.press(alice, "End the round and lose")
        assert "The gate fell" in world.messages()[-1].text


async def test_a_confirmation_does_not_cover_a_danger_that_came_after_it(table):
    state = position(phase="feeding", track="Slurp@0", tiles=1, powers=[None, "bonus"], rolls=[1])
    async with table(state) as (world, alice, bruno):
        doubt = (await world.press(alice, "End the round and lose")).private
        anyway = doubt.tap(alice, "Play it anyway")
        panel = (await world.press(bruno, "Powers")).private
        await panel.press(bruno, "bonus")
        await panel.press(bruno, "Cowshed")
        await world.send_overtaken(anyway)
        assert "another choice" in doubt.text and not (await world.state()).over


async def test_a_panel_left_open_still_works_after_ones_action(table):
    async with table(position(track="Slurp@3", tiles=3, powers=["repair"])) as (world, alice, _):
        panel = (await world.press(alice, "Powers")).private
        await world.press(alice, "Pass")
        await panel.press(alice, "Repair")
        assert (await world.state()).tiles == 5


async def test_a_plan_says_when_it_would_spend_repair(table):
    state = position(phase="feeding", track="Slurp@0 Kaboum@0", tiles=3, powers=["repair"])
    async with table(state) as (world, alice, _):
        assert "Repair is used up" in world.board().text
        await world.press(alice, "End the round")
        assert "Repair saves the gate" in world.board().text


async def test_keeping_a_0_lets_the_robots_play_at_once(new_world):
    async with new_world() as world:
        alice = world.players[0]
        await world.slash(alice, "affames start", players=2, computers=1)
        await world.arrange(position(track="Slurp@3", powers=["reroll"], rolls=[0]))
        await world.press(alice, "Henhouse")
        await world.wait(5)
        assert rows(world.board())[0] == ["Reroll", "Keep the 0"]
        assert (await world.state()).waiting == (1,)
        await world.press(alice, "Keep the 0")
        await world.wait(5)
        state = await world.state()
        assert not state.waiting and state.holder("reroll") == 0


async def test_only_its_holder_waives_a_reroll_and_friends_then_play_unasked(table):
    state = position(3, track="Slurp@3", powers=[None, "reroll"], rolls=[0])
    async with table(state) as (world, alice, bruno):
        await world.press(alice, "Henhouse")
        assert "belongs to" in (await world.press(alice, "Keep the 0")).said
        await world.press(bruno, "Keep the 0")
        assert not (await world.press(world.players[2], "Pass")).private


async def test_a_watcher_reads_the_powers_and_takes_no_seat(new_world):
    async with new_world() as world:
        await start(world, "affames", 2, seated=1)
        await world.arrange(position(track="Slurp@3", powers=["gust", "bonus"]))
        panel = (await world.press(world.players[1], "Powers")).private
        assert "Gust" in panel.text and "Bonus Action" in panel.text and not panel.payloads()
        assert "Bruno" not in await world.holders()


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ({}, Options()),
        ({"difficulty": "gentle"}, Options(no_black_border=True)),
        ({"difficulty": "normal"}, Options(face="B")),
        ({"difficulty": "hard"}, Options(face="B", mode="hardcore")),
        ({"difficulty": "hard", "face": "A"}, Options(mode="hardcore")),
        ({"difficulty": "hard", "mode": "chief"}, Options(face="B", mode="chief")),
        ({"difficulty": "gentle", "no_black_border": False}, Options()),
    ],
)
async def test_a_difficulty_sets_the_options_that_are_not_typed(new_world, typed, options):
    async with new_world() as world:
        await world.slash(world.players[0], "affames start", players=2, **typed)
        assert (await world.state()).options == options
