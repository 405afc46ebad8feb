"""The daily deal, by its buttons."""

import random
from functools import partial

import pytest

from bot.store import results
from bot.tables.timing import DAY, HOUR, day_of
from rules import GAMES, daily
from rules.review import review
from tests.bot.samples import result
from tests.cogs.scripts import tavernes

pytestmark = pytest.mark.usefixtures("no_pictures", "in_process", "quick_expert")


@pytest.fixture
def quick_expert(monkeypatch):
    for game in (GAMES["affames"], GAMES["tavernes"]):

        def think(state, seat, _, seed, think=game.think, **options):
            return think(state, seat, "steady", seed, **options)

        monkeypatch.setattr(game, "think", think)


async def step(panel, player, rng):
    payloads = panel.payloads()
    if "tavern" in payloads:
        return await panel.press(player, "tavern")
    if tap := any(p[0].isdigit() for p in payloads) and tavernes.choose(panel, player, rng):
        return await panel.world.send(tap)
    urgent = [p for p in payloads if p.startswith(("sure.", "pick.", "lose.", "plan"))]
    acts = [p for p in payloads if p.startswith("act.")]
    return await panel.press(player, urgent[0] if urgent else rng.choice(acts or ["pass"]))


async def finish(panel, player, seed=1):
    rng = random.Random(seed)
    while "again" not in panel.payloads("table"):
        await step(panel, player, rng)
    return panel


async def open_daily(world, player, game="affames", channel=None):
    return (await world.slash(player, f"{game} daily", channel)).private


@pytest.mark.parametrize("game", ["affames", "tavernes"])
async def test_the_same_choices_meet_the_same_luck_and_nobody_else_sees_them(new_world, game):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        world.deny(world.channel, send_messages=True, attach_files=True)
        first = await open_daily(world, alice, game)
        assert "your counted try" in first.text and "hint" not in first.payloads("table")
        stolen = first.tap(bruno, first.payloads()[0])
        assert "no longer exists" in (await world.send(stolen._replace(message=first))).said
        await finish(first, alice)
        second = await finish(await open_daily(world, bruno, game, bruno.user.dm_channel), bruno)
        assert first.alt.replace("Alice", "Bruno") == second.alt
        assert "**No. 1** of 1 here" in first.text and "here" not in second.text
        assert "the expert" in first.text and "🔥" not in first.text and "<t:" in first.text
        for command in ("table log", "table replay"):
            assert not (await world.slash(world.players[2], command)).private.alt
        await world.wait(10 * DAY)
        assert not world.messages() and not await world.store.running_in(world.channel.id)


async def test_a_daily_is_resumed_across_a_restart_midnight_and_servers(new_world, rng):
    async with new_world() as world:
        alice = world.players[0]
        panel = await open_daily(world, alice)
        for _ in range(3):
            await step(panel, alice, rng)
        await world.restart(after=DAY)
        resumed = await open_daily(world, alice, channel=alice.user.dm_channel)
        assert resumed.alt == panel.alt and "1 January" in resumed.text
        await finish(resumed, alice)
        await resumed.press(alice, "today")
        assert "2 January · your counted try" in resumed.text
        assert "Streak: 2 days" in (await finish(resumed, alice)).text
        await world.wait(2 * DAY)
        assert "🔥" not in (await finish(await open_daily(world, alice), alice)).text


async def test_only_the_first_try_counts_and_sharing_spoils_nothing(new_world):
    async with new_world() as world:
        alice = world.players[0]
        panel = await finish(await open_daily(world, alice), alice)
        await panel.press(alice, "share")
        [shared] = world.messages()
        assert len(shared.text.splitlines()) == 2 and "💥" in shared.text and not shared.alt
        names = [creature.name for creature in GAMES["affames"].form.standard.creatures]
        assert not [name for name in names if name in shared.text]

        today = day_of(world.env.now().timestamp())
        counted = await world.store.dailies.try_of(alice.id, "affames", today)
        await panel.press(alice, "again")
        assert "not counted" in panel.text
        await finish(panel, alice, seed=2)
        assert "share" not in panel.payloads("table")
        assert await world.store.dailies.try_of(alice.id, "affames", today) == counted
        assert "share" in (await open_daily(world, alice)).payloads("table")


async def test_a_sub_panel_leads_back_to_the_board_and_mine_to_the_daily(new_world):
    async with new_world() as world:
        alice = world.players[0]
        panel = await open_daily(world, alice)
        board = panel.text
        await panel.press(alice, "powers")
        await panel.press(alice, "board")
        assert panel.text == board
        assert "</affames daily:" in (await world.slash(alice, "table mine")).said


