"""A tournament in words. Each screen fits one message, with 64 players of any names."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from rendering.scene import bold, plain
from rendering.screen import Button, Choice, Menu, Row, Screen, Style, cut, lines
from rendering.tournaments import podium
from rendering.tournaments.facts import Line, Overview, TableLine, figure, points
from rendering.words import Words

ACCENT = 0xFFC531
LEADERS, PAGE = 10, 16  # The public message has so many lines, and a private page so many.
LONGEST_NAME, TABLES_LENGTH = 18, 2000
UNITS = {"days": 86400, "hours": 3600, "minutes": 60}


def message(say: Words, tournament: Overview) -> Screen:
    """It is the sign-up card, then the standings, then the podium."""
    if not tournament.round:
        return _card(say, tournament)
    told = [_line(say, line) for line in tournament.lines[:LEADERS]]
    if (more := len(tournament.lines) - LEADERS) > 0:
        told.append(say("stats-more", count=more))
    if tournament.round == 1 and not any(line.points for line in tournament.lines):
        told = []
    buttons = [_button(say, "standings", "📊")]
    if tournament.status == "running":
        told += _round_under_way(say, tournament)
    else:
        buttons.append(_button(say, "export", "📄"))
    screen = _framed(say, tournament, told, [buttons])
    if tournament.has_a_podium:
        return replace(screen, picture=podium.illustrate(say, tournament.name, tournament.lines))
    return screen


def _card(say: Words, tournament: Overview) -> Screen:
    if tournament.status == "stopped":
        return _framed(say, tournament, [], [[_button(say, "list", "🗂️")]])
    unit = next((unit for unit, size in UNITS.items() if tournament.round_length % size == 0), "")
    length = round(tournament.round_length / UNITS.get(unit, 60))
    names = ", ".join(_name(say, line.name) for line in tournament.lines)
    count, joined = tournament.round_count, len(tournament.lines)
    told = [
        say("tournament-format", rounds=count, size=tournament.table_size),
        say("tournament-fewer-rounds", count=count + 1) if count >= max(joined, 4) else "",
        say(
            "tournament-pace",
            clock=say(f"clock-{tournament.clock}"),
            length=say(f"tournament-length.{unit or 'minutes'}", count=length),
        ),
        say("tournament-players", count=joined, names=names),
        say("tournament-terms"),
    ]
    buttons = [_button(say, "join", "🪑", style="go"), _button(say, "leave", "🚪")]
    return _framed(say, tournament, told, [buttons])


def _round_under_way(say: Words, tournament: Overview) -> list[str]:
    tables = tournament.under_way
    told = [_table(say, table, with_names=True) for table in tables]
    if len(lines(told)) > TABLES_LENGTH:
        told = [_table(say, table, with_names=False) for table in tables]
    ends_at = max((table.ends_at for table in tables), default=0)
    return [
        say("tournament-under-way", count=len(tables)),
        *told,
        *(say("tournament-bye", name=_name(say, name)) for name in tournament.byes),
        say("tournament-ends", when=f"<t:{ends_at}:R>") if ends_at else "",
        "" if all(table.ends_at for table in tables) else say("tournament-held-up"),
    ]


def _table(say: Words, table: TableLine, *, with_names: bool) -> str:
    parts = [say("tournament-table", number=table.number) + ("" if table.ends_at else " ⏳")]
    parts += [", ".join(_name(say, name) for name in table.names)] if with_names else []
    return " · ".join([*parts, f"<#{table.thread}>"] if table.thread else parts)


def standings(
    say: Words, tournament: Overview, page: int, own: Line | None, table: TableLine | None
) -> Screen:
    """The reader's own line and table are there on every page."""
    if not tournament.round:
        return _card(say, tournament)
    pages = range(0, len(tournament.lines), PAGE)
    page = min(page, len(pages) - 1)
    told = [_line(say, line, in_full=True) for line in tournament.lines[pages[page] :][:PAGE]]
    told.append(say("tournament-legend"))
    if own:
        told += [say("tournament-own"), _line(say, own, in_full=True)]
    if table:
        told.append(_table(say, table, with_names=True))
    turn = [
        Button(("standings", str(to)), say(label), emoji, scope="tournament")
        for to, label, emoji in ((page - 1, "previous-page", "◀️"), (page + 1, "next-page", "▶️"))
        if to in range(len(pages))
    ]
    buttons = [_button(say, "export", "📄"), _button(say, "list", "🗂️")]
    if own and not own.exit and tournament.status == "running":
        buttons.append(_button(say, "leave", "🚪"))
    return _framed(say, tournament, told, [turn, buttons])


