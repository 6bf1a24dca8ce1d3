"""The five invented characters of the sample campaign."""

from typing import Any

from campaign.models import Character
from campaign.rules.sheets import CHARACTERISTICS, SocialClass, SuitType
from ledger.sheets.services import NewCharacter

_SKILLS = (
    "climb swim jump hide sneak scan listen search track world_lore plant_lore mineral_lore "
    "upland_lore boat ceremony orate sing first_aid dodge craft_map craft_earthwork"
)


def _figures(scores: str, skills: str, **weapon_skills: int) -> dict[str, Any]:
    return {
        "characteristics": dict(zip(CHARACTERISTICS, map(int, scores.split()), strict=True)),
        "skills": dict(zip(_SKILLS.split(), map(int, skills.split()), strict=True)) | weapon_skills,
    }


SAMPLE_PARTY = (
    NewCharacter(
        name="ロイ",
        species="human",
        age=34,
        culture="蛮族",
        occupation="漁師",
        player="P1",
        leader=True,
        exempt=True,
        cult="オーランス",
        money=240,
        call=0,
        requiem=14,
        **_figures(
            "11 12 12 15 16 12 13",
            "48 42 33 22 25 56 68 52 21 34 24 18 62 45 58 41 36 44 32 27 10",
            short_spear_attack=48,
            short_spear_parry=35,
            target_shield_parry=45,
            sling_attack=42,
        ),
    ),
    NewCharacter(
        name="ヴァルナ",
        species="human",
        age=29,
        culture="蛮族",
        occupation="戦士",
        lost_one="湿原から戻らなかった剣の師",
        player="P2",
        suit=SuitType.SPADES,
        classes=[SocialClass.LORD],
        rank=Character.Rank.PRIEST,
        cult="フマクト",
        money=1320,
        call=7,
        requiem=3,
        **_figures(
            "16 15 15 12 15 14 9",
            "62 28 47 15 18 64 49 45 33 22 9 14 20 12 31 26 8 52 48 10 35",
            broadsword_attack=82,
            broadsword_parry=61,
            target_shield_parry=72,
            dagger_attack=45,
        ),
    ),
    NewCharacter(
        name="クワック",
        species="duck",
        age=23,
        culture="蛮族",
        occupation="渡し守",
        lost_one="舟ごと霧に消えた兄",
        player="P3",
        suit=SuitType.DIAMONDS,
        cult="オーランス",
        money=85,
        call=2,
        requiem=9,
        **_figures(
            "9 14 6 14 13 17 8",
            "31 88 22 61 57 52 55 63 48 29 41 12 71 74 16 19 53 28 66 38 22",
            short_spear_attack=52,
            short_spear_parry=41,
            sling_attack=68,
        ),
    ),
    NewCharacter(
        name="エスラ",
        species="human",
        age=31,
        culture="蛮族",
        occupation="癒し手",
        lost_one="看取れなかった幼い娘",
        player="P4",
        suit=SuitType.HEARTS,
        classes=[SocialClass.PRIEST],
        rank=Character.Rank.PRIEST,
        cult="アーナールダ",
        money=610,
        call=4,
        requiem=5,
        **_figures(
            "10 13 11 16 13 11 16",
            "43 30 28 19 21 47 58 50 17 46 67 25 28 15 64 55 61 76 24 16 10",
            short_spear_attack=38,
            target_shield_parry=42,
            sling_attack=35,
        ),
    ),
    NewCharacter(
        name="ガルド",
        species="human",
        age=27,
        culture="君主",
        occupation="商人",
        lost_one="隊商とともに行方知れずの妻",
        player="P5",
        suit=SuitType.CLUBS,
        cult="イサリーズ",
        money=30,
        call=11,
        requiem=1,
        **_figures(
            "14 16 16 13 10 10 12",
            "55 37 40 9 11 59 38 57 62 51 26 44 33 39 12 48 14 35 19 54 61",
            battleaxe_attack=56,
            battleaxe_parry=33,
            target_shield_parry=51,
            sling_attack=30,
        ),
    ),
)

# What they own, by name. The rest of their arms is borrowed from the lodge.
BELONGINGS = {
    "ヴァルナ": ("straight-sword", "target-shield", "dagger", "stiff-leather"),
    "ガルド": ("battle-axe", "target-shield", "stiff-leather"),
}
