"""Words for what cards do in the hand: effects, contagion, call shots and the ruin."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from sessions.words.phrases import Words

WORDS = Words(
    events={
        "call_rose": _("{character}: call +{amount} ({cause})."),
        "call_vanished": _("{character}: call +{amount} ({cause}), which vanishes at once."),
        "madness_nears": _(
            "If the party went home now, {character}'s call would be {call} after the hand and"
            " cleansing. That is above their POW ({power}), and madness would follow."
        ),
        "card_drawn": _("{character} draws {card}."),
        "shaken": _("Contagion: from {character} to {receiver}."),
        "card_passed": _("{card} passes from {character} to {receiver}."),
        "call_passed": _("A point of call passes from {character} to {receiver}."),
        "scene_told": _("{character} and {partner}: “{scene}”"),
        "shot_called": _("Call shot: {character} turns to {partner}."),
        "phantom_returned": _("A spade already lies on {square}, so {card} returns to the hand."),
        "cards_let_go": _("{character} lets go of {cards}, for now."),
        "card_torn_away": _("{card} is torn from {character}'s hand."),
    },
    prompts={
        "spreading": _("{character} may pass a burden to {receiver}. Points left: {left}."),
        "confiding": _("Play the scene. {givers}: choose a card to give."),
        "despairing": _(
            "A ruin may be near. It appears once every hand but the leader's is spent.[ Spent so"
            " far: {spent}.]"
        ),
    },
    actions={
        "pass_card": pgettext_lazy("marsh", "Give a card"),
        "pass_call": pgettext_lazy("marsh", "Give a point of call"),
        "shake": pgettext_lazy("marsh", "Call for contagion"),
        "call_shot": pgettext_lazy("marsh", "Call shot"),
        "friends_message": pgettext_lazy("marsh", "Friend's Message: scout without a roll"),
        "friends_guidance": pgettext_lazy("marsh", "Friend's Message: find bones without a roll"),
        "phantom_death": pgettext_lazy("marsh", "Phantom Death: put a spade on the map"),
        "last_breath": pgettext_lazy("marsh", "Last Breath: call +1, and draw a card"),
        "remember_marnie": pgettext_lazy("marsh", "Memories of Marnie: name the treasure's rank"),
        "snare_of_grudges": pgettext_lazy("marsh", "Snare of Grudges: raise tears instead"),
        "soothe": pgettext_lazy("marsh", '"See, nothing to fear": calm the spirit'),
        "despair": pgettext_lazy("marsh", "Talk another out of hope"),
        "enter_ruin": pgettext_lazy("marsh", "Enter the ruin"),
    },
    fields={
        "scene": pgettext_lazy("marsh", "The scene, in a line or two"),
        "partner": pgettext_lazy("marsh", "With whom"),
    },
    terms={
        "contagion": pgettext_lazy("marsh", "contagion"),
        "despair": pgettext_lazy("marsh", "despair"),
        "friends_message": pgettext_lazy("marsh", "Friend's Message"),
        "friends_guidance": pgettext_lazy("marsh", "Friend's Message"),
        "phantom_death": pgettext_lazy("marsh", "Phantom Death"),
        "last_breath": pgettext_lazy("marsh", "Last Breath"),
        "remember_marnie": pgettext_lazy("marsh", "Memories of Marnie"),
        "snare_of_grudges": pgettext_lazy("marsh", "Snare of Grudges"),
        "soothe": pgettext_lazy("marsh", '"See, nothing to fear"'),
    },
)
