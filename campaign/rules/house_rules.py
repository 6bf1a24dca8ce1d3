"""The rulings that a GM may decide the other way. The defaults are the project's rulings."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HouseRules:
    # Ruling 4: the last chance to leave is the end of cycle 14, though the overview says 13 hours.
    last_cycle: int = 14
    # Only the GM or the leader's player moves the party on; the others mark themselves ready.
    leader_advances: bool = False
    # Players are shown the relic's odds by square, and need not deduce them.
    players_see_odds: bool = True
    players_see_fight_odds: bool = False  # "Fight or flee?", from freshly rolled foes
    # Ruling 12: an empty square under the party gets a card on moving too, not only on waiting.
    refill_when_moving: bool = True
    # Ruling 37: the turning does not show where the relic lies; the party has to deduce it.
    reveal_relic_at_turning: bool = False
    # Ruling 90: the leader takes a share of the tears, and that share vanishes.
    leader_takes_tears: bool = True
    # Ruling 101: a call shot counts towards cleansing for its target as well as its caller.
    call_shot_cleanses_target: bool = True
    # Ruling 121: a spell's 200L is for each point, not for each purchase.
    spell_price_per_point: bool = True
    # Ruling 157: the gain that may be taken in place of 1D6-2 is 2, as printed, and not 1.
    study_gain_of_two: bool = True
    relic_yields_bones: bool = True  # ruling 95; otherwise its spirit leaves only the relic
    # Points of RuneQuest 3's melee on which tables differ.
    critical_impales: bool = True  # for twice the maximum; otherwise the plain maximum
    knockback: bool = True
    stuck_weapons: bool = True
    vital_double: bool = True  # the head or trunk at double damage is death; otherwise at triple
    round_fatigue: bool = True  # each round costs a fatigue point


# A new campaign starts with these. The defaults above are what a stored campaign has always had.
FOR_NEW_CAMPAIGNS = {"leader_advances": True, "players_see_odds": False}
