from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

from campaign.models import InCampaign
from campaign.models.catalogues import new_key
from ledger.books.models import Entry

# By table, all that a reversal may write. An archive's edits are held to this.
EDITED_COLUMNS: dict[str, set[str]] = {
    "": set(),
    "abilityattempt": set(),
    "adventurer": {
        "character_class",
        "alignment",
        "fed",
        "abed_since",
        "failed_age_check",
        "failed_day",
    },
    "article": {"identified", "on_sale", "at_hospital"},
    "bankaccount": {"opened_day"},
    "fixture": {"lock", "trap", "opened", "gold", "contents"},
    "haggle": {"outcomes", "open_at"},
    "technique": {"progress", "days", "ready_day"},
    "town": {"place", "day", "minute", "meals_since", "sleep_since"},
}


class Traced(InCampaign):
    """A row that play changes. An `Edit` names it by its key, since an import changes ids."""

    key = models.SlugField(default=new_key, editable=False, db_index=False)

    class Meta:
        abstract = True


class Edit(InCampaign):
    """What an entry did to a row, as a transfer is what it did to a balance.

    A column that is the same before and after is one that the entry relied on.
    """

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="edits")
    table = models.CharField(max_length=50, blank=True)  # none if it predates these records
    key = models.SlugField(blank=True)
    before = models.JSONField(default=dict)  # empty if the entry made the row
    after = models.JSONField(default=dict)

    class Meta:
        ordering = ["id"]

    def clean(self) -> None:
        match self.before, self.after, EDITED_COLUMNS.get(self.table):
            case dict(before), dict(after), set(known) if before.keys() == after.keys() <= known:
                return
        raise ValidationError(_("No entry changes that."))

    @property
    def changed(self) -> set[str]:
        return {name for name, value in self.before.items() if value != self.after[name]}
