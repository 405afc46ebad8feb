"""Small positions of Les Tavernes, written as one would say them.

    ana = tavern("1 4 noble", cards="dishwasher supplier", dice="3>1 6>supplier 5c", coins=2)
    state = serving(ana, tavern(upgrades="monk", monastery=21), round=8)
    state = drafting("1 2 6 6", "3 4 5 5")
    state = evening(tavern(deck="noble table 1 2 2"), round=2)

A card is a kind (`merchant`), `noble`, a guest's first name (`Isidore`), or a die from 1 to 6 for
the plainest guest who wants it: 1 and 2 are the regulars, 3 is the three-beer guest. Decks start
at the top. A die is its value, `c` if it is coloured, then `>` and a station or a table's number.
Seats that are not given get an ordinary tavern, and seat 0 plays first.
"""

from msgspec.structs import replace

from rules.tavernes import Tavernes, service, spaces
from rules.tavernes import evening as evenings
from rules.tavernes.box import KINDS, PILE_SIZE
from rules.tavernes.form import standard_box
from rules.tavernes.state import Die, Offer, State, Tavern
from tests.rules.referee import Referee

GAME = Tavernes()
BOX = standard_box()
NOBLE = BOX.noble
REFEREE = Referee(GAME)
play, refusal, legal = REFEREE.play, REFEREE.refusal, REFEREE.legal

REGULARS = "1 2 1 2 1 2 2"


def card(word):
    if word in KINDS:
        return word
    return next(
        number
        for number, guest in enumerate(BOX.guests)
        if guest.name.lower().startswith(f"{word.lower()} ")
        or (str(guest.die) == word and guest.bonus is None)
    )


def pile(words):
    return tuple(map(card, words.split()))


def tavern(seated="", *, cards="", dice="", upgrades="", deck=REGULARS, discards="", **others):
    """`others` are fields of Tavern: coins, beer, monastery, counter_guests, held..."""
    guests, in_play, tiles = pile(seated), sorted(cards.split(), key=KINDS.index), upgrades.split()
    made = Tavern(
        deck=pile(deck),
        discards=pile(discards),
        upgrades=tuple(tiles),
        seated=tuple(g for n, g in enumerate(guests) if g != NOBLE or NOBLE not in guests[:n]),
        nobles=guests.count(NOBLE),
        cards=tuple(in_play),
        lifts=in_play.count("dishwasher") + ("dishwasher" in tiles),
    )
    made = replace(made, **others)
    for number, word in enumerate(dice.split()):
        face, _, space = word.partition(">")
        made = replace(made, dice=(*made.dice, Die(int(face[0]), coloured=face.endswith("c"))))
        if space:
            space = int(space) if space.isdigit() else space
            assert space in spaces.open_to(BOX, made, number), f"{word} does not fit"
            made = spaces.place(BOX, made, number, space)
    return made


def table(
    *taverns,
    players=2,
    round=2,
    first=0,
    seed=1,
    offer="Anselme Raoul Berthe Isidore",
    reserve="Firmin Toinette Gontran Honoré Clotaire Thibaut",
    three_beer=8,
    piles=None,
):
    """What the three builders below share. `piles` gives those that are not full."""
    taverns = (*taverns, *[tavern()] * (players - len(taverns)))
    stock = dict.fromkeys(KINDS, PILE_SIZE) | (piles or {})
    shown = Offer(stock, (card("3"),) * three_beer, pile(offer))
    return State(seed, taverns, shown, pile(reserve), first, round)


def evening(*taverns, round=2, **options):
    """The start of this round. Where its bonus leaves no choice, everyone has drawn."""
    return evenings.begin(table(*taverns, round=round - 1, **options))[0]


def drafting(*coasters, taverns=(), **options):
    """The draft's first lap. The first player's coaster must leave a choice."""
    state = table(*taverns, players=len(coasters), **options)
    rolls = [tuple(sorted(map(int, coaster.split()))) for coaster in coasters]
    rolled = [replace(t, coaster=roll) for t, roll in zip(state.taverns, rolls, strict=True)]
    return replace(state, taverns=tuple(rolled), phase="draft")


def serving(*taverns, **options):
    """The start of service."""
    return service.begin(table(*taverns, **options))[0]


def own(state, seat=0):
    """A tavern as its owner sees it: the private copy, until the turn is published."""
    turn = state.turns[seat] if state.turns else None
    return turn.tavern if turn else state.taverns[seat]


def purse(state, seat=0):
    return own(state, seat).coins, own(state, seat).beer


def gained(state, seat=0):
    """The cards that went on top of the deck, the latest first."""
    return own(state, seat).deck[: own(state, seat).known]


def placed(tavern):
    return [die.space for die in tavern.dice]
