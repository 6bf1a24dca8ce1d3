"""Words for obstacles and the card effects that use them."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from sessions.words.phrases import Words

WORDS = Words(
    events={
        "obstacle_met": _("An obstacle, {card}: {obstacle}."),
        "obstacle_passed": _("The party gets past the {obstacle}."),
        "gave_up": _("The party gives up at the {obstacle}."),
        "dust_scattered": _("{character} scatters fairy dust: success levels needed −{amount}."),
        "made_do": _("Missing tools replaced by makeshifts: {count}."),
        "bewitched": _(
            "{character} resists with a score of {score}: success levels needed +{levels}."
        ),
        "dosed": _("{character} takes poison of POT {potency}."),
        "antidote_taken": _("An antidote cancels the poison in {character}."),
        "trap_sprung": _("The trap is sprung: {snare}. {note}"),
        "hid": _("The party stays hidden from {card}."),
    },
    prompts={
        "obstructed": _("The {obstacle}. Success levels still needed: {needed}."),
        "climbing": _("Climb the cliff. Success levels still needed: {needed}."),
        "digging": _("Build a way through. Success levels still needed: {needed}."),
        "wandering": _(
            "One success finds the way out of the maze. A whole round of failures tires everyone."
        ),
        "bewitching": _(
            "A magic labyrinth. Everyone resists with POW, which sets the success levels needed."
        ),
        "traversing": _("The {obstacle}. Still to cross: {needed}.[ Across: {done}.]"),
        "rowing": _(
            "A boat for three. Trips left: {needed}.[{onward} It goes on to the next square.]"
        ),
        "landing": _("The boat can carry the party one square on, in no time."),
        "ordeal": _("Everyone makes their own roll."),
        "choking": _(
            "Poison gas. Everyone rolls CON until they succeed, and each failure is 1 POT."
        ),
        "straying": _(
            "Poison thorns. Everyone rolls Plant Lore to notice them before going too far in."
        ),
        "entangled": _(
            "The party is {depth} of 3 steps into the thorns. A step costs 1 fatigue to clear, "
            "or 1D3 POT each to push through."
        ),
        "seeking_trap": _("There is a trap. Each may search for it once."),
        "disarming": _("Disarm the trap. A roll that misses by 50 or more springs it."),
        "gleaning": _("The way past {card} is clear. A diamond no higher can call up its dead."),
        "springing": _("The trap goes off. The GM says how, and records any wounds."),
    },
    actions={
        "attempt": pgettext_lazy("marsh", "Roll the skill"),
        "improvise": pgettext_lazy("marsh", "Roll the characteristic"),
        "attempt_all": pgettext_lazy("marsh", "Everyone tries in turn"),
        "scatter_dust": pgettext_lazy("marsh", "Scatter fairy dust"),
        "push_through": pgettext_lazy("marsh", "Push on regardless"),
        "push_back": pgettext_lazy("marsh", "Push back out and give up"),
        "give_up": pgettext_lazy("marsh", "Give up the obstacle"),
        "make_do": pgettext_lazy("marsh", "Allow makeshift tools"),
        "use_rope": pgettext_lazy("marsh", "The rest cross by rope (1 fatigue)"),
        "set_course": pgettext_lazy("marsh", "Change where the boat goes"),
        "cut_onward": pgettext_lazy("marsh", "Clear a step forward"),
        "cut_back": pgettext_lazy("marsh", "Clear a step back"),
        "seek_trap": pgettext_lazy("marsh", "Search for the trap"),
        "spring_trap": pgettext_lazy("marsh", "Spring the trap"),
        "spring_ambush": pgettext_lazy("marsh", "It brings an attack"),
        "follow_footsteps": pgettext_lazy("marsh", "Trodden Path: pass the obstacle"),
        "hide_in_thorns": pgettext_lazy("marsh", "Ward of Thorns: hide"),
        "cross_the_pass": pgettext_lazy("marsh", "Over the Pass: move at once"),
        "find_the_unclaimed": pgettext_lazy("marsh", "Unclaimed: look for the dead"),
    },
    fields={
        "substitutes": pgettext_lazy("marsh", "Tools replaced"),
        "effort": pgettext_lazy("marsh", "Fatigue to spend (each gives +25%)"),
        "onward": pgettext_lazy(
            "marsh", "On to the next square (each trip needs a special success)"
        ),
        "snare": pgettext_lazy("marsh", "Effect"),
    },
    terms={
        "needed": pgettext_lazy("marsh", "successes still needed"),
        "trap": pgettext_lazy("marsh", "trap"),
        "gas": pgettext_lazy("marsh", "poison gas"),
        "maze": pgettext_lazy("marsh", "maze"),
        "thorns": pgettext_lazy("marsh", "poison thorns"),
        "cliff": pgettext_lazy("marsh", "cliff"),
        "mire": pgettext_lazy("marsh", "bottomless mire"),
        "earthwork": pgettext_lazy("marsh", "earthwork"),
        "chasm": pgettext_lazy("marsh", "chasm"),
        "fog": pgettext_lazy("marsh", "deep fog"),
        "river": pgettext_lazy("marsh", "river crossing"),
        "boat": pgettext_lazy("marsh", "boat crossing"),
        "labyrinth": pgettext_lazy("marsh", "magic labyrinth"),
        "pitfall": pgettext_lazy("marsh", "a pit of mud"),
        "rockfall": pgettext_lazy("marsh", "falling rocks"),
        "flood": pgettext_lazy("marsh", "rising water"),
        "darts": pgettext_lazy("marsh", "poisoned darts"),
        "raiders": pgettext_lazy("marsh", "the trap's owners"),
        "lore": pgettext_lazy("marsh", "lore"),
        "effort": pgettext_lazy("marsh", "extra effort"),
        "trap_found": pgettext_lazy("marsh", "the search"),
        "disarming": pgettext_lazy("marsh", "disarming"),
        "resisting_magic": pgettext_lazy("marsh", "resisting the labyrinth"),
        "hauled_sled": pgettext_lazy("marsh", "the sled's full weight"),
        "travel_enc": pgettext_lazy("marsh", "travel ENC"),
        "fall": pgettext_lazy("marsh", "falling damage"),
        "potency": pgettext_lazy("marsh", "POT"),
        "follow_footsteps": pgettext_lazy("marsh", "Trodden Path"),
        "find_the_unclaimed": pgettext_lazy("marsh", "Unclaimed"),
        "hide_in_thorns": pgettext_lazy("marsh", "Ward of Thorns"),
        "cross_the_pass": pgettext_lazy("marsh", "Over the Pass"),
    },
)
