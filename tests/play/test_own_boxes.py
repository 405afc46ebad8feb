"""A box typed from a phone, proposed to a server, and its own standings."""

import pytest

from bot.play import Person, Venue
from bot.play.answers import OpenForm, Public
from bot.play.requests import Request
from bot.play.standings.leaderboard import standings_of
from bot.store.places import DirectMessage
from bot.tables.opening import box_in_use
from rendering.boxes import reports
from rendering.form import MOST_FIELDS, Dropdown
from rendering.screen import Menu, fits
from rendering.standings.leaderboard import Period, sections
from rendering.words import Words
from rules import GAMES
from tests.bot.boxes.files import book, edited, problems
from tests.play.conftest import ALICE, BRUNO, HERE, payloads
from tests.play.test_fairness import under_way

MANAGER = Person(9, "Gérante", manager=True)
AT_HOME = Venue(DirectMessage(ALICE.id, 30))
OGRE = {"name": "*Ogre*", "start": "3", "wants": "2 laits ou 1 fromage"}


class Owner:
    def __init__(self, club, game, person=ALICE):
        self.club, self.game, self.person = club, game, person

    async def press(self, payload, filled=None):
        request = Request("box", tuple(payload.split(".")), self.game, filled=filled or {})
        return await self.club.ask(self.person, request)

    async def form(self, target):
        answer = (await self.press(f"form.{target}")).kind
        assert isinstance(answer, OpenForm) and len(answer.form.fields) <= MOST_FIELDS
        return {f.name: f.chosen if isinstance(f, Dropdown) else f.text for f in answer.form.fields}

    async def send(self, target, **typed):
        filled = {name: [text] for name, text in (await self.form(target) | typed).items()}
        return (await self.press(f"send.{target}", filled)).private

    async def targets(self):
        screen = (await self.press("draft")).private
        assert fits(screen.rows)
        return [[c.word for c in row.choices] for row in screen.rows if isinstance(row, Menu)]

    async def box(self):
        saved = await self.club.store.boxes.draft(self.person.id, self.game)
        return saved.box and GAMES[self.game].codec.load_box(saved.box)

    async def mark(self):
        await self.press("preview")
        return GAMES[self.game].box_mark(await self.box())


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
async def test_any_form_sent_as_it_opens_changes_nothing(club, game, locale):
    owner = Owner(club, game, ALICE._replace(locale=locale))
    cards, values = await owner.targets()
    for target in [*cards[::4], cards[-1], *values[::4], values[-1]]:
        assert "✅" in (await owner.send(target)).text
    assert await owner.box() == GAMES[game].standard_box


async def test_a_card_is_added_changed_and_removed_over_restarts(club):
    owner = Owner(club, "affames")
    shown = await owner.send("new", **OGRE)
    assert "*Ogre* (start 3, milk+milk/cheese)" in shown.picture.alt
    club.restart()
    [*_, last], _ = await owner.targets()
    await owner.send(last, strong="yes")
    assert (await owner.box()).creatures[-1].strong

    [*_, last], _ = await owner.targets()
    assert r"\*Ogre\*" in (await owner.press(f"remove.{last}")).private.text
    assert len((await owner.box()).creatures) == 49
    await owner.press(f"remove.{last}.sure")
    assert await owner.box() == GAMES["affames"].standard_box


async def test_a_replacement_keeps_nothing_of_the_old_card(club):
    owner = Owner(club, "affames")
    cards, _ = await owner.targets()
    strong = [creature.strong for creature in GAMES["affames"].standard_box.creatures].index(True)
    shown = await owner.send(cards[strong - 1], **OGRE)
    assert f"replace.{cards[strong]}" in payloads(shown)
    fields = (await owner.press(f"replace.{cards[strong]}")).kind.form.fields
    assert [f.chosen if isinstance(f, Dropdown) else f.text for f in fields] == [
        "",
        "",
        "",
        "no",
        "no",
    ]


async def test_a_refused_form_has_a_files_message_and_opens_again_as_typed(club):
    owner, typed = Owner(club, "affames"), OGRE | {"wants": "chese"}
    refusal = await owner.send("new", **typed)
    [problem] = problems("affames", book(edited("affames", "wants", "chese")), "en")
    message = reports.explain(problem, Words("en")).partition(": ")[2]
    assert f"Wants\\: {message}" in refusal.text and not await owner.box()

    club.restart()
    await owner.send("garden plots", value="4")
    assert typed.items() <= (await owner.form("new")).items()
    await owner.send("new", wants="cheese")
    assert (await owner.form("new"))["name"] == ""


