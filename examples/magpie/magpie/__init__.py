"""Magpie: hop along a branch, and keep the pearls that you land on."""

from rules.registry import Registration

REGISTRATION = Registration(
    rules="magpie.game:Magpie",
    presenter="magpie.presenter:MagpiePresenter",
    data="magpie",
)
