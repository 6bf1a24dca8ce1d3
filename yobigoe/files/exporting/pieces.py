"""A character as a piece for CCFOLIA or Udonarium. A piece goes on a shared board: no secrets."""

import re
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.utils.translation import gettext as _

from campaign.rules.sheets import CHARACTERISTICS
from ledger.books import units
from yobigoe.files.columns import COLUMNS, written
from yobigoe.files.exporting.armament import lists_of, with_armour
from yobigoe.files.exporting.palette import DICE_BOT, palette
from yobigoe.sheet.live import LiveSheet
from yobigoe.sheet.portraits import portrait_of
from yobigoe.sheet.view import show_body

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NO_BRACES = str.maketrans("{}｛｝", "()()")  # a label in braces is a reference
_ON_THE_TABLE = {"location.name": "table"} | dict.fromkeys(
    ("location.x", "location.y", "posZ", "rotate", "roll"), "0"
)


class Gauge(NamedTuple):
    label: str
    value: int
    max: int


def vitals(live: LiveSheet) -> list[Gauge]:
    delver, scores = live.delver, live.delver.characteristics
    return [
        Gauge("HP", delver.hit_points, scores.hit_points),
        Gauge("MP", delver.magic_points, scores.magic_points),
        Gauge("FP", live.fatigue_points, scores.fatigue_points),
    ]


def gauges(live: LiveSheet) -> list[Gauge]:
    scores, facts = live.sheet.characteristics, written(live.sheet)
    call, requiem = (int(facts[unit][1]) for unit in (units.CALL, units.REQUIEM))
    return [
        *vitals(live),
        Gauge(facts[units.CALL][0], call, max(call, scores.POW)),
        Gauge(facts[units.REQUIEM][0], requiem, max(requiem, 100)),
        *(Gauge(with_armour(part), part.left, part.whole) for part in show_body(live.sheet, live)),
    ]


def _groups(live: LiveSheet) -> dict[str, list[tuple[str, str]]]:
    sheet = live.sheet
    facts = written(sheet)
    elsewhere = {"name", "notes", "gm_notes", units.CALL, units.REQUIEM, *CHARACTERISTICS}
    keys = {
        _("Characteristics"): list(CHARACTERISTICS),
        _("Profile"): [key for key in COLUMNS if key not in elsewhere],
        _("Skills"): [x.unit for x in sheet.listed_skills.values() if x.total or x.skill.base],
    }
    lists = [(heading, "、".join(lines)) for heading, lines in lists_of(live).items() if lines]
    return {_("Arms and armour"): lists} | {
        group: [
            (label.translate(_NO_BRACES), str(value))
            for label, value in map(facts.__getitem__, members)
            if value != ""
        ]
        for group, members in keys.items()
    }


def ccfolia(live: LiveSheet) -> str:
    sheet = live.sheet
    data = {
        "name": sheet.character.name,
        "memo": sheet.character.notes,
        "initiative": sheet.characteristics.DEX,
        "status": [gauge._asdict() for gauge in gauges(live)],
        "params": [
            {"label": label, "value": value}
            for pairs in _groups(live).values()
            for label, value in pairs
        ],
        "commands": palette(live),
    }
    return msgspec.json.encode({"kind": "character", "data": data}).decode()


def udonarium(live: LiveSheet) -> bytes:
    sheet, portrait = live.sheet, portrait_of(live.character)
    picture = sha256(portrait).hexdigest() if portrait else ""  # how Udonarium names an image
    root = Element("character", _ON_THE_TABLE)
    character = _data(root, "character")
    _data(_data(character, "image"), "imageIdentifier", picture, type="image")
    common = _data(character, "common")
    _data(common, "name", sheet.character.name)
    _data(common, "size", "1")
    detail = _data(character, "detail")
    resources = _data(detail, _("Resources"))
    for label, value, most in gauges(live):
        _data(resources, label, str(most), type="numberResource", currentValue=str(value))
    for title, pairs in _groups(live).items():
        group = _data(detail, title)
        for pair in pairs:
            _data(group, *pair)
    heading, notes = written(sheet)["notes"]
    _data(_data(detail, _("Information")), heading, str(notes), type="note")
    SubElement(root, "chat-palette", dicebot=DICE_BOT).text = palette(live)
    indent(root)

    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        xml = NOT_XML.sub("", tostring(root, "unicode"))
        archive.writestr("data.xml", f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')
        if portrait:
            archive.writestr(f"{picture}.webp", portrait)
    return content.getvalue()


def _data(parent: Element, name: str, text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, "data", attributes, name=name)
    element.text = text
    return element
