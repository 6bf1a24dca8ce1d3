"""The offers that the fight's own regions show, and the ordinary prompt therefore does not."""

from sessions.rules.combat import corrections, declarations, exchanges, rounds
from sessions.rules.combat.endings import EndFight, FightOnPaper
from sessions.rules.combat.paper import RecordResults
from sessions.rules.engine.seen import SeenOffer

_OWN = frozenset(
    kind.type
    for kind in (
        rounds.BeginRound,
        rounds.Flee,
        rounds.Strike,
        rounds.Act,
        rounds.HoldBack,
        rounds.PlayFoes,
        rounds.PlayRound,
        exchanges.Parry,
        exchanges.Dodge,
        exchanges.TakeIt,
        declarations.DeclareAttack,
        declarations.DeclareSpell,
        declarations.DeclareFirstAid,
        declarations.DeclareDeed,
        declarations.ChooseGuard,
        corrections.AddFighters,
        corrections.SetFigure,
        corrections.SetLocation,
        corrections.SetWeapon,
        corrections.SetStatus,
        corrections.SetSituation,
        corrections.SetPreset,
        corrections.EndSpell,
        corrections.ShowNumbers,
        FightOnPaper,
        RecordResults,
    )
)


def is_the_fights(offer: SeenOffer) -> bool:
    return offer.type in _OWN or (offer.type == EndFight.type and offer.any_time)
