from ledger.books.posting import gain, post
from ledger.outings.departures import PaperOuting, record_paper_outing
from ledger.outings.drafts import FindDraft, HaulDraft, SettlementDraft
from ledger.outings.settlements import settle_as_edited
from ledger.rules.outings import TreasureKind
from ledger.sheets.services import CORRECTION
from ledger.spells.models import SPIRIT_SPELL, Spell
from sessions.services.notes import WriteNote, write_note
from sessions.view.log import logged_steps, narrate
from sessions.view.seating import Seating
from tests.files.kit import fetch
from tests.sessions.table import depart, play_until
from yobigoe.files.exporting.documents import Bullets, Fold, Heading
from yobigoe.reports.document import expedition_report


def test_a_sheet_has_its_scores_skills_and_spells(gm, campaign, party):
    spell = Spell.objects.filter(campaign=campaign, school="spirit").first()
    post(gm, CORRECTION, [gain(party[1], SPIRIT_SPELL(spell.key), 2)])
    lines = fetch(gm, f"characters/{party[1].pk}/export/atwiki/").decode().splitlines()
    assert {"|16|15|15|12|15|14|9|", "|運動 (+2)|登はん|62|", f"-{spell.name} 2"} <= set(lines)


def test_a_paper_expedition_reports_its_pay_and_never_an_items_nature(gm, campaign, party):
    outing = record_paper_outing(gm, campaign, PaperOuting(characters=[one.pk for one in party]))
    draft = SettlementDraft(
        relic_recovered=False,
        squares=6,
        notes="#霧が深かった",
        hauls=[HaulDraft(character=party[1].pk, checks=["swim"])],
        loot=[FindDraft(kind=TreasureKind.MAGIC, worth=1, name="古い指輪", nature="呪われている")],
    )
    settle_as_edited(gm, outing, draft)
    report = fetch(gm, f"outings/{outing.pk}/export/atwiki/").decode()
    assert "|1320 → 1370|✓泳ぎ|" in report
    assert "\n&#35;霧が深かった\n" in report
    assert "古い指輪" in report
    assert "呪われている" not in report


def test_a_played_expedition_tells_its_public_story_by_cycle(gm, party):
    expedition = play_until(gm, depart(gm, party), "settled")
    write_note(gm, expedition, WriteNote(text="for all"))
    write_note(gm, expedition, WriteNote(text="for me", gm_only=True))
    steps = narrate(logged_steps(expedition), Seating(expedition), gm)
    lines = [line for step in steps for line in step.lines]
    private = {x.text for x in lines if x.private} - {x.text for x in lines if not x.private}

    report = expedition_report(expedition.outing, gm)
    *page, log = report.blocks
    blocks = [*page, *log.blocks]
    told = {item for block in blocks if isinstance(block, Bullets) for item in block.items}
    assert private
    assert not private & told
    assert isinstance(log, Fold)
    assert Heading("Cycle 1") in log.blocks
    text = fetch(gm, f"expeditions/{expedition.pk}/export/markdown/").decode()
    assert ("GM: for all" in text, "for me" in text) == (True, False)
