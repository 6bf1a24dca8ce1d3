"""An action is a frozen dataclass; its serializer, its form and its schema derive from it."""

from dataclasses import MISSING, dataclass, field
from typing import Any

from django_stubs_ext import StrOrPromise

from campaign.rules.dice import Dice

LONG_TEXT = 10_000


def ask(label: StrOrPromise, default: Any = MISSING, **options: Any) -> Any:
    """A field of an action. The options are those of its DRF field.

    Give `list` or `dict` as the default of an empty collection.
    """
    if default == "":
        options["allow_blank"] = True
    metadata = {"serializer_kwargs": {"label": label, **options}}
    if default in (list, dict):
        return field(default_factory=default, metadata=metadata, kw_only=True)
    return field(default=default, metadata=metadata, kw_only=True)


def ask_roll(die: Dice, label: StrOrPromise = "", **options: Any) -> Any:
    """The face of a real die. Left empty it is `None`, and `Dice.roll` throws the server's."""
    label = label or f"D{die.sides}"
    return ask(label, None, min_value=die.lowest, max_value=die.highest, **options)


@dataclass(frozen=True)
class Confirm:
    """The action of a service that needs no input."""