async def test_a_draft_is_never_left_unplayable(club):
    owner = Owner(club, "tavernes")
    cards, _ = await owner.targets()
    noble = cards[GAMES["tavernes"].standard_box.noble]
    assert "Exactly one row" in (await owner.press(f"remove.{noble}.sure")).private.text
    assert "Points" in (await owner.send(cards[3], cost="5 4 4")).text
    assert "Points" in (await owner.send(cards[3], cost="5 4 4 2 1")).text
    assert not await owner.box()
    await owner.send(cards[3], cost="5, 4, 6, 2")
    guest = (await owner.box()).guests[3]
    assert (guest.cost, guest.die, guest.coins, guest.points) == (5, 4, 6, 2)


async def test_an_old_form_never_reaches_another_card(club):
    owner = Owner(club, "affames")
    (first, second, *_), _ = await owner.targets()
    filled = {name: [text] for name, text in OGRE.items()}
    await owner.press(f"remove.{first}.sure")
    assert "has changed" in (await owner.press(f"send.{first}", filled)).private.text
    assert (await owner.form("new"))["name"] == "*Ogre*"
    await owner.press(f"send.{second}", filled)
    assert [c.name for c in (await owner.box()).creatures[:2]] == ["*Ogre*", "Miam"]


async def test_a_member_proposes_or_plays_at_home_and_a_manager_decides(club):
    alice, manager = Owner(club, "affames"), Owner(club, "affames", MANAGER)
    await alice.send("new", **OGRE)
    mark, box = await alice.mark(), await alice.box()
    assert "Manage Server" in (await alice.press(f"apply.{mark}")).private.text
    await alice.press(f"keep.{mark}")
    assert (await club.start(ALICE, "affames", 1, AT_HOME)).table.state.box == box
    assert await box_in_use(club.store, HERE.guild, "affames") != box

    posted = (await alice.press(f"propose.{mark}")).kind
    assert isinstance(posted, Public)
    await alice.send("garden plots", value="4")
    await alice.mark()
    club.restart()
    seen = (await manager.press(payloads(posted.screen)[0])).private
    assert "**Alice** proposes" in seen.text and f"decline.{mark}" in payloads(seen)
    await manager.press(f"apply.{mark}")
    assert await box_in_use(club.store, HERE.guild, "affames") == box
    assert not await club.store.boxes.awaiting(HERE.guild, "affames", 25)


async def test_drafts_and_proposals_are_forgotten(club):
    alice = Owner(club, "affames")
    await alice.send("new", **OGRE)
    mark = await alice.mark()
    for verb in ("keep", "propose"):
        await alice.press(f"{verb}.{mark}")
    await club.tables.forget(ALICE.id)
    for table in ("box_drafts", "box_proposals", "server_boxes"):
        assert not await club.store._db.query(f"SELECT * FROM {table}")


async def test_each_box_has_its_ratings_but_two_games_a_day_count_in_all(club):
    async def duel():
        await under_way(club, BRUNO)
        await club.command(BRUNO, "concede")

    async def ratings():
        standings = await standings_of(club.tables, HERE.guild, Period("all"))
        [section] = [s for t, s in sections(Words("en"), standings).items() if t.kind == "ratings"]
        return section.title, [entry.names for entry in section.entries]

    await duel()
    earlier = await club.store.standings.rated(HERE.guild, "all", "tavernes")
    manager = Owner(club, "tavernes", MANAGER)
    await manager.send("price table", value="6")
    mark = await manager.mark()
    await manager.press(f"apply.{mark}")
    assert await ratings() == ("Ratings: Les Tavernes, your own box", [])

    await duel()
    await duel()
    assert (await ratings())[1] == ["Alice", "Bruno"]
    key = ALICE.id, HERE.guild, "all", "tavernes", mark
    assert (await club.store.standings.rating_of(*key)).games == 1
    assert await club.store.standings.rated(HERE.guild, "all", "tavernes") == earlier

    await manager.press("restore")
    await manager.press("apply.ours")
    page = await club.ask(ALICE, Request("ranks", ("1", f"ratings-tavernes-{mark}"), "all"))
    assert "your box of 1 January 1970" in page.private.heading
