"""A spell's effects as a column holds them: `{"kind": "harm", "dice": "1D3"}`."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaign.models.catalogues import validate_dice
from campaign.rules.dice import Dice
from campaign.rules.sheets import CHARACTERISTICS
from ledger.rules.spells import ROLLED, Effect, EffectKind

MOST_EFFECTS = 10
LARGEST_AMOUNT = 999
_OF_A_CHARACTERISTIC = (EffectKind.CHARACTERISTIC, EffectKind.CHARACTERISTIC_TIMES)


class StoredEffect(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    kind: EffectKind
    amount: Annotated[int, msgspec.Meta(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)] = 0
    dice: str = ""
    characteristic: str = ""


_Column = Annotated[list[StoredEffect], msgspec.Meta(max_length=MOST_EFFECTS)]


def read_effects(stored: object) -> tuple[Effect, ...]:
    return tuple(
        Effect(one.kind, one.amount, Dice.parse(one.dice) if one.dice else None, one.characteristic)
        for one in msgspec.convert(stored, list[StoredEffect])
    )


def write_effects(effects: Iterable[Effect]) -> Any:
    return msgspec.to_builtins(
        [StoredEffect(e.kind, e.amount, str(e.dice or ""), e.characteristic) for e in effects]
    )


def validate_effects(stored: object) -> None:
    try:
        effects: list[StoredEffect] = msgspec.convert(stored, _Column)
    except msgspec.ValidationError as error:
        raise ValidationError(str(error)) from error
    for effect in effects:
        if effect.dice or effect.kind in ROLLED:
            validate_dice(effect.dice)
        named = effect.characteristic or effect.kind in _OF_A_CHARACTERISTIC
        if named and effect.characteristic not in CHARACTERISTICS:
            raise ValidationError(_("Choose the characteristic that this effect changes."))
        if effect.amount < 0 and effect.kind not in _MAY_LOWER:
            raise ValidationError(_("This kind of effect cannot have a negative amount."))


_MAY_LOWER = (EffectKind.ATTACK, EffectKind.DAMAGE, EffectKind.CHARACTERISTIC, EffectKind.MOVEMENT)
