"""Where the database is, for the commands that work without a token."""

import io
import os
from pathlib import Path

from dotenv import dotenv_values

from bot.settings import WRAPPING, _read


def database_path() -> Path:
    text = _read(Path(".env").absolute())
    saved = dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
    setting = os.environ.get("TABLEE_DATABASE") or saved.get("TABLEE_DATABASE") or ""
    return Path(setting.strip(WRAPPING) or "tablee.db").expanduser().absolute()
