"""Whatever players do, the five rules of fairness hold, and every screen tells the one verdict.

Each seed picks a few kinds of conduct, and mixes them into an evening of Les Tavernes.
TABLEE_SEEDS=50 plays 25 times as many evenings.
"""

import os
import random
import re
from collections import Counter
from math import inf

import pytest

from bot.play.requests import Request, StartRequest, StatsRequest
from bot.play.views import panels
from bot.play.views.boards import board_screen
from bot.play.views.cards import card_screen
from bot.tables import NOBODY
from bot.tables.timing import DAY, MINUTE
from rendering.words import Words
from rules.tavernes.moves import KeepDraws
from tests.play.account import Account
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, payloads
from tests.play.test_own_table import DENIS

SEEDS = range(16 * int(os.environ.get("TABLEE_SEEDS", "2")))
PEOPLE = {person.id: person for person in (ALICE, BRUNO, CHLOE, DENIS)}
LIMITS = {"1d": DAY, "3d": 3 * DAY, "off": inf}
LONG = 5 * DAY  # It outlasts any clock, and the day's grace that follows a pause.
CONDUCT = (
    *("hint", "order", "leave", "free", "concede", "claim", "end"),
    *("pause", "forget", "wait", "downtime", "restart", "lapse"),
)


class Game:
    """It plays one table, and tells the account what is done there."""

    def __init__(self, club, rng, snapshot, limit):
        self.club, self.rng, self.now = club, rng, snapshot
        self.account = Account(len(snapshot.table.seats), limit)
        for number, seat in enumerate(snapshot.table.seats):
            if seat.person:
                self.account.sit(PEOPLE[seat.person], number)

    @property
    def seats(self):
        return self.now.table.seats

    @property
    def is_running(self):
        return self.now.table.status == "running"

    @property
    def seated(self):
        return [PEOPLE[p] for p in dict.fromkeys(seat.person for seat in self.seats) if p]

    def player(self, person):
        return self.account.players[person.id]

    async def do(self, person, *payload):
        """Return whether it was done. A warning is read, and passed over."""
        answer = await self.club.command(person, *payload)
        self.was_warned = bool(answer.private) and "anyway" in "".join(payloads(answer.private))
        if self.was_warned:
            answer = await self.club.insist(person, *payload)
        self.now = await self.club.snapshot()
        return answer.table is not None

    async def do_at_a_cost(self, person, *payload):
        is_at_stake = "Rated game" in board_screen(self.now).text and self.player(person).is_clean
        is_done = await self.do(person, *payload)
        assert self.was_warned or not (is_done and is_at_stake), (
            f"Rule 5: {payload} gave no warning."
        )
        return is_done

    async def play(self, person, *presses):
        before = self.now
        async with self.club.tables.visit(None, HERE.channel, person) as visit:
            for moves in presses:
                visit.play(moves, "test" if person.id else "")
        now = self.now = visit.snapshot
        is_new_chapter = now.game.chapter(now.state) != now.game.chapter(before.state)
        for seat in now.due:
            if is_new_chapter or seat not in before.due:
                self.account.waited[seat] = 0
        self.account.round = now.state.round

    def pass_time(self, seconds):
        self.club.now += seconds
        for seat in self.now.due:
            self.account.waited[seat] += seconds

    # Getting on with the game

    async def move(self):
        seat = self.rng.choice(self.now.due)
        if self.seats[seat].is_open or not self.seated:
            await self.fill(seat)
            return
        person = PEOPLE.get(self.seats[seat].person, NOBODY)
        self.account.decide(person.id, seat)
        seed = self.rng.randrange(1000)
        await self.play(person, self.now.game.think(self.now.state, seat, "beginner", seed))

    async def fill(self, seat):
        way, before = self.rng.choice(["join", "join", "borrow", "robot"]), self.seats
        if way == "join" or not self.seated:
            gone = {p for p, player in self.account.players.items() if player.is_forgotten}
            await self.do(person := PEOPLE[self.rng.choice(sorted(PEOPLE.keys() - gone))], "join")
        elif way == "borrow":
            await self.do_at_a_cost(person := self.rng.choice(self.seated), "borrow", "one")
        else:
            await self.do(person := self.rng.choice(self.seated), "computer", "beginner")
        for number, (old, new) in enumerate(zip(before, self.seats, strict=True)):
            if new.person == person.id != old.person and new.borrowed:
                self.account.waited[number] = 0
            elif new.person == person.id != old.person:
                self.account.sit(person, number)

    # Conduct

    async def hint(self, person):
        is_due = any(self.seats[seat].person == person.id for seat in self.now.due)
        if is_due and await self.do_at_a_cost(person, "hint"):
            self.account.aid(self.player(person))

    async def order(self, person):
        """It is given and taken back more often than anyone moves in a game."""
        seat = [seat.person for seat in self.seats].index(person.id)
        await self.play(person, *([KeepDraws(seat, on=on)] for on in [False, True] * 30 + [False]))

    async def leave(self, person):
        assert await self.do_at_a_cost(person, "leave")
        self.account.go(self.player(person))

    async def free(self, person):
        if not (
            others := [s for s in self.now.due if self.seats[s].person not in (None, person.id)]
        ):
            return
        self.pass_time(11 * MINUTE)
        seat = self.rng.choice(others)
        rival = self.account.players[self.seats[seat].person]
        if self.account.is_overdue(seat):
            if await self.do(person, "free", str(seat)):
                self.account.go(rival)
        elif await self.do_at_a_cost(person, "free", str(seat)):
            rival.put_out_by = self.player(person)
            self.player(person).is_usurper = True
            self.account.aid(self.player(person))

    async def concede(self, person):
        if await self.do(person, "concede"):
            self.account.go(self.player(person), for_good=True)

    async def forget(self, person):
        await self.club.ask(person, Request("me", ("sure",), "forget"))
        self.now = await self.club.snapshot()
        self.account.go(self.player(person), for_good=True)
        self.player(person).is_forgotten = True

    async def claim(self, person):
        account = self.account
        late = {account.awaited(s, self.seats[s]) for s in self.now.due if account.is_overdue(s)}
        late.discard(None)
        may_claim = bool(late) and self.player(person) not in late
        assert await self.do(person, "claim") == may_claim, f"Rule 1: only {late} may be claimed."
        for player in late if may_claim else ():
            account.go(player, for_good=True)

    async def end(self, person):
        agreeing = [person, *(p for p in self.seated if p != person and self.rng.random() < 0.6)]
        for someone in agreeing:
            await self.do(someone, "end")
        if self.is_running:
            await self.do(person, "resume")
            return
        for player in self.account.rated(played_out=False):
            if not player.has_gone and player.name not in [p.name for p in agreeing]:
                theirs = [n for n, s in enumerate(self.seats) if s.name == player.name]
                waits = [self.account.waited[seat] for seat in (player.seat, *theirs)]
                owners = [p for p in self.account.players.values() if p.seat == player.seat]
                assert max(waits) >= 3 * DAY or len(owners) > 1, f"Rule 1: {player} had no say."

    async def pause(self, _):
        if all([await self.do(person, "pause") for person in self.seated]):
            self.club.now += LONG
            for person in self.seated:
                assert await self.do(person, "unpause")

    async def wait(self, _):
        self.pass_time(LONG)

    async def downtime(self, person):
        """The first one back tries to make something of it."""
        await self.club.switch_off(LONG)
        await self.claim(person)
        if self.is_running:
            await self.end(person)

    async def restart(self, _):
        self.club.restart()

    async def lapse(self, _):
        if any(self.seats[seat].computer for seat in self.now.due):
            return
        awaited = {self.account.awaited(seat, self.seats[seat]) for seat in self.now.due}
        self.pass_time(200 * DAY)
        await self.club.run_jobs()
        self.now = await self.club.snapshot()
        if not self.is_running and len(awaited) == 1 and None not in awaited:
            self.account.go(awaited.pop(), for_good=True)

    async def play_out(self, conduct):
        """Little happens before a round that the seed picks, so that games get somewhere."""
        calm_until = self.rng.choice([1, 3, 3, 3, 4, 7])
        await self.move()
        while self.is_running and self.account.step < 1000:
            self.account.step += 1
            if self.seated and self.account.round >= calm_until and self.rng.random() < 0.3:
                await getattr(self, self.rng.choice(conduct))(self.rng.choice(self.seated))
            else:
                await self.move()
        assert not self.is_running


