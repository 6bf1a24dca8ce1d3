"""What passes between the game and the books, which hear of each change of stage."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.models import Character, Member
from ledger.outings import departures, returns
from ledger.outings.explorers import explorers_of
from ledger.outings.models import Outing
from ledger.outings.settlements import settle
from ledger.rules.outings import CharacterId, Haul, Outcome
from sessions.models import Beast, Expedition
from sessions.rules.engine.game import Game
from sessions.rules.engine.state import Stage
from sessions.rules.engine.table import Books


def require_under_way(expedition: Expedition) -> None:
    if expedition.is_over:
        raise Refused(_("This expedition is over."))


def books_of(actor: Member, party: Mapping[int, Character]) -> Books:
    """The characters as the books have them now, under their seat numbers."""
    explorers = zip(party, explorers_of(party.values()), strict=True)
    return Books(
        tuple(replace(explorer, id=CharacterId(number)) for number, explorer in explorers),
        actor.campaign.house_rules,
        tuple(beast.creature for beast in Beast.objects.filter(campaign=actor.campaign)[::-1]),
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
    # Reporting the same homecoming again would wipe the GM's edits of the settlement.
    if outing.stage == game.stage and drafted_from(game) == drafted:
        return
    if outing.stage == Stage.BRIEFING:
        departures.depart(actor, outing)
    elif outing.stage == Stage.SUSPENDED:
        returns.resume(actor, outing)
    match game.stage:
        case Stage.MARSH if outing.awaits_settlement:
            returns.withdraw_homecoming(actor, outing)
        case Stage.SUSPENDED:
            returns.suspend(actor, outing, _outcome(outing, game, party))
        case Stage.HOMECOMING:
            returns.come_home(actor, outing, _outcome(outing, game, party))
        case Stage.SETTLED:
            settle(actor, outing, Confirm())


def _outcome(outing: Outing, game: Game, party: Mapping[int, Character]) -> Outcome:
    outcome = game.outcome()
    ids = {number: CharacterId(character.pk) for number, character in party.items()}
    # A restarted cycle may have dropped a late arrival, whom the books still expect home.
    wounds = dict(outing.places.values_list("character", "wounds_before"))
    hauls = {number: Haul(pk, wounds=wounds[pk], squares=0) for number, pk in ids.items()}
    hauls |= {haul.character: haul for haul in outcome.hauls}
    return replace(
        outcome,
        hauls=tuple(replace(haul, character=ids[number]) for number, haul in hauls.items()),
        resonator=outcome.resonator and ids[outcome.resonator],
    )
