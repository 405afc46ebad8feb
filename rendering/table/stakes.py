"""The line under a competitive board that says whether the game is rated, and by what clock."""

from collections.abc import Sequence
from typing import NamedTuple

from rendering.scene import plain
from rendering.words import Words


class Stakes(NamedTuple):
    unrated: str  # It is an attribute of the text `unrated`, or empty if the game is rated.
    without_gain: Sequence[str]  # These players have given theirs up.
    met_enough: Sequence[Sequence[str]]  # The game does not count between each two of these.
    conceded: Sequence[str]  # Robots finish their seats.
    clock: str  # It is empty unless a clock is in use.


def footer(say: Words, stakes: Stakes) -> str:
    told = [say(f"unrated.{stakes.unrated}") if stakes.unrated else say("rated")]
    if not stakes.unrated:
        told += [say("rated-but-between", names=_names(say, pair)) for pair in stakes.met_enough]
        if stakes.without_gain:
            told.append(say("rated-without-gain", names=_names(say, stakes.without_gain)))
    if out := stakes.conceded:
        told.append(say("out-of-the-game", names=_names(say, out), count=len(out)))
    if stakes.clock:
        told.append(say(f"clock-in-use.{stakes.clock}"))
    return f"-# {' · '.join(told)}"


def match_title(say: Words, tournament: str, round_number: int, table_number: int) -> str:
    return say("tournament-match", name=tournament, round=round_number, number=table_number)


def round_footer(say: Words, title: str, deadline: int) -> str:
    ends = [say("tournament-match-ends", when=f"<t:{deadline}:R>")] if deadline else []
    return " · ".join([f"-# 🏆 {title}", *ends])


def _names(say: Words, names: Sequence[str]) -> str:
    return say.series([plain(name) or say("somebody") for name in names])
