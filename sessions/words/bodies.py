"""Words for load, fatigue, rest, melee and wounds."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from sessions.words.phrases import Words

WORDS = Words(
    events={
        "tired": _("{characters}: fatigue +{amount} ({cause})."),
        "recovered": _("{character} eats and recovers {amount} fatigue."),
        "overloaded": _("{character} carries {enc} ENC, which is beyond the travel table."),
        "waited": _("The party waits an hour.[ On watch: {watchers}.][ Asleep: {sleepers}.]"),
        "went_hungry": _("{character} has nothing to eat, and does not recover."),
        "gear_shifted": _("{item} passes from {character} to {receiver} ({carry})."),
        "gear_dropped": _("{character} gives up one {item}."),
        "packs_dropped": _("The packs are left behind."),
        "wounded": _("{character} takes {amount} damage to the {location}."),
        "harmed": _("{character} loses {amount} from total hit points."),
        "healed": _("{character} is healed of {amount} damage."),
        "died": _("{character} dies."),
        "spared": _("{character} clings to life."),
        "fight_started": _("A fight breaks out: {creature} × {count}."),
        "fight_ended": _("The fight with {foe} is over: {ending}."),
        "kills_counted": _("{character}: undead slain +{undead}, heads destroyed +{heads}."),
        "checks_marked": _(
            "{character} earns experience checks.[ Skills: {skills}.][{pow_check} POW as well.]"
        ),
        "checks_erased": _(
            "{character}'s experience checks are erased.[ Skills: {skills}.]"
            "[{pow_check} POW as well.]"
        ),
    },
    prompts={
        "resting": _("Choose to watch, rest or sleep. Whoever does not choose rests."),
        "dying": _("{character} is mortally wounded. Is this death?"),
        "fighting": _(
            "A fight with {foe} ({count}). Play it here, or on paper and record the result."
        ),
    },
    actions={
        "choose_pastime": pgettext_lazy("marsh", "Choose how to wait"),
        "shift_gear": pgettext_lazy("marsh", "Hand over or repack"),
        "drop_gear": pgettext_lazy("marsh", "Drop or use up"),
        "wound": pgettext_lazy("marsh", "Record a wound"),
        "heal": pgettext_lazy("marsh", "Record healing"),
        "spare": pgettext_lazy("marsh", "Saved, and healed just enough to live"),
        "confirm_death": pgettext_lazy("marsh", "Confirm the death"),
        "end_fight": pgettext_lazy("marsh", "End the fight"),
        "count_kills": pgettext_lazy("marsh", "Count undead slain"),
        "mark_checks": pgettext_lazy("marsh", "Mark experience checks"),
        "start_fight": pgettext_lazy("marsh", "Start a fight"),
    },
    fields={
        "pastime": pgettext_lazy("marsh", "How to wait"),
        "eat": pgettext_lazy("marsh", "Eat a meal"),
        "item": pgettext_lazy("marsh", "Item"),
        "receiver": pgettext_lazy("marsh", "Who takes it"),
        "carry": pgettext_lazy("marsh", "How it is carried"),
        "location": pgettext_lazy("marsh", "Hit location (none for total hit points)"),
        "healer": pgettext_lazy("marsh", "Healer"),
        "ending": pgettext_lazy("marsh", "How it ended"),
        "winded": pgettext_lazy("marsh", "Fell below 0 FP"),
        "undead": pgettext_lazy("marsh", "Undead slain"),
        "heads": pgettext_lazy("marsh", "Heads destroyed"),
        "pow_check": pgettext_lazy("marsh", "POW check"),
        "erase": pgettext_lazy("marsh", "Erase them instead"),
    },
    terms={
        "travel": pgettext_lazy("marsh", "travel"),
        "rest": pgettext_lazy("marsh", "rest"),
        "watch": pgettext_lazy("marsh", "watch"),
        "sleep": pgettext_lazy("marsh", "sleep"),
        "fight": pgettext_lazy("marsh", "fighting"),
        "winded": pgettext_lazy("marsh", "FP below 0"),
        "meal": pgettext_lazy("marsh", "meal"),
        "worn": pgettext_lazy("marsh", "worn"),
        "wielded": pgettext_lazy("marsh", "wielded"),
        "packed": pgettext_lazy("marsh", "in the pack"),
        "sled": pgettext_lazy("marsh", "on the sled"),
        "head": pgettext_lazy("marsh", "head"),
        "chest": pgettext_lazy("marsh", "chest"),
        "abdomen": pgettext_lazy("marsh", "abdomen"),
        "right_arm": pgettext_lazy("marsh", "right arm"),
        "left_arm": pgettext_lazy("marsh", "left arm"),
        "right_leg": pgettext_lazy("marsh", "right leg"),
        "left_leg": pgettext_lazy("marsh", "left leg"),
        "hit_location": pgettext_lazy("marsh", "hit location"),
        "poison": pgettext_lazy("marsh", "resisting poison"),
        "won": pgettext_lazy("marsh", "won"),
        "fled": pgettext_lazy("marsh", "fled without the packs"),
        "withdrew": pgettext_lazy("marsh", "withdrew with the packs"),
    },
)
