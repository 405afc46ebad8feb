"""The set-up, and phases 5, 1 and 2, which run by themselves."""

from msgspec.structs import replace

from rules.affames.box import CREATURES_PER_SEAT, FOODS, POWERS, SPARED_BY_A_SHORT_GAME, Box
from rules.affames.events import (
    AffamesEvent,
    Arrived,
    PowerPlayed,
    ReachedGate,
    Rebuilt,
    Ripened,
    RoundBegan,
    Step,
    Struck,
)
from rules.affames.state import GATE, LETTERS, NEXT_TO_THE_GATE, Options, Player, State, Visitor
from rules.bags import plus
from rules.chance import shuffled
from rules.game import BadSetup

REPAIR_POWER_TILES = 2


def set_up(box: Box, seats: int, seed: int, options: Options) -> State:
    if options.solo_psycho and seats not in (2, 3):
        raise BadSetup("affames-psycho-seats")
    if options.no_black_border and options.mode == "survival":
        raise BadSetup("affames-survival-needs-all")
    if options.short_game and options.mode == "survival":
        raise BadSetup("affames-survival-is-long")
    cards = [n for n, c in enumerate(box.creatures) if not (c.hard and options.no_black_border)]
    creatures = shuffled(cards, seed, "creatures")
    size = len(cards) if options.mode == "survival" else seats * CREATURES_PER_SEAT[options.mode]
    if options.short_game:
        size -= seats * SPARED_BY_A_SHORT_GAME
    if size > len(cards):
        raise BadSetup("affames-too-few-creatures", needed=size, count=len(cards))
    pile, spare = creatures[:size], creatures[size:]

    powers = shuffled([power for power in POWERS if power != "kiss" or spare], seed, "powers")
    market = shuffled([c for c, count in box.market.items() for _ in range(count)], seed, "market")
    players = tuple(
        Player(powers[seat], tuple(food for food in FOODS if food == market[seat]))
        for seat in range(seats)
    )
    state = State(
        options=options,
        players=players,
        seed=seed,
        pile=pile,
        spare=spare,
        market=market[seats:],
        tiles=options.gate_tiles,
        box=box,
    )
    state, _ = begin_round(state)
    return state


def redeal(state: State, seed: int) -> State:
    unseen = shuffled(sorted(state.pile + state.spare), seed, "creatures")
    size = len(state.pile)
    market = shuffled(sorted(state.market), seed, "market")
    return replace(state, seed=seed, pile=unseen[:size], spare=unseen[size:], market=market)


def admit(state: State, card: int, *, fresh: bool) -> State:
    """Put a creature on its start step."""
    visitor = Visitor(card, _free_letter(state), state.box.creatures[card].start, fresh)
    return replace(state, track=(*state.track, visitor), arrivals=state.arrivals + 1)


def _free_letter(state: State) -> str:
    """Letters go round, so a fed creature's is not soon reused. If all are taken: A2, B2..."""
    taken = {visitor.letter for visitor in state.track}
    skipped = 0
    while True:
        letter = LETTERS[(state.arrivals + skipped) % len(LETTERS)]
        if lap := skipped // len(LETTERS):
            letter += str(lap + 1)
        if letter not in taken:
            return letter
        skipped += 1


def begin_round(state: State) -> Step:
    seats, ripening = len(state.players), state.unripe
    drawn = state.pile[:seats]
    state = replace(
        state,
        round=state.round + 1,
        players=tuple(Player(player.power, player.hand) for player in state.players),
        pile=state.pile[seats:],
        ripe=plus(state.ripe, ripening),
        unripe=(),
        pawns=(),
        roll=None,
        chief_has_helped=False,
        feeding_begun=False,
    )
    for card in drawn:
        state = admit(state, card, fresh=True)
    events: list[AffamesEvent] = [RoundBegan(state.round)]
    if drawn:
        events.append(Arrived(state.track[-len(drawn) :]))
    if ripening:
        events.append(Ripened(ripening))
    return state, tuple(events)


def damage(state: State) -> int:
    return sum(state.creature(visitor).blow for visitor in state.track if visitor.step == GATE)


def about_to_reach_gate(state: State) -> list[Visitor]:
    return [v for v in state.track if v.step == NEXT_TO_THE_GATE and not v.frozen]


def strike(state: State) -> Step:
    """The creatures at the gate hit it. Repair plays itself when nothing else saves the game."""
    blows = damage(state)
    if not blows:
        return state, ()
    events: list[AffamesEvent] = [Struck(tuple(state.besiegers), blows)]
    tiles, repairer = state.tiles - blows, state.holder("repair")
    if repairer is not None and tiles <= 0 < tiles + REPAIR_POWER_TILES:
        state = state.with_player(repairer, power=None)
        tiles += REPAIR_POWER_TILES
        events.append(PowerPlayed(repairer, "repair"))
    return replace(state, tiles=max(tiles, 0)), tuple(events)


def end_round(state: State) -> Step:
    state, events = strike(state)
    if not state.tiles:
        return state, events
    track = tuple(
        Visitor(v.card, v.letter, v.step if v.frozen else max(v.step - 1, GATE))
        for v in state.track
    )
    moved = zip(state.track, track, strict=True)
    if reached := tuple(new for old, new in moved if old.step != GATE and new.step == GATE):
        events = (*events, ReachedGate(reached))
    state, opening = begin_round(replace(state, track=track))
    return state, events + opening


def carry_on(state: State) -> Step:
    """The creatures at the gate go back to their start, or they would break it again at once."""
    track = tuple(
        Visitor(v.card, v.letter, state.creature(v).start if v.step == GATE else v.step)
        for v in state.track
    )
    mended = replace(state, tiles=state.options.gate_tiles, track=track, rebuilt_in=state.round)
    following, opening = begin_round(mended)
    return following, (Rebuilt(tuple(state.besiegers)), *opening)


def is_threatened(state: State) -> bool:
    """Tells whether the gate would fall if nothing more were done this round."""
    return damage(state) >= state.tiles and not strike(state)[0].tiles
