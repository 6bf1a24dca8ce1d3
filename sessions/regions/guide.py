"""The rule behind each prompt, in a few sentences. Players read these, so they hold no secret."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Guide:
    rule: StrOrPromise
    rulings: StrOrPromise


GUIDES = {
    "": Guide(
        _(
            "A D100 at or under the chance succeeds. A fifth of the chance is a special success,"
            " and a twentieth a critical. 01 to 05 always succeeds, and 96 to 00 always fails."
        ),
        _(
            "A critical counts 3 levels, a special 2 and a success 1. Each fatigue point below 0"
            " takes one from every chance."
        ),
    ),
    "6": Guide(
        _("The boat waits at the gate until dusk. Whoever misses it spends the night here."),
        _("The GM decides how the night goes. The boat is back from cycle 24."),
    ),
    "7": Guide(
        _(
            "The party is dealt 25 cards, from the highest POW down. Seven are handed back and"
            " shuffled with six from the deck to make the map. Cards still held at homecoming"
            " are added to the call."
        ),
        _(
            "The seven are counted over the whole party. Hands stay private until departure."
            " Each skill set uses the best five skills unless others are chosen."
        ),
    ),
    "8": Guide(
        _("A special success may widen the area to 2×3, and a critical to 3×3."),
        _("The wider area must hold the first one, and is chosen before the answer is heard."),
    ),
    "10": Guide(
        _(
            "Cards or call can pass to a companion on damage that reaches a location's hit points,"
            " a spirit's chance reaching one in two, or an ambush's first blow. Once an expedition,"
            " each character may also call a shot to move a card."
        ),
        _(
            "The sufferer rolls and chooses what passes. A spade is worth 5 points, so it never"
            " passes by contagion. A call shot cannot be made during a fight."
        ),
    ),
    "12": Guide(
        _("Walking, searching and fighting all add fatigue. Only rest with food takes it off."),
        _("Wounds count against the location and the total. A death waits for the GM's word."),
    ),
    "15": Guide(
        _(
            "The cards on the party's square are turned up. A spade is an encounter, a diamond"
            " bones, a club an obstacle and a heart a meeting."
        ),
        _("A stack is played from the top. Being driven back is free, and stops the stack."),
    ),
    "16": Guide(
        _(
            "Each character may scout this square or a neighbour for 1 fatigue. A success tells"
            " the suit, a special turns the card up, and a critical also shows a suit beside it."
            " Then the party spends an hour moving or waiting."
        ),
        _(
            "There are no diagonals. Others may try again after a failure, but not after a"
            " success. A fumble takes the whole party to that square, and spends the hour."
        ),
    ),
    "17": Guide(
        _(
            "A move or a wait takes an hour. After the turning, the nearest open spade hunts the"
            " party. If none is open, whoever holds the highest spade must resist it with POW."
        ),
        _(
            "A pursuer lines up with the party's column first, and cannot enter a square with an"
            " open card as high as its own. A blank square takes a volunteer's card or the deck's."
        ),
    ),
    "17-2": Guide(
        _(
            "Each character watches, rests or sleeps for the hour. What they recover depends on"
            " CON and on what they keep on. Keeping watch costs 1 fatigue."
        ),
        _("Recovery takes one meal. Sleepers begin an encounter asleep."),
    ),
    "18": Guide(
        _(
            "Each character may call into a 2×2 area that holds the party, with the target skill"
            " plus requiem. The resonator adds their burden. If the relic lies there it answers,"
            " and its third answer turns the marsh. At the gate the party may leave."
        ),
        _(
            "Each may try once a cycle. A failure bars that character from calling on this"
            " square again, and a fumble bars everyone."
        ),
    ),
    "19-1": Guide(
        _(
            "The spade's number is shared out between how the party is caught, what it meets and"
            " how many there are. The fight is played at the table, and the GM records the result."
        ),
        _(
            "Only the best watcher counts. A retreat leaves the spade open, and fleeing a fight"
            " costs the packs. A fight costs 1 fatigue, and 1 more if fatigue points fall below 0."
        ),
    ),
    "19-2": Guide(
        _(
            "A consolation roll costs 1 fatigue and finds one bone for each level of success, up"
            " to the card's number. Each bone raises its finder's requiem. A fumble wakes a spirit."
        ),
        _("Anyone may try again and again. The card stays if nothing is found."),
    ),
    "19-3": Guide(
        _("Each club is an obstacle of its own. Overcome it, or give up and go back a square."),
        _("Anyone may try again and again, and no time passes. Giving up loses all progress."),
    ),
    "19-4": Guide(
        _("A heart brings someone who will talk. The party may take one service, and trade."),
        _("A toll is paid once for the whole party. Special goods do not last beyond the marsh."),
    ),
    "19-5": Guide(
        _(
            "After the turning, diamonds are tears, shared out as call from the lightest burden"
            " up. Gathered into a spirit, they can be fought for bones. The relic is won the same"
            " way."
        ),
        _(
            "The loser of a spirit combat loses 1 POW, and is possessed until the party leaves"
            " the square. Another character may then challenge the relic."
        ),
    ),
    "20": Guide(
        _(
            "An ace on the map is special: the spade is death's gaze, the heart someone of note,"
            " the diamond a relative's bones and the club a ruin."
        ),
        _("A ruin suspends the crawl. Experience is rolled there, but nobody is paid or cleansed."),
    ),
    "21": Guide(
        _(
            "Each hand is added to the call, a spade as 5 and any other card as 1. Cleansing by"
            " suit type then takes some off, and the loot is shared."
        ),
        _("Everyone who set out has a share of at least 50L. The call never falls below 0."),
    ),
    "24-4": Guide(
        _("A treasure has a size, and whoever carries it home bears its weight."),
        _("What a magic item does stays unknown until it is appraised in town."),
    ),
}


def guide_to(section: str) -> Guide | None:
    """A subsection without words of its own has its section's."""
    return GUIDES.get(section) or GUIDES.get(section.partition("-")[0])
