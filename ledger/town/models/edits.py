from django.db import models

from campaign.models import InCampaign
from campaign.models.catalogues import new_key
from ledger.books.models import Entry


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

    @property
    def changed(self) -> set[str]:
        return {name for name, value in self.before.items() if value != self.after[name]}
