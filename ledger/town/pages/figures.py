"""The history of a figure that is worked out from others: an ability, movement or attacks."""

from itertools import chain
from typing import Any

from django.db.models import Q
from django.http import Http404

from campaign.interfaces.pages import Page
from campaign.interfaces.pagination import newest_page
from campaign.rulesets import TOWN
from campaign.words import label
from ledger.books.history import word_entries
from ledger.books.models import Entry, Mention
from ledger.books.pages import PAGE_SIZE
from ledger.books.search import moving_few
from ledger.books.vocabulary import Wording, kind_of
from ledger.town import units
from ledger.town.models import AGILITY, STRENGTH, Adventurer
from ledger.town.rules.abilities import Ability, scores_in
from ledger.town.rules.careers import Knack
from ledger.town.services.careers import CHANGED
from ledger.town.services.profiles import REDESCRIBED
from ledger.town.sheets import town_sheet


class DerivedFigure(Page[Adventurer]):
    rulesets = TOWN
    subject_type = Adventurer
    template_name = "ledger/town/figure.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        figure = {one.value: one for one in (*Ability, *Knack)}.get(self.kwargs["figure"])
        if figure is None:
            raise Http404
        sheet, wording = town_sheet(self.actor, self.subject), Wording(self.actor)
        self.title, given = label(figure), getattr(self.subject.character_class, figure, "")
        if isinstance(figure, Ability):
            now, load = f"{sheet.abilities[figure]}%", []
            inputs = [*map(units.STAT, scores_in(given)), units.ABILITY(figure)]
        else:
            now, load = getattr(sheet, figure), self._load()
            inputs = [units.TRAIT(AGILITY), units.TRAIT(STRENGTH), units.KNACK(figure)]
        entries = self.actor.campaign.entry_set.filter(self._shaping(inputs + load))
        rows, older = newest_page(entries.order_by("-id"), self.number("before"), PAGE_SIZE)
        return super().get_context_data(
            sheet=sheet,
            is_ability=isinstance(figure, Ability),
            now=now,
            given=given,
            inputs=[(unit, wording.unit(unit), sheet.held[unit]) for unit in inputs],
            entries=word_entries(rows, wording, inputs + load),
            older=older,
        )

    def _load(self) -> list[str]:
        """Whatever they have carried, since its weight may have slowed them."""
        held = self.subject.character.account_set.values_list("unit", flat=True)
        return [unit for unit in held if kind_of(unit) is units.ARTICLE]

    def _shaping(self, inputs: list[str]) -> Q:
        classes = (CHANGED.code, REDESCRIBED.code)
        mentions = Mention.objects.filter(entry__cause__in=classes, character=self.subject.pk)
        reclassed = chain(*mentions.values_list("entry", "entry__reversal"))
        accounts = self.subject.character.account_set.filter(unit__in=inputs)
        moving = Entry.objects.filter(moving_few(accounts)).values_list("pk", flat=True)
        # Read first: under an OR, the database would walk every entry.
        return Q(pk__in=[*moving, *filter(None, reclassed)])
