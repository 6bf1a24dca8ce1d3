"""What passes between the game and the books, which hear of each change of stage."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.rules.sheets import Location
from ledger.outings import departures, returns
from ledger.outings.explorers import explorers_of
from ledger.outings.models import Outing
from ledger.outings.settlements import settle
from ledger.rules.homecoming import GENERAL
from ledger.rules.outings import CharacterId, Haul, Outcome
from sessions.bestiary.models import bestiary_of
from sessions.models import Expedition
from sessions.rules.engine.game import Game
from sessions.rules.engine.state import Stage
from sessions.rules.engine.table import Books
from sessions.store.attendance import players_are_about


def require_under_way(expedition: Expedition) -> None:
    if expedition.is_over:
        raise Refused(_("This expedition is over."))


def books_of(actor: Member, party: Mapping[int, Character]) -> Books:
    """The characters as the books have them now, under their seat numbers."""
    explorers = zip(party, explorers_of(party.values()), strict=True)
    return Books(
        tuple(replace(explorer, id=CharacterId(number)) for number, explorer in explorers),
        actor.campaign.house_rules,
        bestiary_of(actor.campaign_id),
        gm_alone=not players_are_about(actor.campaign_id),
    )


def drafted_from(game: Game | None) -> Outcome | None:
    """The homecoming that the settlement's draft stands on, if the party is home."""
    return game.outcome() if game and game.stage is Stage.HOMECOMING else None


def follow(
    actor: Member,
    outing: Outing,
    game: Game,
    party: Mapping[int, Character],
    drafted: Outcome | None,
) -> None:
    """Brings the outing to the game's stage, posting whatever that takes."""
    if outing.stage == game.stage and drafted_from(game) == drafted:
        return
    if outing.awaits_settlement and game.stage is not Stage.SETTLED:
        # A cycle that no longer replays has lost its report. Its draft then stays as it is.
        reported = drafted or game.outcome()
        returns.withdraw_homecoming(actor, outing, _outcome(outing, reported, party))
    if outing.stage == Stage.BRIEFING:
        departures.depart(actor, outing)
    elif outing.stage == Stage.SUSPENDED:
        returns.resume(actor, outing)
    match game.stage:
        case Stage.SUSPENDED:
            returns.suspend(actor, outing, _outcome(outing, game.outcome(), party))
        case Stage.HOMECOMING:
            returns.come_home(actor, outing, _outcome(outing, game.outcome(), party))
        case Stage.SETTLED:
            settle(actor, outing, Confirm())


def _outcome(outing: Outing, outcome: Outcome, party: Mapping[int, Character]) -> Outcome:
    ids = {number: CharacterId(character.pk) for number, character in party.items()}
    # A restarted cycle may have dropped a late arrival, whom the books still expect home.
    wounds = dict(outing.places.values_list("character", "wounds_before"))
    hauls = {number: _unscathed(pk, wounds[pk]) for number, pk in ids.items()}
    hauls |= {haul.character: haul for haul in outcome.hauls}
    return replace(
        outcome,
        hauls=tuple(replace(haul, character=ids[number]) for number, haul in hauls.items()),
        resonator=outcome.resonator and ids[outcome.resonator],
    )


def _unscathed(character: CharacterId, damage: Mapping[str, int]) -> Haul:
    wounds = {part: damage[part] for part in Location if part in damage}
    return Haul(character, wounds=wounds, general_damage=damage.get(GENERAL, 0), squares=0)
