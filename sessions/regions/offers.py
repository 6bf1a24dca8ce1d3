"""Where each offer goes. Offers that differ only in who acts share one form, with a button each."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from sessions.regions.controls import asked_in, is_open
from sessions.regions.fight.actions import is_the_fights
from sessions.regions.forms import FOR_EVERYONE, OfferForm, Rebuff, Spot
from sessions.rules.crawl.cards import Card
from sessions.rules.crawl.effects import Effect
from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.records import Kind
from sessions.rules.engine.seen import SeenField, SeenOffer, SeenTable
from sessions.rules.engine.viewers import Role


class Offers:
    def __init__(self, picture: SeenTable, *, as_gm: bool, rebuff: Rebuff | None) -> None:
        self._picture, self._as_gm, self._rebuff = picture, as_gm, rebuff
        self._seats = {delver.id: seat for seat, delver in enumerate(picture.members)}
        self._offers = [self._in_seat_order(offer) for offer in picture.offers]
        self._default = next((offer for offer in self._offers if not offer.any_time), None)
        self.forms = list(self._forms())

    def at(self, spot: Spot, who: int | None = None) -> list[OfferForm]:
        return [f for f in self.forms if f.spot is spot and who in (None, f.offers[0].who)]

    def effect_cards(self, form: OfferForm) -> list[Card]:
        """The cards in hand whose effect the form plays."""
        return self._hand_cards(form.first) if _is_effect(form.first) else []

    def _in_seat_order(self, offer: SeenOffer) -> SeenOffer:
        """The engine lists people by turn or by chance. On the page they keep one order."""
        if not any(one.kind is Kind.CHARACTER and is_open(one) for one in offer.fields):
            return offer
        fields = [
            replace(one, choices=sorted(one.choices, key=self._place))
            if one.kind is Kind.CHARACTER and one.choices
            else one
            for one in offer.fields
        ]
        return replace(offer, fields=fields)

    def _place(self, who: Any) -> int:
        return self._seats.get(who, len(self._seats))

    def _spot(self, offer: SeenOffer) -> Spot:
        if is_the_fights(offer):
            return Spot.FIGHT
        who, default, prompt = offer.who, offer is self._default, self._picture.prompt
        if isinstance(who, Role):
            if offer.any_time:
                return Spot.GM if who is Role.GM else Spot.FOLD
            fiddly = who is Role.GM and len(asked_in(offer)) > 1 and not offer.rolls
            return Spot.FOLD if fiddly and not default else Spot.PROMPT
        if self._hand_cards(offer):
            return Spot.PROMPT if default and not _is_effect(offer) else Spot.HAND
        lists = any(one.many and one.kind is not Kind.FACES for one in offer.fields)
        asked_of = prompt and prompt.data.get("character") == who
        return Spot.SEAT if offer.any_time or (lists and not asked_of) else Spot.PROMPT

    def _hand_cards(self, offer: SeenOffer) -> list[Card]:
        cards = field_of(offer, Kind.CARD)
        if not cards or cards.optional or not cards.choices or isinstance(offer.who, Role):
            return []
        return cards.choices if set(cards.choices) <= set(self._picture.hands[offer.who]) else []

    def _forms(self) -> Iterator[OfferForm]:
        groups: dict[tuple[Spot, str, str], list[SeenOffer]] = {}
        for offer in self._offers:
            spot, kind = self._spot(offer), offer.type.removesuffix(FOR_EVERYONE)
            # What is typed lasts as long as its form's id, which under the prompt ends with it.
            scope = f"p{offer.action.get('prompt', 0)}" if spot is Spot.PROMPT else offer.who
            # Limits that no control shows may differ within a form; the engine checks them.
            asked = [(one.name, one.choices, offer.action[one.name]) for one in asked_in(offer)]
            groups.setdefault((spot, f"{kind}-{scope}", repr(asked)), []).append(offer)
        seen = Counter[str]()
        for (spot, name, _asked), offers in groups.items():
            seen[name] += 1
            offers.sort(key=lambda offer: self._place(offer.who))
            yield self._form(f"{name}-{seen[name]}", spot, offers)

    def _form(self, name: str, spot: Spot, offers: list[SeenOffer]) -> OfferForm:
        picture, rebuff = self._picture, self._rebuff
        return OfferForm(
            id=name,
            spot=spot,
            offers=offers,
            default=next((at for at, one in enumerate(offers) if one is self._default), None),
            shortcuts=self._as_gm and spot is Spot.PROMPT,
            party=picture.party,
            odds=picture.candidates if field_of(offers[0], Kind.AREA) else {},
            rebuff=rebuff if rebuff and rebuff.sent.get("form") == [name] else None,
        )


def field_of(offer: SeenOffer, kind: Kind) -> SeenField | None:
    return next((one for one in offer.fields if one.kind is kind), None)


def _is_effect(offer: SeenOffer) -> bool:
    return issubclass(ACTIONS[offer.type], Effect)
