from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models.catalogues import Checkable, DiceField, Keyed
from campaign.rules.dice import Dice
from campaign.rules.sheets import CHARACTERISTICS
from campaign.rules.species import HUMAN_MOVE


class Species(Keyed, Checkable):
    str_dice = DiceField("STR", default="3D6")
    con_dice = DiceField("CON", default="3D6")
    siz_dice = DiceField("SIZ", default="2D6+6")
    int_dice = DiceField("INT", default="2D6+6")
    pow_dice = DiceField("POW", default="3D6")
    dex_dice = DiceField("DEX", default="3D6")
    app_dice = DiceField("APP", default="3D6")
    move = models.PositiveSmallIntegerField(
        _("move (m a strike rank)"), default=HUMAN_MOVE, validators=[MaxValueValidator(99)]
    )
    skin = models.PositiveSmallIntegerField(
        _("natural armour"), default=0, validators=[MaxValueValidator(99)]
    )

    DICE_FIELDS = tuple(f"{name.lower()}_dice" for name in CHARACTERISTICS)

    class Meta(Keyed.Meta):
        verbose_name = pgettext_lazy("one", "species")
        verbose_name_plural = pgettext_lazy("many", "species")

    def get_absolute_url(self) -> str:
        return f"{reverse('species', args=[self.campaign_id])}#row-{self.pk}"

    def clean(self) -> None:
        self.require_own_spellings()

    @property
    def dice(self) -> dict[str, Dice]:
        """By characteristic."""
        written = (getattr(self, field) for field in self.DICE_FIELDS)
        return dict(zip(CHARACTERISTICS, map(Dice.parse, written), strict=True))
