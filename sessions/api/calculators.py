"""The crawl's arithmetic, for chat bots and for tables that play on paper."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.interfaces.endpoints import Endpoint, calculates, writes
from campaign.interfaces.serializers import read_action
from campaign.models import Campaign
from campaign.permissions import any_member
from campaign.rules.checks import grade
from campaign.rules.skill_sets import SkillSet, best_chance
from campaign.services.catalogues import Index
from ledger.rules.loads import Pastime, recovery, travel_fatigue
from sessions.rules.crawl.cards import PACK, Card
from sessions.rules.crawl.encounter_tables import rank_encounter
from sessions.rules.crawl.tear_shares import share_tears


@dataclass(frozen=True)
class CheckQuestion:
    chance: int = ask(_("Chance (%)"))
    roll: int = ask("D100", min_value=1, max_value=100)


@dataclass(frozen=True)
class CheckAnswer:
    result: str


def check_result(question: CheckQuestion) -> CheckAnswer:
    """RQ3: critical, special, success, failure or fumble."""
    return CheckAnswer(grade(question.chance, question.roll).name.lower())


@dataclass(frozen=True)
class SkillSetQuestion:
    set: Literal["scouting", "consolation"] = ask(_("Skill set"))
    skills: dict[str, int] = ask(_("Skills"), dict)


@dataclass(frozen=True)
class SkillSetAnswer:
    chance: int


class SkillSetChance(Endpoint):
    @writes(any_member, body=SkillSetQuestion, reply=SkillSetAnswer, stateless=True)
    def post(self, campaign: Campaign) -> SkillSetAnswer:
        """§16: the chance of the best legal five. A skill that is not given counts 0."""
        question = read_action(SkillSetQuestion, self.request.data)
        index = Index(campaign.skill_set.all())
        given = question.skills.items()
        skills = {index.find(name, f"skills.{name}").key: percent for name, percent in given}
        return SkillSetAnswer(best_chance(SkillSet(question.set), skills))


@dataclass(frozen=True)
class EncounterQuestion:
    card: str = ask(_("Card"))
    situation_roll: int = ask(_("D6 for the situation"), min_value=1, max_value=6)
    target_roll: int = ask(_("D6 for the target"), min_value=1, max_value=6)


@dataclass(frozen=True)
class EncounterAnswer:
    situation: int
    target: int
    column: int
    count: str
    treasure_cap: int


def encounter_ranks(question: EncounterQuestion) -> EncounterAnswer:
    """§19-1: the three ranks of an encounter, how many come, and the best treasure."""
    if question.card not in PACK:
        raise Invalid(_("Write a card as rank then suit, such as 10S or QH."), "card")
    ranks = rank_encounter(Card(question.card), question.situation_roll, question.target_roll)
    return EncounterAnswer(
        ranks.situation, ranks.target, ranks.column, str(ranks.count), ranks.treasure_cap
    )


@dataclass(frozen=True)
class Bearer:
    str: int = ask("STR", min_value=1)
    con: int = ask("CON", min_value=1)
    enc: float = ask("ENC", min_value=0)


@dataclass(frozen=True)
class TravelQuestion(Bearer):
    squares: int = ask(_("Squares walked"), min_value=0)


@dataclass(frozen=True)
class TravelAnswer:
    fatigue: int


def travel_cost(question: TravelQuestion) -> TravelAnswer:
    """§12: the fatigue that a walk costs under a load."""
    return TravelAnswer(travel_fatigue(question.str, question.con, question.enc, question.squares))


@dataclass(frozen=True)
class RestQuestion(Bearer):
    light_armour: bool = ask(_("Armour no heavier than stiff leather"))
    activity: Literal["sleep", "rest", "watch"] = ask(_("How the hour is spent"))


@dataclass(frozen=True)
class RestAnswer:
    recovery: int


def rest_recovery(question: RestQuestion) -> RestAnswer:
    """§17-2: the fatigue that one fed hour takes off, before the watch's own cost."""
    load = (question.str, question.con, question.enc, question.light_armour)
    return RestAnswer(recovery(*load, Pastime(question.activity)))


@dataclass(frozen=True)
class TearsQuestion:
    points: int = ask(_("Points of tears"), min_value=0)
    burdens: list[int] = ask(_("Each character's burden"), allow_empty=False)


@dataclass(frozen=True)
class TearsAnswer:
    shares: list[int]


def tear_shares(question: TearsQuestion) -> TearsAnswer:
    """§19-5: who takes how many points, in the order of `burdens`."""
    return TearsAnswer(share_tears(question.points, question.burdens))


class CheckResultCalculator(Endpoint):
    post = calculates(check_result)


class EncounterRanksCalculator(Endpoint):
    post = calculates(encounter_ranks)


class TravelCostCalculator(Endpoint):
    post = calculates(travel_cost)


class RestRecoveryCalculator(Endpoint):
    post = calculates(rest_recovery)


class TearSharesCalculator(Endpoint):
    post = calculates(tear_shares)
