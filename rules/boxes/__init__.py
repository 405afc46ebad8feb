"""A game describes its box of components as a `Form`, and a `Draft` checks typed rows against it.

Nothing here knows where a row comes from: `bot.boxes` finds them in files.
"""

from rules.boxes.draft import Draft
from rules.boxes.form import Form
from rules.boxes.problems import BadBox, Problem

__all__ = ["BadBox", "Draft", "Form", "Problem"]
