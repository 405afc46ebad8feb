"""What can be asked of a table besides a move, by a button or a command."""

from enum import StrEnum

from rendering.screen import Button, Style


class Verb(StrEnum):
    """The values stand in the ids of buttons already posted, so they never change."""

    JOIN = "join"
    JOIN_FROM_CARD = "sit"
    ADMIT = "admit"
    BORROW = "borrow"
    SWITCH = "switch"
    OPEN = "open"
    CLOSE = "close"
    LEAVE = "leave"
    FREE = "free"
    COMPUTER = "computer"
    HINTS = "hints"
    LANGUAGE = "language"
    UNDO = "undo"
    ASK_TO_END = "ending"
    END = "end"
    AGREE_TO_END = "agree"
    PLAY_ON = "resume"
    ASK_TO_CONCEDE = "conceding"
    CONCEDE = "concede"
    CLAIM = "claim"
    PAUSE = "pause"
    UNPAUSE = "unpause"
    ASK_TO_RULE = "ruling"
    RULE = "rule"
    ANYWAY = "anyway"  # The verb that follows it has been confirmed.
    CARRY_ON = "carry"
    REMATCH = "rematch"
    SAME_DEAL = "again"
    TODAYS_DEAL = "today"
    OWN_RESULT = "result"
    SHARE = "share"
    NEW_GAME = "new"
    REPLACE = "replace"

    BOARD = "board"
    MENU = "menu"
    HINT = "hint"
    PLAY_HINT = "follow"
    LOG = "log"
    MISSED = "missed"
    MINE = "mine"
    REPLAY = "replay"
    REVIEW = "review"
    LEADERBOARD = "leaderboard"
    EXPORT = "export"
    HELP = "help"
    PRIVACY = "privacy"

    MUTE = "mute"
    UNMUTE = "unmute"
    ASK_TO_FORGET = "forgetting"

    def button(
        self,
        label: str,
        emoji: str = "",
        *words: str,
        style: Style = "plain",
        enabled: bool = True,
    ) -> Button:
        return Button((self.value, *words), label, emoji, style, enabled, scope="table")
