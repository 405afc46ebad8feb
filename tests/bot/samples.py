"""Things to store."""

from bot.store import Posted, Result, Revision, Start
from bot.store.boxes import Proposal, RefusedForm, SavedDraft
from bot.store.dailies import Deal
from bot.store.emojis import EmojiSet
from bot.store.erasures import count_erasure
from bot.store.panels import OpenPanel, Token
from bot.store.places import Channel
from bot.store.records import Delivery, Named
from bot.store.results import insert
from bot.store.tournaments import TournamentChange
from bot.tables import NOBODY, Person, Tables, Venue
from bot.tables.opening import start
from bot.tables.verdict.untallied import judge
from rules.affames.moves import Pass
from rules.daily import DailyScore
from tests.harness import following
from tests.play.test_pairings import field_of

ALICE = Person(2**62 + 1, "Alice")  # Discord's ids need all of 63 bits.
BRUNO = 2**62 + 2


def guild_on(shard, total):
    return (10**11 * total + shard) << 22 | 12345


def tables_at(store, now=0.0):
    return Tables(store, clock=lambda: now)


async def open_table(store, channel=1, guild=1, now=0.0):
    wish = Start(ALICE.id, ALICE.name, "en", "affames", 1, {})
    return (
        await start(tables_at(store, now), Venue(Channel(guild, channel)), ALICE, wish)
    ).new.table


async def save(store, table, move=None, results=(), **saved):
    await store.save(following(await store.load(table.id), move, **saved))
    if results:
        await store._db.transaction(lambda query: insert(query, results, tallied=False))
        await store.standings.catch_up(results[0].guild, judge)


async def post_board(store, table, board):
    async with tables_at(store, board.at).visit(table.id, table.channel, NOBODY) as visit:
        visit.snapshot = visit.snapshot.with_board(board)
        visit.delivery = Delivery()


async def play(store, table):
    async with tables_at(store).visit(table.id, table.channel, ALICE) as visit:
        visit.play([Pass(0)], "board 0")


def revision(number, *, public=True, restores=None):
    is_public = public or restores is not None
    return Revision(number, number / 3, ALICE.id, "", b"\0\xff", b"", b"{}", is_public, restores)


def result(table_id, seat=0, **changes):
    fields = dict.fromkeys(Result._fields, 0) | {"variant": "", "box_mark": "", "at": 0.1}
    fields |= Result._field_defaults
    fields |= {"guild": 1, "game": "affames", "person": ALICE.id, "name": "Zoé 🐸"}
    return Result(**fields | {"table_id": table_id, "seat": seat} | changes)


async def fill(store):
    """Something in every table of the schema. Returns a running table."""
    table, other = await open_table(store), await open_table(store, channel=2)
    await play(store, table)
    await post_board(store, table, Posted(2**62, 1767225600.123456))
    await save(store, other, results=[result(other.id, name="Zo\0é 🐸")])
    token = Token("secret", 2**62, is_answer=True, until=9.5)
    await store.panels.save(OpenPanel(table.id, ALICE.id, "fr", ("0", "dice"), True, token), now=0)
    await store.servers.join([1], now=0)
    await store._db.transaction(count_erasure)
    await store.dailies.save_deal("affames", 1, Deal(2**62, DailyScore(True, 9, (1, 9)), b"state"))
    await store.dailies.enter(1, "affames", 1, Named(ALICE.id, ALICE.name))
    await store._db.query("INSERT INTO tries VALUES (1, 'affames', 1, 'a', NULL, 0, 0.5)")
    await store._db.query("INSERT INTO spent_tries VALUES ('mark', 1)")
    await store._db.query("INSERT INTO pairings VALUES ('mark', 0, 1, 'a', '0 1')")
    await store._db.query("INSERT INTO outages VALUES (1, 0.5, 1.5)")
    await store.forgettings.finish("0" * 16)
    duel = [result("duel", 0, game="tavernes"), result("duel", 1, game="tavernes", person=BRUNO)]
    await save(store, other, results=duel)
    proposal = Proposal("mark", b"\0box")
    await store.boxes.adopt(1, "whouaaa", proposal)
    await store.boxes.propose(1, "whouaaa", Named(ALICE.id, ALICE.name), proposal, is_sent=True)
    draft = SavedDraft(b"\0box", RefusedForm("new", {"name": "Zoé"}))
    await store.boxes.save_draft(ALICE.id, "whouaaa", draft)
    await store._db.query(
        "INSERT INTO keepsakes VALUES ('a', 1, 'whouaaa', 0.5, 'Zoé', '', 0, ?1)", b""
    )
    await store.save(tournament=TournamentChange(field_of(4), 0.5, has_new_people=True))
    await store.emojis.save("affames", EmojiSet("digest", {"milk": "milk_0"}))
    await store.people.remember_choices(ALICE.id, "affames", {"face": "B"})
    await store.archive(await store.load(table.id))
    await store.people.set_reminders(BRUNO, wanted=False)
    return table
