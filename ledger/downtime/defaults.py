"""§24-3: who teaches in Duck Point. The GM may edit every list."""

from typing import Any

from django.apps import apps as todays_apps
from django.apps.registry import Apps

from campaign.models import Member
from ledger.downtime.models import Tariff, Teacher

TO_50 = (
    "sing speak_sartarite speak_tarshite speak_tradetalk speak_pelorian craft_wood craft_reed"
    " craft_leather craft_map craft_earthwork first_aid plant_lore world_lore dodge"
)
TO_75 = "boat swim upland_lore"

# The guideline lists neither of these, so they are starting values of our own. The weapons are
# those of the barbarian belt, and each stands for its attack and its parry.
CULTURAL_WEAPONS = (
    "short_spear short_spear_2h long_spear battleaxe battleaxe_2h great_axe broadsword greatsword"
    " self_bow thrown_javelin buckler target_shield round_shield kite_shield"
)
CULT_SKILLS = {
    "orlanth": "orate jump scan sneak broadsword",
    "ernalda": "animal_lore plant_lore first_aid orate dance",
    "humakt": "humakt_lore conceal first_aid broadsword greatsword dagger",
    "issaries": "bargain evaluate orate speak_tradetalk quarterstaff",
    "chalana_arroy": "first_aid plant_lore human_lore",
    "ty_kora_tek": "spirit_lore human_lore ceremony sing",
    "lodril": "craft_earthwork mineral_lore plant_lore short_spear",
    "babeester_gor": "listen track battleaxe great_axe",
    "lhankor_mhy": "evaluate human_lore world_lore glorantha_lore read_wyrmish",
    "storm_bull": "scan search track battleaxe",
    "elmal": "ride scan listen short_spear self_bow",
    "uleria": "courtesan dance sing fast_talk",
}


def furnish(gm: Member) -> None:
    campaign = gm.campaign
    Tariff.objects.create(campaign=campaign)
    town = Teacher(key="town", name="町の教官", english_name="The town's teachers")
    ducks = Teacher(key="boatmen", name="湿原の船頭", english_name="The marsh boatmen", cap=75)
    town.campaign = ducks.campaign = campaign
    Teacher.objects.bulk_create([town, ducks])
    ids = dict(campaign.skill_set.values_list("key", "id"))
    lesson = Teacher.skills.through
    lesson.objects.bulk_create(
        lesson(teacher_id=teacher.pk, skill_id=ids[key])
        for teacher, keys in ((town, TO_50), (ducks, TO_75))
        for key in keys.split()
    )
    add_lessons(todays_apps, campaign)


def add_lessons(apps: Apps, campaign: Any) -> None:
    """The town's weapons and the cults' skills. A migration runs this too, with its own models."""

    def rows(app: str, model: str) -> Any:
        return apps.get_model(app, model).objects.filter(campaign=campaign.pk)

    skills = {key: [pk] for key, pk in rows("campaign", "Skill").values_list("key", "pk")}
    weapons = rows("ledger", "Weapon").values_list("key", "attack_skill", "parry_skill")
    skills |= {key: list(filter(None, both)) for key, *both in weapons}

    def named(keys: str) -> set[int]:
        return {pk for key in keys.split() for pk in skills.get(key, ())}

    for town in rows("ledger", "Teacher").filter(key="town"):
        town.skills.add(*named(CULTURAL_WEAPONS))
    cults = rows("campaign", "Cult").filter(key__in=list(CULT_SKILLS), skills=None)
    taught = cults.model.skills.through
    taught.objects.bulk_create(
        taught(cult_id=cult.pk, skill_id=skill)
        for cult in list(cults)
        for skill in sorted(named(CULT_SKILLS[cult.key]))
    )
