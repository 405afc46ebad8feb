"""What a seat can do in Les Tavernes. `die` is a die's place among the seat's own."""

from typing import Literal

from rules.game import Move
from rules.tavernes.box import Kind, Tile

Station = Literal["cashbox", "barrel", "supplier", "monk"]
Space = int | Station  # A number is a table, and so the guest who sits at it.
Gift = Literal[Kind, "guest", "die"]


class TakeGift(Move, frozen=True):
    """The seat takes the round's bonus."""

    gift: Gift


class FreeUpgrade(Move, frozen=True):
    """The seat takes the last round's bonus."""

    tile: Tile


class Keep(Move, frozen=True):
    pass


class Redraw(Move, frozen=True):
    pass


class Pick(Move, frozen=True):
    """A pick stays hidden, and can change, until the earlier seats have picked."""

    value: int


class Place(Move, frozen=True):
    """A die goes on a space, with the dishwashers that it needs. None takes it back in hand."""

    die: int
    space: Space | None


class Accept(Move, frozen=True):
    """Settle on the placement, and cash the dice that no upgrade could improve."""


class Cash(Move, frozen=True):
    die: int


class Pray(Move, frozen=True):
    """Cash the monk's dice."""


class Donate(Move, frozen=True):
    """Send a counter guest to the monastery, for one step."""


class Buy(Move, frozen=True):
    kind: Kind


class Upgrade(Move, frozen=True):
    tile: Tile
    returned: int = 0


class Recruit(Move, frozen=True):
    guest: int


class Invite(Move, frozen=True):
    nobles: int


class Dismiss(Move, frozen=True):
    table: int | None


class EndTurn(Move, frozen=True):
    """Before the seat's turn has come, this means "ready"."""


class TakeBack(Move, frozen=True):
    pass


class Restart(Move, frozen=True):
    pass


class KeepDraws(Move, frozen=True):
    """This standing order keeps each of the seat's draws without asking."""

    on: bool


class DraftForMe(Move, frozen=True):
    """This standing order makes the seat's picks until the end of this round's draft."""

    on: bool


Purchase = Buy | Upgrade | Recruit | Invite
TurnStep = (
    Place | Accept | Cash | Pray | Donate | Buy | Upgrade | Recruit | Invite | Dismiss | EndTurn
)
EveningMove = TakeGift | FreeUpgrade | Keep | Redraw
ServiceMove = TurnStep | TakeBack | Restart
Order = KeepDraws | DraftForMe
TavernesMove = EveningMove | Pick | ServiceMove | Order
