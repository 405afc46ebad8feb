"""The small message that stands in a channel for a table that is in a thread."""

from collections.abc import Sequence

from rendering.scene import Chair, bold
from rendering.screen import Screen, lines
from rendering.verbs import Verb
from rendering.words import Words


def thread_name(say: Words, game: str, starter: str) -> str:
    return " · ".join(filter(None, [say(f"{game}-title"), starter]))


def waiting_card(say: Words, game: str, chairs: Sequence[Chair]) -> Screen:
    """Its button's id names the table, which lets the bot find a card that it has lost."""
    text = lines([_title(say, game, say("card-waiting")), _players(say, chairs)])
    return Screen(text, [[Verb.MINE.button(say("mine-button"), "📋")]])


def card(
    say: Words,
    game: str,
    chairs: Sequence[Chair],
    link: str,
    *,
    running: bool,
    joinable: bool,
    winners: str,
) -> Screen:
    free = sum(chair.is_open and not chair.held_for for chair in chairs)
    state = say("card-seats", count=free) if running else say("card-over")
    title, players = _title(say, game, state), _players(say, chairs)
    join = [Verb.JOIN_FROM_CARD.button(say("join"), "🪑", style="main")]
    text = lines([title, winners or players, say("card-link", link=link)])
    return Screen(text, [join] if running and joinable else [])


def _title(say: Words, game: str, state: str) -> str:
    return f"🎲 **{say(f'{game}-title')}** · {state}"


def _players(say: Words, chairs: Sequence[Chair]) -> str:
    return say.series(list(dict.fromkeys(bold(c.name) for c in chairs if not c.is_open)))
