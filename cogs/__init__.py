"""Discord's side: slash commands, the router for presses, and messages."""

from cogs.affames import AffamesCog
from cogs.base import TableeCog
from cogs.router import Router
from cogs.table import TableCog
from cogs.tavernes import TavernesCog
from cogs.whouaaa import WhouaaaCog

COGS: tuple[type[TableeCog], ...] = (AffamesCog, WhouaaaCog, TavernesCog, TableCog, Router)
