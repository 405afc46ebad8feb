from types import SimpleNamespace

from bot import warming
from bot.painting import PainterPool
from rendering.whouaaa.picture import planets, scenery
from rendering.words import LOCALES
from rules import GAMES


async def test_every_game_is_drawn_in_every_language_even_after_one_fails(monkeypatch, caplog):
    broken, *others = GAMES
    names = {type(game.start(2, seed=0)): name for name, game in GAMES.items()}
    drawn = set()

    def illustrate(state, _, locale):
        if names[type(state)] == broken:
            raise FileNotFoundError("gate.svg")
        return SimpleNamespace(png=lambda: drawn.add((names[type(state)], locale)))

    monkeypatch.setattr(warming, "illustrate", illustrate)
    await warming.warm_up(PainterPool())

    assert drawn == {(name, locale) for name in others for locale in LOCALES}
    assert f"Cannot draw {broken}" in caplog.text and "gate.svg" in caplog.text


async def test_no_planet_keeps_its_first_players_waiting(monkeypatch):
    monkeypatch.setattr("bot.warming.GAMES", {"whouaaa": GAMES["whouaaa"]})
    scenery._space.cache_clear()
    await warming.warm_up(PainterPool())
    assert scenery._space.cache_info().currsize == len(planets.GROUNDS)
