from campaign.models import Member
from ledger.magic.models import MagicTariff, Spirit
from ledger.rules.grimoire import (
    BARRED,
    DIVINE_SPELLS,
    SPIRIT_SPELLS,
    SPIRITS,
    STORES_MAGIC,
    School,
)
from ledger.spells.defaults import working_columns
from ledger.spells.models import Spell


def furnish(gm: Member) -> None:
    campaign = gm.campaign
    MagicTariff.objects.create(campaign=campaign)
    Spirit.objects.bulk_create(Spirit(campaign=campaign, **row._asdict()) for row in SPIRITS)
    spells = Spell.objects.bulk_create(
        Spell(
            campaign=campaign,
            school=school,
            key=row.key,
            name=row.name,
            english_name=row.english_name,
            points=row.points,
            variable=row.variable,
            **working_columns(row.key),
            ritual=row.ritual or "",
            stores_magic=row.key == STORES_MAGIC,
            on_sale=school == School.DIVINE or not (row.ritual or row.key in BARRED),
        )
        for school, rows in ((School.DIVINE, DIVINE_SPELLS), (School.SPIRIT, SPIRIT_SPELLS))
        for row in rows
    )
    cults = dict(campaign.cult_set.values_list("key", "pk"))
    Spell.cults.through.objects.bulk_create(
        Spell.cults.through(spell_id=spell.pk, cult_id=cults[key])
        for spell, row in zip(spells, DIVINE_SPELLS, strict=False)
        for key in row.cults
    )
