"""What counts for whom. A game is rated as a duel between each two of its players."""

from hashlib import blake2b
from itertools import combinations

from msgspec.structs import replace

from bot.store import Snapshot, Store, Table
from bot.store.pairings import Pairing
from bot.store.records import Entrant, Placing, Verdict
from bot.tables import timing
from bot.tables.verdict import entrants

GAMES_A_DAY = 2  # No more count between the same two people.
WON, TIED, LOST = 1.0, 0.5, 0.0

Duels = dict[int, float]  # One player's outcomes, by their rival's line in the verdict.


def why_unrated(table: Table) -> str:
    """Name what keeps a competitive game from being rated: an attribute of the text `unrated`."""
    if reason := _unrated_setting(table):
        return reason
    everyone = table.entrants or ()
    # Once it is over, the last board tells of each one who went early by name.
    is_over = table.status != "running"
    contenders = [n for n, e in enumerate(everyone) if is_over or not entrants.went_early(e)]
    if any(_may_count(everyone, *pair) for pair in combinations(contenders, 2)):
        return ""
    if len(contenders) > 1:
        return "met-enough"
    return "not-yet" if any(seat.is_open for seat in table.seats) else "alone"


def _unrated_setting(table: Table) -> str:
    if table.place.is_personal:
        return "alone"
    if table.place.is_tokens_only:
        return "no-clock"
    if table.match and table.match.has_expired:
        return "expired"
    return "known-deal" if table.known_deal else ""


def has_something_to_lose(table: Table, person: int) -> bool:
    """Return whether a control that costs a player their gain has to warn them."""
    entrant = entrants.of(table, person)
    return bool(entrant and not entrant.aid) and why_unrated(table) in ("", "not-yet")


def _may_count(everyone: tuple[Entrant, ...], first: int, second: int) -> bool:
    return min(first, second) not in everyone[max(first, second)].met_enough


async def pair_up(
    store: Store, table: Table, known: int, now: float
) -> tuple[Table, list[Pairing]]:
    """Count a game of the day between each entrant after the `known` first, and those before."""
    everyone, pairings, day = list(table.entrants or ()), [], timing.day_of(now)
    for first, second in combinations(range(len(everyone)), 2):
        people = everyone[first].person, everyone[second].person
        if second < known or _unrated_setting(table) or None in people:
            continue
        named = f"{table.place.community} {day} {sorted(map(str, people))}"
        mark = blake2b(named.encode(), digest_size=8).hexdigest()
        if free := set(range(GAMES_A_DAY)) - await store.pairings.numbers_taken(mark):
            pairings.append(Pairing(mark, min(free), day, table.id, pair_name(first, second)))
        else:
            met = (*everyone[second].met_enough, first)
            everyone[second] = replace(everyone[second], met_enough=met)
    return replace(table, entrants=tuple(everyone)), pairings


def pair_name(first: int, second: int) -> str:
    return f"{min(first, second)} {max(first, second)}"


def ratable_pairs(snapshot: Snapshot) -> set[str]:
    """A ruling gives these no game of the day back, since the next ruling could rate it."""
    everyone = enumerate(snapshot.table.entrants or ())
    proven = (n for n, entrant in everyone if entrants.has_played_enough(entrant, snapshot))
    return {pair_name(*pair) for pair in combinations(proven, 2)}


def why_no_gain(snapshot: Snapshot, verdict: Verdict, placing: Placing) -> str:
    """Name what kept a rating from rising: an attribute of the text `no-gain`."""
    if placing.entrant is None or why_unrated(snapshot.table) or not snapshot.table.entrants:
        return ""
    entrant = snapshot.table.entrants[placing.entrant]
    if not entrants.has_played_enough(entrant, snapshot):
        return "too-short"
    if placing.exit or entrant.aid:
        return "" if placing.exit else entrant.aid or ""
    beaten = (p.entrant for p in verdict.placings if p.place > placing.place and not p.exit)
    rivals = [snapshot.table.entrants[number] for number in beaten if number is not None]
    is_unearned = verdict.ending != "awarded" and any(_is_unearned(entrant, r) for r in rivals)
    return "unearned" if is_unearned else ""


def duels_of(snapshot: Snapshot, verdict: Verdict) -> list[Duels]:
    """Give each placing the duels that count for its rating."""
    everyone, placings = snapshot.table.entrants or (), verdict.placings
    duels: list[Duels] = [{} for _ in placings]
    if verdict.ending == "void" or why_unrated(snapshot.table):
        return duels
    rated = {
        line: placing.entrant
        for line, placing in enumerate(placings)
        if placing.entrant is not None
        and entrants.has_played_enough(everyone[placing.entrant], snapshot)
    }
    is_decided = bool(snapshot.game.outcome(snapshot.state))
    for line, number in rated.items():
        for other, rival in rated.items():
            if everyone[number].seat == everyone[rival].seat:
                continue
            player, opponent = everyone[number], everyone[rival]
            if line in verdict.ruled:
                player = _as_awarded(player)
            if other in verdict.ruled:
                opponent = _as_awarded(opponent)
            lead = placings[other].place - placings[line].place
            outcome = _duel(player, opponent, lead, is_decided=is_decided)
            if outcome is not None and _may_count(everyone, number, rival):
                duels[line][other] = outcome
    return duels


def _as_awarded(entrant: Entrant) -> Entrant:
    return replace(entrant, exit=None, head_start=(), displacement=None)


def _duel(player: Entrant, rival: Entrant, lead: int, *, is_decided: bool) -> float | None:
    """Return the outcome for one player, if it counts for them. `lead` is in places."""
    if player.exit:
        return LOST if _stood_when_they_went(player, rival) else None
    winner, loser = (player, rival) if lead > 0 else (rival, player)
    if lead and not rival.exit and _is_unearned(winner, loser):
        return None
    if rival.exit or lead > 0:
        return None if player.aid else WON
    if rival.aid or (player.displacement and player.displacement.is_felt):
        return None
    if lead < 0:
        return LOST
    return TIED if is_decided and not player.aid else None


def _is_unearned(winner: Entrant, loser: Entrant) -> bool:
    """The lead was there when they sat down, or came once others had played their seat."""
    displacement = winner.displacement
    caught_up = displacement.had_to_catch if displacement and displacement.is_felt else ()
    return loser.seat in (*winner.head_start, *caught_up)


def _stood_when_they_went(player: Entrant, rival: Entrant) -> bool:
    """Whoever goes loses to each rival as they stood then, so nothing later can undo it.

    Someone who vanishes loses even to those who went before, so conceding is never worse.
    """
    if rival.aid and rival.aid_version < player.exit_version:
        return False
    went_first = rival.exit and rival.exit_version < player.exit_version
    return not (went_first and player.exit == "conceded")
