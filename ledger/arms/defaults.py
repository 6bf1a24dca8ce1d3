"""The starting weapons and their skills. A migration runs this too, with the models of its day."""

import re
from dataclasses import asdict
from typing import Any

from django.apps.registry import Apps

from campaign.rules.sheets import WEAPON_CATEGORIES, Category
from campaign.rules.skills import spelling
from ledger.rules.armoury import STANDARD_WEAPONS, StandardWeapon, skill_names
from ledger.rules.arms import Form

_FIGURES = "key form edge strike_rank ap hands sword reach farthest rounds_per_shot covers"
# All that may stand around a weapon's name in its skill's name.
_TRIMMINGS = re.compile(r"攻撃|受け|attack|parry|[()\[\]〈〉<>:/・_-]")


def add_weapons(apps: Apps, campaign: Any) -> None:
    """A weapon skill that the GM has already entered is used as it stands, in place of ours."""
    skill_model, model = apps.get_model("campaign", "Skill"), apps.get_model("ledger", "Weapon")
    stored = list(skill_model.objects.filter(campaign=campaign))
    taken = {spelling(name): skill for skill in stored for name in _names_of(skill)}
    own = {
        (bare_name(name), skill.category): skill
        for skill in reversed(stored)
        for name in _names_of(skill)
    }

    def skill_for(row: StandardWeapon, role: Category) -> Any:
        name, english_name = skill_names(row.name, row.english_name, role)
        matches = [own.get((bare_name(one), role)) for one in row.names]
        matches += [taken.get(spelling(one)) for one in (name, english_name)]
        return next(filter(None, matches), None) or skill_model(
            campaign=campaign,
            key=f"{row.key}_{role}",
            name=name,
            english_name=english_name,
            category=role.value,
            base=row.base,
            aliases="\n".join(one for one in _aliases(row, role) if spelling(one) not in taken),
        )

    skills = {
        (row.key, role): skill_for(row, role)
        for row in STANDARD_WEAPONS.values()
        for role in WEAPON_CATEGORIES[: 1 + row.weapon.can_parry]
    }
    skill_model.objects.bulk_create(skill for skill in skills.values() if skill.pk is None)
    model.objects.bulk_create(
        model(
            campaign=campaign,
            name=row.name,
            english_name=row.english_name,
            damage=str(row.weapon.damage),
            least_str=row.least_str,
            least_dex=row.least_dex,
            family=row.category,
            attack_skill=skills[row.key, Category.ATTACK],
            parry_skill=skills.get((row.key, Category.PARRY)),
            starting_value=True,
            **{
                name: value
                for name, value in asdict(row.weapon).items()
                if name in _FIGURES.split()
            },
        )
        for row in STANDARD_WEAPONS.values()
    )


def bare_name(name: str) -> str:
    """What 「ダガー攻撃」, 「攻撃(ダガー)」 and 「ダガー」 share."""
    return _TRIMMINGS.sub("", spelling(name))


def _names_of(skill: Any) -> list[str]:
    return [name for name in (skill.name, skill.english_name, *skill.aliases.splitlines()) if name]


def _aliases(row: StandardWeapon, role: Category) -> list[str]:
    """A weapon's name alone means its attack, and a shield's its parry."""
    usual = Category.PARRY if row.weapon.form is Form.SHIELD else Category.ATTACK
    others = [skill_names(alias, "", role)[0] for alias in row.aliases]
    return [*others, *row.names] if role is usual else others
