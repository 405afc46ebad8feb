"""Checks what a review can claim of a game, by other means than the claims' own."""

from collections import Counter

from rules.affames.computer.safety import Safety, safeties
from rules.affames.review import claims as affames
from rules.claims import upheld
from rules.tavernes.events import Drew, TurnEnded
from rules.tavernes.review import claims as tavernes
from tests.rules.reviews import step


def claims_of(game, steps):
    """Yields each claim that is upheld, with its state and moves, and whether it is about luck."""
    reviewer = game.reviewer
    for decision in reviewer.decisions(steps):
        state, played = decision.state, decision.moves
        for slip in upheld(reviewer.slips(decision), state, played):
            yield slip, state, played, False
        for moves in (played, *reviewer.alternatives(game, decision, seed=0)[:2]):
            for claim in upheld(reviewer.reasons(decision, moves), state, moves):
                yield claim, state, moves, False
    for each in steps:
        if any(reviewer.is_luck(event, 0) for event in each.events):
            claims = reviewer.explain_luck(each, 0, is_good=each.number % 2 == 0)
            for claim in upheld(claims, each.before, each.moves):
                yield claim, each.before, each.moves, True


def check(game, steps):
    """Counts the claims by kind, and lists those that are false."""
    counts, false = Counter(), []
    for claim, state, moves, is_luck in claims_of(game, steps):
        counts[type(claim).__name__] += 1
        # A reason for an option must not depend on what was hidden.
        if not is_luck:
            state = game.redeal(state, moves[0].seat, seed=99)
        if not (claim.holds(state, moves) and _is_borne_out(game, claim, state, moves)):
            false.append((claim, state.round, moves))
    return counts, false


def _is_borne_out(game, claim, state, moves):
    played = step(game, state, moves, 0)
    match claim:
        case affames.LostTheGate(instead):
            return safeties(state, [moves, instead]) == [Safety.LOST, Safety.SURE]
        case affames.HoldsTheGate():
            return safeties(state, [moves]) == [Safety.SURE]
        case affames.DoomsTheGate():
            return safeties(state, [moves]) == [Safety.LOST]
        case affames.LeavesPlanks(count):
            return played.after.tiles == count
        case affames.LostPlanks(instead):
            return step(game, state, instead, 0).after.tiles > played.after.tiles
        case affames.UnusedBonus([move]):
            is_gone = played.after.round > state.round or move not in game.legal_moves(played.after)
            return move in game.legal_moves(state) and is_gone
        case affames.IdlePawn([move]):
            return move in game.legal_moves(state) and move not in game.legal_moves(played.after)
        case affames.Serves(card, food):
            return any(food in meal for meal in state.box.creatures[card].wants)
        case affames.Brought(card, foods) | affames.StillLacks(card, foods):
            return any(Counter(foods) <= Counter(meal) for meal in state.box.creatures[card].wants)
        case affames.Newcomers(cards):
            return set(cards) == {v.card for v in played.after.track} - {
                v.card for v in state.track
            }
        case tavernes.TurnResult(points):
            return _points(played) == points
        case tavernes.UnspentNoble(instead):
            noble = state.box.points(state.box.noble)
            return _points(step(game, state, instead, 0)) >= _points(played) + noble
        case tavernes.UnspentCoins(instead):
            return _points(step(game, state, instead, 0)) >= _points(played)
        case tavernes.Drawn(seat):
            [*_, drew] = (e for e in played.events if isinstance(e, Drew) and e.seat == seat)
            return sorted(claim.cards) == sorted(c for c in drew.cards if isinstance(c, str))
    return True


def _points(played):
    return next(event.points for event in played.events if isinstance(event, TurnEnded))
