"""Components as spreadsheets. One reader serves every game, users' files and our own."""

from rules.sheets.form import Form
from rules.sheets.problems import BadBox, Problem

__all__ = ["BadBox", "Form", "Problem"]
