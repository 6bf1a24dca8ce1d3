"""Equipping, using, giving and dropping things."""

from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid, Refused
from campaign.models import Member
from ledger.books.models import Entry
from ledger.books.posting import Holder, Move
from ledger.town import units
from ledger.town.models import Adventurer, Article
from ledger.town.rules.bodies import Body, Status, afflict, cure, eat, heal
from ledger.town.services.actions import ForPatient, OneArticle, SomeArticles
from ledger.town.services.guards import (
    by_player,
    carried,
    companion,
    conscious,
    playing,
    require_change,
    require_mobile,
    require_room,
)
from ledger.town.sheets import TownSheet
from ledger.town.stories import Story, sentence

EQUIPPED = sentence("equipped", _("%(who)s equips %(article)s."))
STOWED = sentence("stowed", _("%(who)s stows %(article)s."))
USED = sentence("used", _("%(who)s uses %(article)s for %(whom)s."))
ATE = sentence("ate", _("%(who)s has a day's food: %(article)s."))
GAVE = sentence("gave", _("%(who)s hands something to %(whom)s."))
DROPPED = sentence("dropped", _("%(who)s leaves %(article)s behind."))


@by_player
def equip(actor: Member, adventurer: Adventurer, action: OneArticle) -> Entry:
    """A curse takes hold only now."""
    sheet = conscious(actor, adventurer)
    article = carried(sheet, action.article)
    body = afflict(sheet.body, Status.CURSE) if article.cursed else sheet.body
    story = Story(actor, EQUIPPED, who=sheet, article=article.key)
    return story.move(*_wearing(sheet, article, 1)).change(sheet, body).post()


@by_player
def stow(actor: Member, adventurer: Adventurer, action: OneArticle) -> Entry:
    sheet = conscious(actor, adventurer)
    article = carried(sheet, action.article, worn=True)
    if article.cursed and sheet.body.curses:
        raise Refused(_("It will not come off until the curse is lifted."), "article")
    story = Story(actor, STOWED, who=sheet, article=article.key)
    return story.move(*_wearing(sheet, article, -1)).post()


def _wearing(sheet: TownSheet, article: Article, count: int) -> list[Move]:
    return [
        sheet.gain(units.ARTICLE(article.key), -count),
        sheet.gain(units.WORN(article.key), count),
    ]


@dataclass(frozen=True)
class UseArticle(ForPatient, OneArticle):
    pass


@by_player
def use_article(actor: Member, adventurer: Adventurer, action: UseArticle) -> Entry:
    """Uses up food or a medicine: one that is equipped, or else one readied from the pack."""
    sheet = conscious(actor, adventurer)
    worn = any(one.worn and one.article.pk == action.article for one in sheet.belongings)
    article = carried(sheet, action.article, worn=worn)
    patient = companion(actor, sheet, action.patient, "patient")
    if not (article.identified and article.use):
        raise Refused(_("Nobody knows a way to use this up."), "article")
    if article.use == Article.Use.MEAL:
        story = Story(actor, ATE, who=patient, article=article.key)
        body = _feed(story, patient)
    else:
        require_mobile(sheet)
        story = Story(actor, USED, who=sheet, whom=patient, article=article.key)
        require_change(patient, body := _dosed(patient.body, article))
    kind = units.WORN if worn else units.ARTICLE
    return story.change(patient, body).move(sheet.gain(kind(article.key), -1)).post()


def _feed(story: Story, sheet: TownSheet) -> Body:
    if sheet.adventurer.fed or not sheet.body.has_needs:
        raise Refused(_("%(who)s needs no more food today.") % {"who": sheet})
    story.edit(sheet.adventurer, fed=True)
    return eat(sheet.body)


def _dosed(body: Body, medicine: Article) -> Body:
    if medicine.use == Article.Use.HEALING:
        return heal(body, medicine.healing)
    return cure(body, Status(medicine.use))


@dataclass(frozen=True)
class HandOver:
    recipient: int = ask(pgettext_lazy("town", "To whom"))
    gold: int = ask(pgettext_lazy("town", "Gold to give"), 0, min_value=0)
    article: int | None = ask(pgettext_lazy("town", "Article"), None)
    count: int = ask(pgettext_lazy("town", "How many"), 1, min_value=1, max_value=999)


@by_player
def hand_over(actor: Member, adventurer: Adventurer, action: HandOver) -> Entry:
    """Companions may be handed the purse or the pack of someone who has fallen."""
    sheet = playing(actor, adventurer)
    recipient = companion(actor, sheet, action.recipient, "recipient")
    if recipient is sheet:
        raise Invalid(_("Choose someone else."), "recipient")
    if not action.gold and action.article is None:
        raise Invalid(_("Give some gold or an article."), "gold")
    between_them = partial(Move, Holder(sheet.pk), Holder(recipient.pk))
    story = Story(actor, GAVE, who=sheet, whom=recipient)
    story.move(between_them(units.GOLD, action.gold))
    if action.article is not None:
        article = carried(sheet, action.article)
        require_room(recipient, article.weight * action.count)
        story.move(between_them(units.ARTICLE(article.key), action.count))
    return story.post()


@by_player
def drop(actor: Member, adventurer: Adventurer, action: SomeArticles) -> Entry:
    sheet = playing(actor, adventurer)
    article = carried(sheet, action.article)
    story = Story(actor, DROPPED, who=sheet, article=article.key)
    return story.move(sheet.gain(units.ARTICLE(article.key), -action.count)).post()
