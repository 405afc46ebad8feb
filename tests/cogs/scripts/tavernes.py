"""A sensible player, who keeps one panel open a round and reopens it only if it is behind."""

from bot.play.views import stamps
from bot.play.views.scenes import scene_of
from rendering.words import Words
from tests.harness import due_player

SEATS = (2, 3, 4)


def options(seats):
    return {"players": seats}


async def panel_of(world, player):
    """Reopened each round, as by someone who has scrolled away."""
    panels = vars(world).setdefault("panels", {})
    snapshot = await world.snapshot()
    key = snapshot.table.id, player.id, snapshot.state.round
    if (
        key not in panels
        or not choose(panels[key], player, None)
        or await is_behind(world, panels[key], player)
    ):
        panels[key] = (await world.press(player, "tavern")).private
    return panels[key]


async def is_behind(world, panel, player):
    """Its token has expired, so that the bot could not keep it up to date."""
    snapshot = await world.snapshot()
    _, _, stamp, payload = panel.control(panel.payloads()[0])["custom_id"].split(":")
    scene = scene_of(snapshot, Words("en"), player.id)
    if int(payload[0]) not in scene.mine:
        return True
    return stamp != stamps.of_step(snapshot, scene, tuple(payload.split(".")))


def choose(panel, player, rng):
    verbs = {payload[2:]: payload for payload in panel.payloads()}
    for menu in ("dismiss", "free", "upgrade", "beer", "buy"):
        for verb in (verb for verb in verbs if verb.split(".")[0] == menu):
            values = panel.options(verbs[verb])  # A button has none.
            return panel.tap(player, verbs[verb], *values[:1] if menu == "dismiss" else values[-1:])
    for wanted in ("gift", "keep", "pick", "accept", "pray", "end"):
        if found := [payload for verb, payload in verbs.items() if verb.split(".")[0] == wanted]:
            return panel.tap(player, rng.choice(found) if rng else found[0])
    return None


async def next_move(world, rng, player=None):
    player = player or await due_player(world, rng)
    panel = await panel_of(world, player)
    tap = choose(panel, player, rng)
    if tap.custom_id.endswith(".upgrade"):
        state, seat = await world.state(), int(tap.custom_id.rsplit(":", 1)[1][0])
        if tap.values[0] in state.turns[seat].tavern.cards:  # It asks how many to give back.
            await world.send(tap)
            return choose(panel, player, rng)
    return tap
