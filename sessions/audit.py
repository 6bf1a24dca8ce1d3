from collections.abc import Iterator

from django.db.models import Count, F, Max

from campaign.models import Campaign
from ledger.books.audit import Check, Mendable
from ledger.outings.models import Outing
from sessions.models import Expedition
from sessions.rules.crawl.cards import PACK
from sessions.rules.engine.refusals import Diverged
from sessions.rules.engine.viewers import Role
from sessions.store.steps import OpenCycle


def steps_are_numbered_without_gaps(campaign: Campaign) -> Iterator[str]:
    expeditions = Expedition.objects.filter(campaign=campaign)
    counted = expeditions.annotate(count=Count("steps"), newest=Max("steps__number"))
    for one in counted.exclude(count=F("revision"), newest=F("revision")):
        yield f"Expedition {one.pk} is at step {one.revision}, but holds {one.count} steps."


def every_card_is_somewhere(campaign: Campaign) -> Iterator[str]:
    for expedition in Expedition.objects.filter(campaign=campaign).defer(None).iterator(20):
        picture = expedition.pictures[Role.GM]
        secrets = picture["secrets"]
        cards = [secrets["relic"], *secrets["deck"], *secrets["discards"], *secrets["aside"]]
        cards += [card for hand in picture["hands"].values() for card in hand]
        cards += [laid["card"] for stack in picture["map"].values() for laid in stack]
        if sorted(cards) != sorted(PACK):
            yield f"Expedition {expedition.pk} does not hold each of the 52 cards once."


def the_open_game_agrees_with_its_outing(campaign: Campaign) -> Iterator[str]:
    expeditions = Expedition.objects.filter(campaign=campaign)
    for expedition in expeditions.exclude(outing__stage__in=Outing.OVER):
        try:
            stage = OpenCycle.of(expedition).restore().stage
        except Diverged:
            yield Mendable(
                f"Expedition {expedition.pk} no longer replays; its GM can restart the cycle."
            )
            continue
        if stage != expedition.outing.stage:
            yield f"Expedition {expedition.pk} is at {stage}, but its outing is not."


CHECKS: tuple[Check, ...] = (
    steps_are_numbered_without_gaps,
    every_card_is_somewhere,
    the_open_game_agrees_with_its_outing,
)