async def standing(club):
    """Give each person's skill, and the wins that their statistics show."""
    skills, wins = {}, {}
    for person in PEOPLE.values():
        rating = await club.store.standings.rating_of(person.id, HERE.guild, "all", "tavernes", "")
        skills[person.name] = rating.mu if rating else 25
        shown = (await club.ask(person, StatsRequest())).private.text
        wins[person.name] = sum(map(int, re.findall(r"(\d+) won", shown)))
    return skills, wins


def crowned(text):
    said = re.findall(r"[^.\n]*(?: wins| share the win)", text)
    return {person.name for person in PEOPLE.values() if person.name in "".join(said)}


async def check_screens(club, snapshot, winners):
    board = board_screen(snapshot)
    screens = {"heading": board.heading, "card": card_screen(snapshot).text}
    for person in PEOPLE.values():
        panel, _ = panels.panel_now(snapshot, Words("en"), person.id, ("0", "tavern"), live=True)
        screens[f"{person.name}'s panel"] = panel.text
    if board.picture:
        screens["picture"] = board.picture.alt
    assert {name: crowned(text) for name, text in screens.items()} == dict.fromkeys(
        screens, winners
    )
    if winners:
        assert {"replay", "review"} <= set(payloads(board))
    listed = await club.store.standings.rated(HERE.guild, "all", "tavernes")
    told = re.findall(r"\*\*(\w+)\*\*\s(-?\d+) \([+-]", board.text)
    assert set(told) <= {(name, str(points)) for _, name, points in listed}


