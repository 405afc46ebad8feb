from pathlib import Path

import pytest

from bot.process import CannotRun
from bot.settings import read_settings, save_token

TOKEN = "made.up-to_ken"
DOTENV = Path(".env")


@pytest.fixture(autouse=True)
def empty_machine(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("TABLEE_DATABASE", raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_dotenv_is_read_as_notepad_saves_it(encoding: str) -> None:
    DOTENV.write_text(f"DISCORD_TOKEN={TOKEN}\r\nTABLEE_DATABASE=tablée.db\r\n", encoding)

    settings = read_settings()

    assert (settings.token, settings.database) == (TOKEN, Path.cwd() / "tablée.db")


@pytest.mark.parametrize(
    "line",
    [
        "  DISCORD_TOKEN =  {}  ",
        'DISCORD_TOKEN=" {}"',
        "export DISCORD_TOKEN='{}' # mine",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=Bot {}",
    ],
)
def test_a_token_is_found_however_it_was_pasted(line: str) -> None:
    DOTENV.write_text(line.format(TOKEN), "utf-8")

    assert read_settings().token == TOKEN


def test_a_dotenv_that_is_not_text_is_refused_and_left_alone() -> None:
    DOTENV.write_bytes(junk := bytes(range(8)) * 9)

    with pytest.raises(CannotRun, match="save it again as UTF-8"):
        save_token(TOKEN)

    assert DOTENV.read_bytes() == junk


def test_the_environment_wins_over_dotenv(monkeypatch: pytest.MonkeyPatch) -> None:
    DOTENV.write_text("DISCORD_TOKEN=older")
    monkeypatch.setenv("DISCORD_TOKEN", f'"{TOKEN}"')

    settings = read_settings()

    assert (settings.token, settings.database) == (TOKEN, Path.cwd() / "tablee.db")
    assert TOKEN not in repr(settings)


def test_the_unfilled_example_asks_for_a_token() -> None:
    DOTENV.write_bytes((Path(__file__).parents[2] / ".env.example").read_bytes())

    with pytest.raises(CannotRun, match="No DISCORD_TOKEN"):
        read_settings()


def test_a_mangled_token_is_refused_without_being_shown() -> None:
    DOTENV.write_text(f"DISCORD_TOKEN={TOKEN}…", "utf-8")

    with pytest.raises(CannotRun, match="copy it again") as refusal:
        read_settings()

    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_saving_a_token_keeps_the_other_lines_and_closes_the_file_to_others(encoding: str) -> None:
    DOTENV.write_text("# Mine\nexport DISCORD_TOKEN=old\nTABLEE_DATABASE=tablée.db", encoding)
    DOTENV.chmod(0o644)

    save_token(TOKEN)

    assert (
        DOTENV.read_text("utf-8") == f"# Mine\nTABLEE_DATABASE=tablée.db\nDISCORD_TOKEN={TOKEN}\n"
    )
    assert DOTENV.stat().st_mode & 0o777 == 0o600


def test_a_token_that_cannot_be_saved_is_left_nowhere() -> None:
    DOTENV.mkdir()

    with pytest.raises(CannotRun, match=r"Cannot write .*\.env"):
        save_token(TOKEN)

    assert list(Path().rglob("*")) == [DOTENV]
