"""What a player marks on their own sheet: a divine spell cast, and a spirit let go."""

from dataclasses import dataclass, replace
from typing import Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.books.posting import Move, gain, post
from ledger.books.vocabulary import Cause
from ledger.magic import models
from ledger.magic.grimoire import Grimoire
from ledger.spells.models import DIVINE, DIVINE_SPENT, MOST_POINTS, Spell

CAST = Cause("cast", _("Divine spell cast"))
RELEASE = Cause("spirit_released", _("Spirit released"))


@dataclass(frozen=True)
class SomeOfASpell:
    spell: str = ask(_("Spell"))
    spell_points: int | None = ask(
        _("Spell points"),
        None,
        min_value=1,
        max_value=MOST_POINTS,
        help_text=_("Empty is the fewest that the spell takes."),
    )

    def among(self, spells: Index[Spell]) -> tuple[Spell, int]:
        spell = spells.find(self.spell, "spell")
        if self.spell_points and self.spell_points % spell.step:
            message = _("%(spell)s takes %(points)d points at a time.")
            raise Invalid(message % {"spell": spell, "points": spell.step}, "spell_points")
        return spell, self.spell_points or spell.step

    def resolved(self, spells: Index[Spell]) -> Self:
        spell, points = self.among(spells)
        return replace(self, spell=spell.key, spell_points=points)


def spending(character: Character, spell: Spell, points: int) -> list[Move]:
    """Divine points from ready to spent or, when negative, back."""
    return [
        gain(character, DIVINE(spell.key), -points),
        gain(character, DIVINE_SPENT(spell.key), points),
    ]


@dataclass(frozen=True)
class CastSpell(SomeOfASpell):
    note: str = ask(_("Note"), "")


@service(owner_or_gm)
def cast_spell(actor: Member, character: Character, action: CastSpell) -> Character:
    """Marks divine points as spent until they are prayed back."""
    spell, points = action.among(Grimoire(actor.campaign).divine_index)
    post(actor, CAST, spending(character, spell, points), reason=action.note)
    return character


@dataclass(frozen=True)
class ReleaseSpirit:
    spirit: str = ask(pgettext_lazy("being", "Spirit"))
    cult: bool = ask(_("It is a cult spirit"), False)
    note: str = ask(_("Note"), "")


@service(owner_or_gm)
def release_spirit(actor: Member, character: Character, action: ReleaseSpirit) -> Character:
    """Takes one spirit off the sheet: let go, used up or lost."""
    spirit = Grimoire(actor.campaign).spirit_index.find(action.spirit, "spirit")
    kind = models.CULT_SPIRIT if action.cult else models.BOUND_SPIRIT
    post(actor, RELEASE, [gain(character, kind(spirit.key), -1)], reason=action.note)
    return character
