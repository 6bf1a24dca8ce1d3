"""Campaigns with a past. `tests.stored.write` keeps the same ones as fixtures."""

from random import Random

from campaign.actions import Confirm
from campaign.chance import rolling_with
from campaign.rulesets import RULESETS
from ledger.books.corrections import Adjust, Reverse, adjust, reverse_entry
from sessions.services.notes import WriteNote, write_note
from sessions.services.play import autopilot, play
from tests.sessions.table import depart

NOTE = '祈禱師の〈呼び声〉\n"Call Of <T>" \\u0000 \u2028🕯'


def half_played(weeks=1):
    """Returns its GM. Four of the five are in the marsh, and the last step has been undone."""
    gm = RULESETS["call-of-t"].play_sample(weeks, 1)
    party = list(gm.campaign.character_set.all())
    with rolling_with(Random(1)):
        slip = Adjust(character=party[1].pk, unit="money", amount=7, reason=NOTE, gm_note="hush")
        reverse_entry(gm, adjust(gm, gm.campaign, slip), Reverse(reason="A slip"))
        expedition = depart(gm, party[:4])
        for _step in range(12):
            autopilot(gm, expedition, Confirm())
        play(gm, expedition, {"type": "undo"})
        write_note(gm, expedition, WriteNote(text=NOTE))
    return gm


def sample_of(ruleset, weeks=1):
    return half_played(weeks) if ruleset == "call-of-t" else RULESETS[ruleset].play_sample(weeks, 1)
