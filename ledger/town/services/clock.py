"""Letting time pass."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import partial

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Campaign, Member
from ledger.books.models import Entry
from ledger.books.posting import Posting, post_all
from ledger.books.vocabulary import Wording
from ledger.town.models import Town
from ledger.town.rules.calendar import DAY, day_of
from ledger.town.rules.needs import Night
from ledger.town.services.anniversaries import collect_bank_fee, collect_dues, keep_birthday
from ledger.town.services.guards import by_gm
from ledger.town.services.outlooks import Interval, Outlook, look_ahead
from ledger.town.services.techniques import master
from ledger.town.sheets import TownSheet
from ledger.town.stories import Story, sentence

PASSED = sentence(
    "time_passed",
    _("Time passes until %(at)s."),
    _("The clock cannot be turned back. Heal or cure whoever was harmed instead."),
)

Occasion = Callable[[Member, TownSheet], Story | None]


@dataclass(frozen=True)
class PassTime(Interval):
    accept_harm: bool = ask(pgettext_lazy("town", "Go on even if someone falls or dies"), False)


@by_gm
def pass_time(actor: Member, campaign: Campaign, action: PassTime) -> Entry:
    """Refused if anyone would fall or die, unless `accept_harm` is set. It ends any fight."""
    town = Town.of(campaign)
    end, outlooks = look_ahead(town, action)
    warnings = [text for one in outlooks for text in one.warnings(Wording(actor))]
    if warnings and not action.accept_harm:
        raise Refused(" ".join(warnings), "accept_harm")

    on_the_way = list(_keep_occasions(actor, outlooks))
    story = Story(actor, PASSED, at=end)
    for outlook in outlooks:
        for words, moment in outlook.harm:
            story.say(words, who=outlook.sheet, at=moment)
        story.change(outlook.sheet, outlook.passage.body)
    risen = [one.sheet.pk for one in outlooks if one.passage.night == Night()]
    campaign.adventurer_set.filter(pk__in=risen).update(**asdict(Night()))
    campaign.week, town.minute = day_of(end), end % DAY
    campaign.save(update_fields=["week"])
    town.save()
    return post_all(actor, [*on_the_way, story.posting()])[-1]


def _keep_occasions(actor: Member, outlooks: list[Outlook]) -> Iterator[Posting]:
    """In the order of their days, each on the sheet that those before it leave."""
    sheets = {one.sheet.pk: one.sheet for one in outlooks}
    agenda = [(day, keep, one.sheet.pk) for one in outlooks for day, keep in _occasions(one)]
    for day, keep, pk in sorted(agenda, key=lambda due: due[0]):
        if story := keep(actor, sheets[pk]):
            sheets[pk] = sheets[pk].after(story.moves)
            yield story.posting(day)


def _occasions(outlook: Outlook) -> Iterator[tuple[int, Occasion]]:
    if outlook.mastery:
        day, technique = outlook.mastery
        yield day, partial(master, technique)
    for day in outlook.birthdays:
        yield from ((day, keep_birthday), (day, collect_dues))
    for day, country in outlook.bank_days:
        yield day, partial(collect_bank_fee, country)
