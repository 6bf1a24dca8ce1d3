"""The starting tables. A migration runs this too, with the models of its day."""

from typing import Any

from django.apps.registry import Apps

from ledger.rules.creation.tables import STANDARD_CULTURES, STANDARD_NAMES, STANDARD_OCCUPATIONS

PLAYED_SPECIES = ("human", "duck")


def add_creation_tables(apps: Apps, campaign: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model(model).objects.filter(campaign=campaign)

    def add(model: str, **columns: Any) -> Any:
        return apps.get_model("ledger", model).objects.create(campaign=campaign, **columns)

    def add_named(model: str, row: Any, **columns: Any) -> Any:
        names = {"key": row.key, "name": row.name, "english_name": row.english_name}
        return add(model, **names, **columns, starting_value=True)

    species = dict(rows("campaign.Species").values_list("key", "pk"))
    add("CreationRules", starting_value=True).species.add(*map(species.get, PLAYED_SPECIES))
    for key, lists in STANDARD_NAMES.items():
        names, english_names = ("\n".join(one.split()) for one in lists)
        add("NameList", species_id=species.get(key), names=names, english_names=english_names)

    cultures = {}
    for culture in STANDARD_CULTURES:
        bases = {key: base for base, keys in culture.weapons.items() for key in keys.split()}
        cultures[culture.key] = add_named("Culture", culture, odds=culture.odds, weapons=bases)

    # In a stored campaign, a weapon's skill may be the GM's own, under any key.
    attacks = rows("ledger.Weapon").values_list("key", "attack_skill__key")
    skill_of = {f"@{weapon}": skill for weapon, skill in attacks}
    cults = dict(rows("campaign.Cult").values_list("key", "pk"))
    for row in STANDARD_OCCUPATIONS:
        skills = {
            skill_of.get(key, key): times
            for times, keys in zip((4, 3, 2, 1), row.skills, strict=True)
            for key in keys.split()
        }
        occupation = add_named("Occupation", row, money=row.money, skills=skills)
        occupation.cultures.add(*(cultures[key] for key in row.cultures.split()))
        occupation.cults.add(*(cults[key] for key in row.cults.split() if key in cults))
