"""Discord's side: slash commands, the router for presses, and messages."""

from cogs.affames import AffamesCog
from cogs.router import PressCog, TableeCog
from cogs.table import TableCog
from cogs.tavernes import TavernesCog
from cogs.whouaaa import WhouaaaCog

COGS: tuple[type[TableeCog], ...] = (AffamesCog, WhouaaaCog, TavernesCog, TableCog, PressCog)
