"""The one adapter from a Form to a modal."""

from typing import Any

import discord
from discord import ui

from cogs.messages import OPTION_LENGTH
from rendering.form import Checkboxes, Dropdown, Form, FormField, TextField
from rendering.screen import Choice, cut

TITLE_LENGTH, HELP_LENGTH = 45, 100  # A field's label is as short as the form's title.


def to_modal(form: Form) -> ui.Modal:
    custom_id = f"{form.scope}:{form.address}:{'.'.join(form.payload)}"
    modal = ui.Modal(title=cut(form.title, TITLE_LENGTH), custom_id=custom_id)
    for field in form.fields:
        label, help_text = cut(field.label, TITLE_LENGTH), cut(field.help, HELP_LENGTH)
        modal.add_item(ui.Label(text=label, description=help_text or None, component=_input(field)))
    modal.stop()  # This keeps it out of discord.py's store: the router handles what is sent.
    return modal


def _input(field: FormField) -> ui.Item[Any]:
    match field:
        case Dropdown():
            return ui.Select(
                custom_id=field.name,
                options=[
                    discord.SelectOption(**_option(choice), default=choice.word == field.chosen)
                    for choice in field.choices
                ],
                required=field.required,
                min_values=int(field.required),
            )
        case Checkboxes():
            return ui.CheckboxGroup(
                custom_id=field.name,
                options=[
                    discord.CheckboxGroupOption(**_option(box), default=box.word in field.ticked)
                    for box in field.choices
                ],
                required=False,
                min_values=0,
                max_values=len(field.choices),
            )
        case TextField():
            return ui.TextInput(
                custom_id=field.name,
                default=field.text or None,
                required=field.required,
                max_length=field.longest,
            )


def _option(choice: Choice) -> dict[str, Any]:
    return {
        "value": choice.word,
        "label": cut(choice.label, OPTION_LENGTH),
        "description": cut(choice.detail, OPTION_LENGTH) or None,
    }
