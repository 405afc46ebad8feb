import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLAY_AND_DRAW = """
import random, sys
wheel = sys.argv[1]
sys.path.append(wheel)
sys.path[:] = [entry for entry in sys.path if entry != sys.argv[2]]  # An editable install.

import bot.cli, cogs, data, rendering, rules
from bot import create_bot

for package in (bot, cogs, data, rendering, rules):
    assert package.__file__.startswith(wheel), package
choose = random.Random(1).choice
for game in rules.GAMES.values():
    state = game.start(players=2, seed=1)
    while game.outcome(state) is None:
        state, _ = game.apply(state, choose(game.legal_moves(state)))
    for locale in ("en", "fr"):
        picture = rendering.draw(state, names=["Ana", "Bo"], locale=locale)
        assert picture.png.startswith(b"\\x89PNG") and picture.alt
"""


def test_the_wheel_plays_and_draws_beside_someone_elses_data_folder(tmp_path: Path) -> None:
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    (tmp_path / "data" / "texts").mkdir(parents=True)

    play = [sys.executable, "-c", PLAY_AND_DRAW, str(tmp_path / "site"), str(ROOT)]
    subprocess.run(play, cwd=tmp_path, check=True)
