"""Deciding for the player: a whole quick character, or whatever a draft still lacks."""

from random import Random

from campaign.rules.dice import D3, D6
from campaign.rules.sheets import SuitType
from campaign.words import in_readers_language
from ledger.creation import words
from ledger.creation.build import Build
from ledger.creation.decisions import Decisions, Rolls
from ledger.creation.tables import Tables
from ledger.rules.creation import tables as standard
from ledger.rules.creation.characteristics import ExtraDie, Method, throw
from ledger.rules.creation.experience import Pick
from ledger.rules.grimoire import School

_FIRST_SPECIES_ODDS = 3  # to 1 for each of the others
# The wiki's method lifts a poor roll the most, and points would make everyone alike.
_QUICK_METHODS = (Method.WIKI, Method.COMBINED, Method.DICE, Method.POINTS)


def rolled(tables: Tables, chance: Random, *, quick: bool, leader: bool = False) -> Build:
    """The dice of a new draft."""
    species, method = tables.played_species[0], tables.rules.methods[0]
    if quick:
        method = next(one for one in _QUICK_METHODS if one in tables.rules.methods)
    if quick and not leader:
        species = chance.choice([species] * (_FIRST_SPECIES_ODDS - 1) + tables.played_species)
    decisions = Decisions(species=species.key, method=method)
    if leader:
        name = in_readers_language(*standard.LEADER_NAMES)
        free = None if name in tables.names_in_use else name
        decisions = decisions.changed_by(Decisions(name=free, cult=standard.LEADER_CULT))
    rolls = Rolls(D3.roll(chance), {species.key: throw(species.dice, chance)})
    return Build(tables, decisions, rolls, leader=leader)


def completed(build: Build, chance: Random) -> Build:
    """Keeps every decision that was made. The wiki's dice are added to `build.rolls`."""
    for decide in (_body, _culture, _occupation, _cult, _picks, _spells, _person):
        build = decide(build, chance)
    return build


def _body(build: Build, chance: Random) -> Build:
    dice = build.species.dice

    def weakest(names: list[str]) -> str:
        """Against the species' best. APP helps least in the marsh, so it comes last."""
        return min(names, key=lambda name: (name == "APP", build.scores[name] - dice[name].highest))

    while names := build.nameable:
        build.thrown.extra.append(ExtraDie(weakest(names), D6.roll(chance)))
        build = build.but(Decisions())
    while build.allowance.spare(build.scores) > 0 and (
        names := [name for name in dice if build.scores[name] < build.allowance.most[name]]
    ):
        name = weakest(names)
        build = build.but(
            Decisions(adjustments={name: build.decisions.adjustments.get(name, 0) + 1})
        )
    return build


def _culture(build: Build, chance: Random) -> Build:
    tables = build.tables
    cultures = [one for one in tables.cultures.values() if tables.occupations_of(one)]
    if build.career.culture or not cultures:
        return build
    weighted = [one for one in cultures for _share in range(one.odds)]
    return build.but(Decisions(culture=chance.choice(weighted or cultures).key))


def _occupation(build: Build, chance: Random) -> Build:
    spent = build.career.years
    left = build.rules.years - sum(spent.values())
    occupations = list(spent)[:1] or build.tables.occupations_of(build.career.culture)
    if left <= 0 or not occupations:
        return build
    occupation = chance.choice(occupations)
    return build.but(Decisions(years={occupation.key: spent.get(occupation, 0) + left}))


def _cult(build: Build, chance: Random) -> Build:
    if build.decisions.cult is not None:
        return build
    usual = [cult.key for occupation in build.career.years for cult in occupation.cults.all()]
    return build.but(Decisions(cult=chance.choice(usual or [""])))


def _picks(build: Build, chance: Random) -> Build:
    for pick in Pick:
        career = build.career
        if career.asks(pick) and pick not in build.decisions.picks and career.offers(pick):
            build = build.but(
                Decisions(picks={pick.value: chance.choice(career.fittest(pick)).key})
            )
    return build


def _spells(build: Build, chance: Random) -> Build:
    liked = standard.HANDY_SPELLS + (standard.FIGHTING_SPELLS if build.career.arms else ())
    spirit = [one for one in build.spells_on_offer if one.school == School.SPIRIT]
    while fitting := [one for one in spirit if build.has_room_for(one)]:
        first = [one for one in fitting if one.key == standard.FIRST_SPELL and not build.spells]
        spell = chance.choice(first or [one for one in fitting if one.key in liked] or fitting)
        build = build.but(Decisions(spells={spell.key: build.spells.get(spell, 0) + spell.step}))
    return build


def _person(build: Build, chance: Random) -> Build:
    made = build.decisions
    name = made.name or chance.choice(build.tables.free_names(build.species))
    if build.leader:  # §2: no suit, and so no X
        return build.but(Decisions(name=name))
    suit = chance.choice(list(SuitType)).value if made.suit is None else made.suit
    lost_one = made.lost_one or (str(chance.choice(words.LOST_ONES)) if suit else "")
    return build.but(Decisions(name=name, suit=suit, lost_one=lost_one))
