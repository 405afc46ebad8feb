"""Alt text: what every game's description of its picture needs."""

from collections.abc import Iterable

ALT_LIMIT = 1024  # Discord refuses a longer description.
LONGEST_NAME = 48


def fit_alt(drafts: Iterable[str]) -> str:
    """Returns the first draft that Discord accepts, or else the last one, cut."""
    for draft in drafts:
        if _length(draft) <= ALT_LIMIT:
            return draft
    while _length(draft) >= ALT_LIMIT:
        draft = draft[:-1]
    return draft + "…"


def alt_name(name: str, fallback: str) -> str:
    """Fits a raw name on one short line. An open seat gets `fallback`."""
    return " ".join(name.split())[:LONGEST_NAME] or fallback


def _length(text: str) -> int:
    """Counts UTF-16 units, in which an emoji may count as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
