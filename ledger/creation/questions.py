"""What each step asks. Every answer is a button that carries the change which it makes."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.models import Skill
from campaign.rules.sheets import SuitType
from campaign.words import label
from ledger.arms.models import Weapon
from ledger.creation import words
from ledger.creation.build import Build
from ledger.creation.models import Occupation
from ledger.creation.outline import DraftStep
from ledger.lodge.models import Item
from ledger.lodge.packs import Packs
from ledger.rules.creation.characteristics import ADJUSTABLE, Method
from ledger.rules.creation.experience import Pick
from ledger.rules.grimoire import School
from ledger.spells.models import Spell

_SUGGESTIONS = 6


@dataclass(frozen=True)
class Option:
    key: str
    words: object
    chosen: bool
    change: str  # as JSON
    note: object = ""


@dataclass(frozen=True)
class Stepper:
    key: str
    words: object
    amount: int
    less: str  # empty where it cannot be pressed
    more: str
    note: object = ""
    takes_die: bool = False


@dataclass(frozen=True)
class Question:
    key: str
    title: object
    advice: object = ""
    options: Sequence[Option] = ()
    steppers: Sequence[Stepper] = ()
    folded: bool = False


def _change(possible: object = True, **decisions: Any) -> str:
    return json.dumps(decisions, ensure_ascii=False) if possible else ""


def _one_of(field: str, key: str, chosen: object, name: object, note: object = "") -> Option:
    return Option(key or "none", name, key == chosen, _change(**{field: key}), note)


def _body(build: Build) -> Iterator[Question]:
    if len(species := build.tables.played_species) > 1:
        options = [_one_of("species", one.key, build.species.key, one) for one in species]
        advice = _("Each species is rolled once, and the roll is kept.")
        yield Question("species", pgettext("one", "Species"), advice, options)
    if (methods := build.rules.methods) != [build.method]:
        options = [_one_of("method", one, build.method, label(one)) for one in methods]
        yield Question("method", _("Method"), words.METHODS[build.method], options)
    allowance, scores = build.allowance, build.scores
    spare = allowance.spare(scores)

    def stepper(name: str, score: int) -> Stepper:
        added = score - allowance.start[name]
        less = _change(score > allowance.least[name], adjustments={name: added - 1})
        more = _change(spare > 0 and score < allowance.most[name], adjustments={name: added + 1})
        note = str(build.species.dice[name])
        if build.method is not Method.POINTS:
            faces = build.thrown.faces_for(name)
            note += f" → {build.thrown.first[name]}"
            note += "".join(f" +{face}" for face in faces if build.method is Method.WIKI)
        return Stepper(name, name, score, less, more, note, name in build.nameable)

    advice = _("Total %(total)d") % {"total": sum(scores.values())}
    if build.method in ADJUSTABLE:
        advice += " · " + _left(spare)
    steppers = [stepper(name, score) for name, score in scores.items()]
    yield Question("scores", _("Characteristics"), advice, steppers=steppers)


def _past(build: Build) -> Iterator[Question]:
    tables, career, years = build.tables, build.career, build.rules.years
    chosen = build.decisions.culture
    options = [_one_of("culture", key, chosen, one) for key, one in tables.cultures.items()]
    yield Question("culture", _("Culture"), _("It decides the weapons and occupations."), options)
    if not career.culture:
        return
    occupations, nothing = (
        tables.occupations_of(career.culture),
        dict.fromkeys(tables.occupations, 0),
    )

    def option(row: Occupation) -> Option:
        best = " · ".join(name for name, _times in tables.taught_by(row)[:4])
        return Option(
            row.key, row, row in career.years, _change(years=nothing | {row.key: years}), best
        )

    def stepper(row: Occupation) -> Stepper:
        """A year is traded with the longest other occupation, so the sum stays right."""
        own, others = career.years.get(row, 0), [one for one in career.years if one != row]

        def moved(year: int) -> str:
            traded = {one.key: career.years[one] - year for one in others[:1]}
            return _change(others and own + year >= 0, years=traded | {row.key: own + year})

        return Stepper(row.key, row, own, moved(-1), moved(1))

    advice = _("Where the last %(years)d years went.") % {"years": years}
    yield Question("occupation", _("Occupation"), advice, [*map(option, occupations)])
    if career.years:
        steppers = [*map(stepper, occupations)]
        yield Question("years", _("Divide the years"), steppers=steppers, folded=True)
    for pick in filter(career.asks, Pick):
        options = [_pick(build, pick, row) for row in career.offers(pick)]
        yield Question(pick, label(pick), options=options)


def _pick(build: Build, pick: Pick, row: Weapon | Skill) -> Option:
    career, notes = build.career, []
    if isinstance(row, Weapon):
        notes.append(f"AP {row.ap}" if pick is Pick.SHIELD else row.damage)
        if row.key not in career.bases:
            notes.append(_("borrowed from the lodge"))
        if short := career.shortfall(row):
            notes.append(_("−%(short)d%% for low STR or DEX") % {"short": short})
    change = _change(picks={pick: row.key})
    return Option(row.key, row, row == career.picked[pick], change, " · ".join(notes))


def _faith(build: Build) -> Iterator[Question]:
    chosen = build.decisions.cult
    options = [_one_of("cult", key, chosen, cult) for key, cult in build.tables.cults.items()]
    options.append(_one_of("cult", "", chosen, _("No cult")))
    advice = _("An initiate gives %(pow)d POW, and starts with more magic.")
    yield Question("cult", _("Cult"), advice % {"pow": build.rules.initiation}, options)
    if chosen is None:
        return

    def stepper(spell: Spell) -> Stepper:
        points = build.spells.get(spell, 0)
        less = _change(points, spells={spell.key: max(0, points - spell.step)})
        more = _change(build.has_room_for(spell), spells={spell.key: points + spell.step})
        return Stepper(spell.key, spell, points, less, more, spell.gist)

    spirit, divine = (
        [stepper(one) for one in build.spells_on_offer if one.school == school]
        for school in (School.SPIRIT, School.DIVINE)
    )
    if divine:
        advice = _("Each point costs 1 POW for good.")
        yield Question("divine", _("Divine spells"), advice, steppers=divine, folded=True)
    yield Question("spirit", _("Spirit spells"), _left(build.spirit_points_left), steppers=spirit)


def _suit(build: Build) -> Iterator[Question]:
    if build.leader:
        yield Question("suit", _("Suit type"), _("The leader has no suit type (§2)."))
        return
    chosen = build.decisions.suit
    options = [_one_of("suit", one, chosen, label(one), words.SUITS[one]) for one in SuitType]
    note = _("Another reason brings you. Nothing lowers your call, so this only costs you.")
    options.append(_one_of("suit", "", chosen, _("No suit"), note))
    advice = _(
        "You have lost someone, X, to the marsh. Each expedition leaves you with call, which "
        "brings madness once it passes your POW. Your suit is how you shake it off."
    )
    yield Question("suit", _("Suit type"), advice, options)


def _gear(build: Build) -> Iterator[Question]:
    spare, pack = Packs(build.tables.campaign.pk).spare, build.pack
    suits = [item for item in build.gear_on_offer if item.group == Item.Group.ARMOUR]
    bare = {item.key: 0 for item in suits}

    def weight(item: Item) -> str:
        return f"ENC {item.enc_for(build.characteristics.SIZ):g}"

    def stepper(item: Item) -> Stepper:
        count, own = pack.get(item, 0), item in build.belongings
        less = _change(count, gear={item.key: count - 1})
        more = _change(count < own + spare[item.key], gear={item.key: count + 1})
        note = weight(item) + (" · " + _("your own") if own else "")
        return Stepper(item.key, item, count, less, more, note)

    options = [
        Option(
            item.key,
            item,
            item in pack,
            _change(gear=bare | {item.key: 1}),
            f"AP {item.body_armour} · {weight(item)}",
        )
        for item in suits
    ]
    options.append(
        Option("none", _("No armour"), pack.keys().isdisjoint(suits), _change(gear=bare))
    )
    yield Question("armour", pgettext("goods", "Armour"), options=options)
    steppers = [stepper(item) for item in build.gear_on_offer if item not in suits]
    advice = _("The lodge lends all but your own. Marching tires you least with ENC within STR.")
    yield Question("gear", _("Pack"), advice, steppers=steppers)


def _name(build: Build) -> Iterator[Question]:
    names, made = build.tables.free_names(build.species), build.decisions
    start = sum(build.thrown.first.values()) % len(names)  # so that neighbours see others
    offered = (names[start:] + names[:start])[:_SUGGESTIONS]
    options = [Option(str(n), one, False, _change(name=one)) for n, one in enumerate(offered)]
    yield Question("name", _("Or take a name"), options=options)
    if not build.leader:
        options = [
            Option(str(n), one, one == made.lost_one, _change(lost_one=one))
            for n, one in enumerate(map(str, words.LOST_ONES))
        ]
        yield Question("lost_one", _("Ideas for X"), options=options, folded=True)


def _left(points: int) -> str:
    return _("Points left: %(points)d") % {"points": points}


QUESTIONS: dict[DraftStep, Callable[[Build], Iterator[Question]]] = {
    DraftStep.BODY: _body,
    DraftStep.PAST: _past,
    DraftStep.FAITH: _faith,
    DraftStep.SUIT: _suit,
    DraftStep.GEAR: _gear,
    DraftStep.NAME: _name,
}