async def test_the_leaderboard_is_public_and_forgets(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        for seed, player in enumerate((alice, bruno)):
            await finish(await open_daily(world, player), player, seed)
        await world.slash(alice, "table leaderboard")
        alt = world.messages()[-1].alt
        assert "Today: Affamés. No. 1, " in alt and "Alice, " in alt and "Bruno, " in alt
        posted = world.messages()[-1]
        page = (await posted.press(bruno, "1.daily-affames")).private
        assert "Bruno" in page.text and page.text.count("📍") == 1
        await page.press(bruno, "1", "streaks")
        assert "None yet" in page.text and posted.alt == alt
        await world.slash(alice, "table leaderboard", month="last month")
        assert world.messages()[-1].alt.startswith("December")
        await (await world.slash(alice, "table forget")).private.press(alice, "sure")
        await world.slash(bruno, "table leaderboard", period="all")
        assert "Alice" not in world.messages()[-1].alt
        await world.wait(HOUR)
        stored = b"".join(file.read_bytes() for file in world.database.parent.iterdir())
        assert b"Alice" not in stored and alice.id.to_bytes(8) not in stored


async def test_a_deal_is_one_that_the_expert_wins_and_owes_nothing_to_its_date(new_world):
    async with new_world() as world:
        game, deals = GAMES["affames"], []
        for day in range(4, 11):
            deals.append(deal := await world.env.bot.dealer.deal("affames", day))
            assert deal.expert.won
            assert daily.expert_showing(game, day, game.load(deal.state)) == deal.expert
        assert deals[-1].seed > 7  # Some were turned down: the tests' seeds count from 1.
        assert await world.env.bot.dealer.deal("affames", 4) == deals[0]


def test_affames_gets_harder_through_the_week():
    game, monday, sunday = GAMES["affames"], 4, 10
    wins = [
        sum(daily.expert_showing(game, day, daily.start(game, day, seed)).won for seed in range(40))
        for day in (monday, monday + 3, sunday)
    ]
    assert wins == sorted(wins, reverse=True) and wins[0] > wins[-1] + 8


async def test_a_dailys_review_is_for_its_player_alone(new_world, monkeypatch):
    monkeypatch.setattr("bot.play.review.reviews.review", partial(review, budget=160))
    async with new_world() as world:
        alice, bruno, *_ = world.players
        panel = await finish(await open_daily(world, alice), alice)
        tap = panel.tap(alice, "review")
        assert "no longer exists" in (await world.send(tap.by(bruno))).said
        assert not (await world.slash(bruno, "table review")).private.alt
        assert (await world.send(tap)).private.alt and "share" in panel.payloads("table")


async def test_being_forgotten_gives_no_second_counted_try_and_a_result_is_shared_once(new_world):
    async with new_world() as world:
        alice = world.players[0]
        panel = await finish(await open_daily(world, alice), alice)
        await panel.press(alice, "share")
        assert "already shared" in (await panel.press(alice, "share")).said
        await (await world.slash(alice, "table forget")).private.press(alice, "sure")
        assert "not counted" in (await open_daily(world, alice)).text
        await world.wait(2 * DAY)
        assert await world.store._db.query("SELECT count(*) FROM spent_tries") == [(0,)]
        assert "your counted try" in (await open_daily(world, alice)).text


@pytest.mark.parametrize(
    "damage", ["tables SET record = substr(record, 2)", "revisions SET position = moves"]
)
async def test_a_daily_that_cannot_be_read_is_not_in_the_way_of_the_next(new_world, damage):
    async with new_world() as world:
        world.expect_errors = True
        await open_daily(world, world.players[0])
        await world.store._db.query(f"UPDATE {damage}")
        await world.restart(after=DAY)
        assert "2 January · your counted try" in (await open_daily(world, world.players[0])).text


async def test_a_share_needs_the_right_to_write_and_outlasts_an_outage(new_world):
    async with new_world() as world:
        alice = world.players[0]
        panel = await finish(await open_daily(world, alice), alice)
        world.deny(world.channel, alice, send_messages=True)
        assert "cannot write" in (await panel.press(alice, "share")).said
        assert "Alice" in (await world.slash(alice, "table leaderboard")).private.alt
        world.deny(world.channel, alice)
        world.deny(world.channel, send_messages=True)
        assert (
            "Send Messages" in (await (await open_daily(world, alice)).press(alice, "share")).said
        )
        world.deny(world.channel)
        panel = await open_daily(world, alice)
        world.env.inject_error("POST", "/interactions/*/callback", status=503)
        assert "Try again" in (await panel.press(alice, "share")).said and not world.messages()
        await panel.press(alice, "share")
        assert len(world.messages()) == 1


async def test_a_manager_gets_the_results_in_private(new_world):
    async with new_world() as world:
        manager = world.newcomer(manage_guild=True)
        assert "No game" in (await world.slash(manager, "table export")).said
        rows = [result("duel", guild=world.guild.id, game="tavernes")]
        await world.store._db.transaction(lambda query: results.insert(query, rows))
        assert "the one game" in (await world.slash(manager, "table export")).private.text
