"""The words and buttons around a daily deal."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from rendering import PRESENTERS
from rendering.scene import Scene, bold
from rendering.screen import Button, Screen, lines
from rendering.table import board
from rendering.table.log import log_button
from rendering.verbs import Verb
from rendering.words import Words
from rules.daily import DailyScore

SECONDS_A_DAY = 86400
SHORTEST_STREAK = 2  # Only coming back earns one.


class Rank(NamedTuple):
    number: int
    out_of: int


class Summary(NamedTuple):
    """What is said of a finished try, besides the game's own result."""

    day: int
    today: int
    today_is_waiting: bool
    has_result: bool  # That day's counted try is stored.
    counted: bool
    rank: Rank | None
    streak: int
    expert: DailyScore | None


def date(say: Words, day: int) -> str:
    """A deal's date is the same for readers everywhere."""
    when = datetime.fromtimestamp(day * SECONDS_A_DAY, UTC)
    return say("daily-date", day=when.day, month=say(f"month.m{when.month}"))


def titled(screen: Screen, say: Words, day: int, *, counted: bool) -> Screen:
    title = say("daily-title.counted" if counted else "daily-title.practice", date=date(say, day))
    return replace(screen, heading=lines([screen.heading, title]))


def tools(say: Words, *, undo: bool, is_past: bool, has_result: bool) -> list[Button]:
    buttons = [board.undo_button(say), log_button(say)] if undo else [log_button(say)]
    buttons += [_own_result(say)] if has_result else []
    return [*buttons, _todays_deal(say)] if is_past else buttons


def _own_result(say: Words) -> Button:
    return Verb.OWN_RESULT.button(say("daily-own-result"), "🏅")


def _todays_deal(say: Words) -> Button:
    return Verb.TODAYS_DEAL.button(say("daily-today"), "📅")


def end(game: str, scene: Scene[Any], summary: Summary) -> Screen:
    say, presenter = scene.say, PRESENTERS[game]
    told = [_standing(say, summary.rank, summary.streak) if summary.counted else ""]
    if expert := summary.expert:
        told.append(say("daily-expert", won=int(expert.won), score=expert.score))
    else:
        told.append(say("daily-expert-thinking"))
    midnight = (summary.today + 1) * SECONDS_A_DAY
    next_deal = say("daily-next", time=f"<t:{midnight}:t>", soon=f"<t:{midnight}:R>")
    told.append(say("daily-waiting") if summary.today_is_waiting else next_deal)
    first = [Verb.SHARE.button(say("daily-share"), "📣", style="go")] if summary.counted else []
    first += [_own_result(say)] if summary.has_result and not summary.counted else []
    first += [_todays_deal(say)] if summary.day < summary.today else []
    screen = Screen(
        heading=presenter.ending(scene),
        picture=presenter.illustrate(scene.state, scene.names, say),
        text=lines(told),
        rows=[first, [*board.review_buttons(presenter, say), board.same_deal_button(say)]],
        accent=presenter.accent,
    )
    return titled(screen, say, summary.day, counted=summary.counted)


def _standing(say: Words, rank: Rank | None, streak: int) -> str:
    ranked = [say("daily-place", rank=rank.number, count=rank.out_of)] if rank else []
    earned = [say("daily-streak", count=streak)] if streak >= SHORTEST_STREAK else []
    return " · ".join([*ranked, *earned])


def shared(
    say: Words,
    game: str,
    state: Any,
    *,
    name: str,
    day: int,
    showing: DailyScore,
    rank: Rank | None,
    streak: int,
) -> Screen:
    """It says how well someone did, and nothing of what they met."""
    title = say("daily-shared", name=bold(name), title=say(f"{game}-title"), date=date(say, day))
    result = say("daily-result", won=int(showing.won), score=showing.score)
    parts = [result, PRESENTERS[game].emoji_summary(state), _standing(say, rank, streak)]
    return Screen(lines([title, " · ".join(part for part in parts if part)]))
