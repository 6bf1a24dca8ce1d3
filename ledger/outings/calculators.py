"""§21 and §22 for a table that plays on paper."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.interfaces.endpoints import Endpoint, calculates
from campaign.rules.sheets import SuitType
from ledger.rules import reward
from ledger.rules.homecoming import Hand, call_at_home, cleansing

_RANKS = (*map(str, range(2, 11)), *"JQKA")
_CARDS = {rank + suit for rank in _RANKS for suit in SuitType}


@dataclass(frozen=True)
class HomecomingQuestion:
    call: int = ask(_("Call on reaching the gate"), min_value=0)
    hand: list[str] = ask(_("Cards in hand"), list)
    suit: SuitType | None = ask(_("Suit type"), None)
    heads: int = ask(_("Heads destroyed"), 0, min_value=0)
    bones: int = ask(_("Bones gathered"), 0, min_value=0)
    call_shots: int = ask(_("Call shots made"), 0, min_value=0)
    squares: int = ask(_("Different squares passed"), 0, min_value=0)
    leader: bool = ask(_("Leads the expeditions"), False)


@dataclass(frozen=True)
class HomecomingAnswer:
    call: int


def homecoming_call(question: HomecomingQuestion) -> HomecomingAnswer:
    """§21: a character's call once the hand is added and the cleansing taken off."""
    for row, card in enumerate(question.hand):
        if card not in _CARDS:
            raise Invalid(_("Write a card as rank then suit, such as 10S or QH."), f"hand.{row}")
        if card in question.hand[:row]:
            raise Invalid(_("This is listed twice."), f"hand.{row}")
    cleansed = cleansing(
        question.suit,
        heads=question.heads,
        bones=question.bones,
        call_shots=question.call_shots,
        squares=question.squares,
    )
    hand = Hand.of(question.hand)
    return HomecomingAnswer(call_at_home(question.call, hand, cleansed, leader=question.leader))


@dataclass(frozen=True)
class RewardQuestion:
    loot: int = ask(_("Loot, as cash"), min_value=0)
    party_size: int = ask(_("Size of the party"), min_value=1)
    bones: int = ask(_("Bones gathered"), 0, min_value=0)


@dataclass(frozen=True)
class RewardAnswer:
    share: int  # with any top-up
    fund_change: int


def reward_shares(question: RewardQuestion) -> RewardAnswer:
    """§22: what each character is paid, and what the fund gains or loses."""
    paid = reward.reward(question.loot, question.party_size, question.bones)
    return RewardAnswer(paid.pay, paid.fund_change)


class HomecomingCallCalculator(Endpoint):
    post = calculates(homecoming_call)


class RewardSharesCalculator(Endpoint):
    post = calculates(reward_shares)