def _line(say: Words, line: Line, *, in_full: bool = False) -> str:
    told = [f"`{line.rank:>2}` **{_name(say, line.name)}**", points(say, line)]
    if in_full:
        told[-1] += f" ({figure(say, line.opponents)} / {figure(say, line.score)})"
    return " · ".join([*told, say(f"tournament-exit.{line.exit}")] if line.exit else told)


def _name(say: Words, name: str) -> str:
    return plain(cut(name, LONGEST_NAME)) or say("somebody")


def _framed(say: Words, tournament: Overview, told: Sequence[str], rows: Sequence[Row]) -> Screen:
    title = f"{tournament.game}-title"
    state = say(
        f"tournament-state.{tournament.status}",
        date=f"<t:{tournament.begins_at:.0f}:F>",
        when=f"<t:{tournament.begins_at:.0f}:R>",
        round=max(tournament.round, 1),
        rounds=tournament.round_count,
    )
    game = say(title) if say.knows(title) else tournament.game  # Tournaments outlive their games.
    heading = lines([f"## 🏆 {plain(tournament.name)}", f"{game} · {state}"])
    return Screen(lines(told), rows, heading, accent=ACCENT, address=tournament.id)


def _button(say: Words, verb: str, emoji: str = "", style: Style = "plain") -> Button:
    return Button((verb,), say(f"tournament-button.{verb}"), emoji, style, scope="tournament")


def with_concession(asked: Screen, say: Words) -> Screen:
    return asked.under(say("tournament-end-concedes"))


def question(say: Words, tournament_id: str, name: str, verb: str, *details: str) -> Screen:
    text = say(f"tournament-question.{verb}", name=bold(name))
    label = say(f"tournament-button.{verb}")
    button = Button((verb, *details), label, "", "danger", scope="tournament")
    return Screen(text, [[button]], address=tournament_id)


def listing(say: Words, tournaments: Sequence[Overview], next_page: int | None) -> Screen:
    told, choices = [say("tournament-list")], []
    for tournament in tournaments:
        state = say(f"tournament-listed.{tournament.status}")
        if tournament.has_a_podium:
            first = [_name(say, line.name) for line in tournament.lines[:2] if line.rank == 1]
            winner = f"🏆 {first[0]}{'…' * (len(first) > 1)}"
            state = winner if tournament.status == "finished" else f"{state} · {winner}"
        told.append(f"<t:{tournament.begins_at:.0f}:d> {bold(tournament.name)} · {state}")
        day = datetime.fromtimestamp(tournament.begins_at, UTC)
        choices.append(Choice(tournament.id, tournament.name, f"{day:%Y-%m-%d}"))
    rows: list[Row] = [Menu(("pick",), say("tournament-pick"), choices, scope="tournament")]
    if next_page:
        rows.append([Button(("list", str(next_page)), say("next-page"), "▶️", scope="tournament")])
    return Screen(lines(told), rows, address="list")


def notification(say: Words, kind: str, name: str, people: Sequence[int], link: str) -> Screen:
    """`name` is the tournament's, or that of the table that it is about."""
    mentions = " ".join(f"<@{person}>" for person in people)
    text = f"🏆 {bold(name)} · {say(f'tournament-notice.{kind}')}"
    return Screen(lines([text, mentions, say("tournament-link", link=link)]), calls=people)


def columns(say: Words, rounds: int) -> list[str]:
    names = "rank", "player", "points", "opponents", "score", "status"
    by_round = (say("tournament-column.round", number=n) for n in range(1, rounds + 1))
    return [*(say(f"tournament-column.{name}") for name in names), *by_round]


def cells(say: Words, line: Line, by_round: Sequence[float | None]) -> list[str | float | None]:
    figures = line.points, line.opponents, line.score
    status = say(f"tournament-exit.{line.exit}") if line.exit else ""
    return [line.rank, line.name or say("somebody"), *figures, status, *by_round]


def default_name(say: Words, game: str) -> str:
    return say("tournament-default-name", title=say(f"{game}-title"))
