"""The fight's offers. Foes of a kind share one, which is narrowed here to one fighter."""

from collections import defaultdict
from typing import Any

from msgspec.structs import replace

from sessions.regions.forms import Fold, OfferForm, Spot
from sessions.regions.sight import Sight
from sessions.rules.engine.actions import Action
from sessions.rules.engine.seen import SeenOffer


class FightOffers:
    def __init__(self, sight: Sight) -> None:
        self._wording = sight.wording
        self._by_type = defaultdict[str, list[tuple[OfferForm, SeenOffer]]](list)
        for form in sight.offers.at(Spot.FIGHT):
            for offer in form.offers:
                self._by_type[offer.type].append((form, offer))

    def all(self, kind: type[Action]) -> list[SeenOffer]:
        return [offer for _form, offer in self._by_type[kind.type]]

    def one(self, kind: type[Action], fighter: str = "") -> SeenOffer | None:
        return next((offer for _form, offer in self._matching(kind, fighter)), None)

    def folds(self, kind: type[Action], fighter: str = "", **shown: Any) -> list[Fold]:
        """The ordinary forms, which begin with the values `shown`."""
        folds = []
        for place, (form, offer) in enumerate(self._matching(kind, fighter)):
            name = f"{kind.type}-{slug(fighter)}-{offer.action.get('spell', place)}"
            own = [replace(offer, action=offer.action | shown)]
            alone = replace(form, id=name, offers=own, default=None)
            folds.append(alone.fold(self._wording))
        return folds

    def _matching(self, kind: type[Action], fighter: str) -> list[tuple[OfferForm, SeenOffer]]:
        found = self._by_type[kind.type]
        if not fighter:
            return found
        theirs = (pair for pair in found if fighter in choices(pair[1], "fighter"))
        return [(form, _narrowed(offer, fighter)) for form, offer in theirs]


def choices(offer: SeenOffer | None, name: str) -> list[Any]:
    fields = offer.fields if offer else ()
    return next((one.choices for one in fields if one.name == name), None) or []


def slug(fighter: str) -> str:
    """For the name of a region or a form."""
    return fighter.replace("#", "-").lstrip("-")


def _narrowed(offer: SeenOffer, fighter: str) -> SeenOffer:
    fields = [
        replace(one, choices=[fighter], optional=False) if one.name == "fighter" else one
        for one in offer.fields
    ]
    return replace(offer, fields=fields, action=offer.action | {"fighter": fighter})