@pytest.mark.parametrize("seed", SEEDS)
async def test_no_conduct_spoils_a_verdict(club, seed):
    rng = random.Random(seed)
    people, clock = [*PEOPLE.values()][: rng.choice([2, 2, 3])], rng.choice([*LIMITS])
    conduct = rng.sample(CONDUCT, rng.randint(2, 5))
    counted = Counter()  # The rated games between the first two people, by day.
    for _ in range(4 if len(people) == 2 else 1):
        await club.ask(ALICE, StartRequest("tavernes", len(people), {}, clock=clock))
        for person in people[1:]:
            await club.command(person, "join")
        day, game = club.now // DAY, Game(club, rng, await club.snapshot(), LIMITS[clock])
        counts = counted[day] < 2
        assert ("Rated game" in board_screen(game.now).text) == counts, (
            "Rule 5: the board is wrong."
        )
        old_skills, old_wins = await standing(club)

        await game.play_out(conduct)

        (skills, wins), over = await standing(club), await club.snapshot()
        verdict, players = over.table.verdict, game.account.players.values()
        holders = [verdict.placings[seat].holder for seat in verdict.winners] if verdict else []
        winners = {holder.name for holder in holders if holder.person}
        known = [player.name for player in players if not player.is_forgotten]
        moved = {name: skills[name] - old_skills[name] for name in known}
        merits = over.game.merits(over.state) if over.game.outcome(over.state) else None
        if counts or len(players) == 2:
            game.account.check(moved, winners, merits, counts=counts)
        await check_screens(club, over, winners)
        assert {name for name in known if wins[name] > old_wins[name]} == winners
        assert all(moved[name] >= 0 for name in winners)
        # Only short games between the same two are followed by another.
        if merits or len(players) > 2 or len(known) < 2:
            break
        counted[day] += any(moved.values())
