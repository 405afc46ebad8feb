"""Discord's limits that simcord lets through, checked on every message that any test sends."""

import json
import re

import emoji

from rendering import PRESENTERS
from rendering.scene import VERBATIM
from rendering.whouaaa import SHIP_COLOURS

WHOUAAA_ACCENTS = (PRESENTERS["whouaaa"].accent, *SHIP_COLOURS)
UPLOAD_BYTES = 10 * 2**20
OWN_EMOJI = re.compile(r"<:(\w{2,32}):\d+>")
BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def check_message(body):
    parts = list(walk(body.get("components", ())))
    assert len(body.get("content") or "") <= 2000
    assert not OWN_EMOJI.search(body.get("content") or ""), "a notification would spell it out"
    assert VERBATIM not in json.dumps(body, ensure_ascii=False)
    assert len(parts) <= 40
    assert sum(len(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids)
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert body["allowed_mentions"]["parse"] == []
    # Only a plain message, which is never edited, may mention someone or notify them.
    assert not any(re.search(r"<@&?\d", part["content"]) for part in parts if part["type"] == TEXT)
    assert body.get("content") or not body["allowed_mentions"].get("users")
    is_for_children = any(part.get("accent_color") in WHOUAAA_ACCENTS for part in parts)
    for part in parts:
        if part["type"] == BUTTON:
            check_button(part, needs_a_word=not is_for_children)
            check_emoji(part)
        elif part["type"] == SELECT:
            check_select(part)
        elif part["type"] == TEXT:
            assert part["content"].strip()
        elif part["type"] == GALLERY:
            assert all(0 < len(item["description"]) <= 1024 for item in part["items"])


def check_button(button, *, needs_a_word):
    """These limits are ours. Only the moves of a game for non-readers go without a word."""
    label = button.get("label", "").strip()
    assert len(label) <= 40, label
    is_a_tool = button["custom_id"].startswith("table:")
    assert label or (button.get("emoji") and not (needs_a_word or is_a_tool)), button


def check_select(select):
    options = select["options"]
    assert 1 <= select["max_values"] <= len(options) <= 25
    assert len({option["value"] for option in options}) == len(options)
    assert len(select["placeholder"]) <= 150
    for option in options:
        assert option["label"].strip()
        assert all(len(option.get(key, "")) <= 100 for key in ("label", "value", "description"))
        check_emoji(option)


def check_form(form):
    """simcord has checked its counts and lengths."""
    for label in form["components"]:
        field = label["component"]
        assert label["label"].strip()
        assert not (field.get("label") or field.get("disabled"))
        assert len(field.get("value") or "") <= field.get("max_length", 4000)
        if options := field.get("options"):
            assert field["min_values"] or not field["required"]
            assert (
                sum(bool(o.get("default")) for o in options) <= field["max_values"] <= len(options)
            )


def check_emoji(control):
    """The wire refuses an id that Discord never gave."""
    if sign := control.get("emoji"):
        assert sign.get("id") or emoji.is_emoji(sign["name"]), control
    assert not OWN_EMOJI.search(control.get("label", "") + control.get("description", "")), control


def check_command(command):
    for name in (command["name"], *(command.get("name_localizations") or {}).values()):
        assert re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), name
    for text in (command["description"], *command["description_localizations"].values()):
        assert 1 < len(text) <= 100, text
    options = command.get("options", [])
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True)
    assert len(options) <= 25 and len(command.get("choices", [])) <= 25
    assert characters_in(command) <= 8000
    # A translated name may not be another option's, in either language.
    names = [name for option in options for name in set(spellings(option, "name"))]
    assert len(set(names)) == len(names), names
    for choice in command.get("choices", []):
        assert all(len(n) <= 100 for n in (choice["name"], *choice["name_localizations"].values()))
    for option in options:
        check_command(option)


def spellings(part, field):
    return [str(part.get(field, "")), *(part.get(f"{field}_localizations") or {}).values()]


def characters_in(part):
    """Discord counts each text in its longest language."""
    own = sum(max(map(len, spellings(part, f))) for f in ("name", "description", "value"))
    return own + sum(map(characters_in, [*part.get("options", ()), *part.get("choices", ())]))
