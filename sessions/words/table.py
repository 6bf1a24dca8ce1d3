"""Words for what every area shares: rolls, cards, fields and refusals."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from sessions.rules.engine.readiness import NotReady, OfferCard, Point, Ready
from sessions.words.phrases import Words

WORDS = Words(
    events={
        "rolled": _("{character}: {purpose}, {dice} = {total}."),
        "checked": _("{character}: {purpose}, {roll} against {chance} ({parts}): {grade}."),
        "reshuffled": _("The discards ({count}) are shuffled into a new deck."),
        "card_dealt": _("{card} goes from the deck to {square}, face down."),
        "card_laid": _("{character} lays a card on {square}, face down."),
        "card_opened": _("The card on {square} is {card}."),
        "ruled": _("The GM rules on {card}: {verdict}. {note}"),
        "effect_played": _("{character} plays {card}: {effect}."),
    },
    prompts={
        "rolling": _("Roll the dice: {purpose}."),
        "laying": _("{square} is blank. Will anyone lay a card on it?"),
        "ruling": _(
            "Someone of consequence speaks first ({card}). Play the meeting at the table, then "
            "say how it ended."
        ),
    },
    actions={
        "carry_on": pgettext_lazy("marsh", "Carry on"),
        Ready.type: pgettext_lazy("marsh", "Ready"),
        NotReady.type: pgettext_lazy("marsh", "Not ready after all"),
        Point.type: pgettext_lazy("marsh", "Point the way"),
        OfferCard.type: pgettext_lazy("marsh", "Point, and offer a card to lay there"),
        "roll": pgettext_lazy("marsh", "Roll"),
        "roll_all": pgettext_lazy("marsh", "Roll for everyone"),
        "lay_from_deck": pgettext_lazy("marsh", "Use the deck"),
        "lay_card": pgettext_lazy("marsh", "Lay a card"),
        "rule_on_it": pgettext_lazy("marsh", "Rule on it"),
    },
    fields={
        "type": pgettext_lazy("marsh", "Action"),
        "turn": pgettext_lazy("marsh", "Question"),
        "prompt": pgettext_lazy("marsh", "Question"),
        "character": pgettext_lazy("marsh", "Character"),
        "characters": pgettext_lazy("marsh", "Characters"),
        "square": pgettext_lazy("marsh", "Square"),
        "card": pgettext_lazy("marsh", "Card"),
        "skill": pgettext_lazy("marsh", "Skill"),
        "faces": pgettext_lazy("marsh", "Your own dice"),
        "verdict": pgettext_lazy("marsh", "Result"),
        "note": pgettext_lazy("marsh", "Note for the log"),
        "amount": pgettext_lazy("marsh", "Points"),
    },
    terms={
        "gm": pgettext_lazy("marsh", "GM"),
        "party": pgettext_lazy("marsh", "Party"),
        "nobody": pgettext_lazy("marsh", "none"),
        "yes": pgettext_lazy("marsh", "yes"),
        "no": pgettext_lazy("marsh", "no"),
        "S": pgettext_lazy("marsh", "spades"),
        "D": pgettext_lazy("marsh", "diamonds"),
        "H": pgettext_lazy("marsh", "hearts"),
        "C": pgettext_lazy("marsh", "clubs"),
        "critical": pgettext_lazy("marsh", "critical success"),
        "special": pgettext_lazy("marsh", "special success"),
        "success": pgettext_lazy("marsh", "success"),
        "failure": pgettext_lazy("marsh", "failure"),
        "fumble": pgettext_lazy("marsh", "fumble"),
        "skill": pgettext_lazy("marsh", "skill"),
        "skill_set": pgettext_lazy("marsh", "skill set"),
        "characteristic": pgettext_lazy("marsh", "characteristic"),
        "resistance": pgettext_lazy("marsh", "resistance"),
        "tool": pgettext_lazy("marsh", "tools"),
        "fatigue": pgettext_lazy("marsh", "fatigue"),
        "call": pgettext_lazy("marsh", "call"),
        "requiem": pgettext_lazy("marsh", "requiem"),
        "burden": pgettext_lazy("marsh", "burden"),
        "cleared": pgettext_lazy("marsh", "resolved, and the card is removed"),
        "stays": pgettext_lazy("marsh", "the card stays"),
        "driven_back": pgettext_lazy("marsh", "the party is driven back"),
        "briefing": pgettext_lazy("marsh", "Briefing"),
        "marsh": pgettext_lazy("marsh", "In the marsh"),
        "suspended": pgettext_lazy("marsh", "Suspended"),
        "homecoming": pgettext_lazy("marsh", "Homecoming"),
        "settled": pgettext_lazy("marsh", "Settled"),
        "events": pgettext_lazy("marsh", "Event phase"),
        "moving": pgettext_lazy("marsh", "Move or wait"),
        "pursuit": pgettext_lazy("marsh", "Pursuit"),
        "cycle_end": pgettext_lazy("marsh", "Cycle end"),
    },
    errors={
        "unknown_action": _("There is no such action."),
        "unknown_field": _("This action has no such field."),
        "missing_field": _("This must be filled in."),
        "wrong_type": _("This is not the kind of value that belongs here."),
        "wrong_faces": _(
            "Give one face for each die of {dice}, or leave it empty for the server to roll."
        ),
        "no_such_face": _("A D{sides} shows 1 to {sides}, not {face}."),
        "bad_text": _("Use plain text of at most {most} characters."),
        "not_yours": _("That is for someone else to do."),
        "stale": _("The game has moved on since you saw that. Look again and choose."),
        "not_offered": _("That cannot be done now."),
        "not_a_choice": _("That is not one of the choices now."),
        "out_of_range": _("Give a number from {least} to {most}."),
        "wrong_count": _("Choose at least {least} and at most {most}, each only once."),
        "illegal_five": _("Choose five skills, with at least one from each group."),
        "party_size": _("A party has from {least} to {most} different characters."),
        "other_party": _("These are not the characters who were briefed."),
        "diverged": _(
            "The rules have changed since this cycle began. The GM can restart the cycle."
        ),
    },
)
