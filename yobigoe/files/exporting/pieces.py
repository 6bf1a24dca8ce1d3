"""A character as a piece for CCFOLIA or Udonarium. A piece goes on a shared board: no secrets."""

import re
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.utils.translation import gettext as _

from campaign.rules.sheets import CHARACTERISTICS
from ledger.books import units
from ledger.sheets.sheet import Sheet
from yobigoe.files.columns import COLUMNS, written
from yobigoe.files.exporting.palette import DICE_BOT, palette

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NO_BRACES = str.maketrans("{}｛｝", "()()")  # a label in braces is a reference
_ON_THE_TABLE = {"location.name": "table"} | dict.fromkeys(
    ("location.x", "location.y", "posZ", "rotate", "roll"), "0"
)


class Gauge(NamedTuple):
    label: str
    value: int
    max: int


def gauges(sheet: Sheet) -> list[Gauge]:
    scores, facts = sheet.characteristics, written(sheet)
    call, requiem = (int(facts[unit][1]) for unit in (units.CALL, units.REQUIEM))
    return [
        Gauge("HP", sheet.hit_points_left, scores.hit_points),
        Gauge("MP", scores.magic_points, scores.magic_points),
        Gauge("FP", scores.fatigue_points, scores.fatigue_points),
        Gauge(facts[units.CALL][0], call, max(call, scores.POW)),
        Gauge(facts[units.REQUIEM][0], requiem, max(requiem, 100)),
    ]


def _groups(sheet: Sheet) -> dict[str, list[tuple[str, str]]]:
    facts = written(sheet)
    elsewhere = {"name", "notes", "gm_notes", units.CALL, units.REQUIEM, *CHARACTERISTICS}
    keys = {
        _("Characteristics"): list(CHARACTERISTICS),
        _("Profile"): [key for key in COLUMNS if key not in elsewhere],
        _("Skills"): [x.unit for x in sheet.skills.values() if x.total or x.skill.base],
    }
    return {
        group: [
            (label.translate(_NO_BRACES), str(value))
            for label, value in map(facts.__getitem__, members)
            if value != ""
        ]
        for group, members in keys.items()
    }


def ccfolia(sheet: Sheet) -> str:
    data = {
        "name": sheet.character.name,
        "memo": sheet.character.notes,
        "initiative": sheet.characteristics.DEX,
        "status": [gauge._asdict() for gauge in gauges(sheet)],
        "params": [
            {"label": label, "value": value}
            for pairs in _groups(sheet).values()
            for label, value in pairs
        ],
        "commands": palette(sheet),
    }
    return msgspec.json.encode({"kind": "character", "data": data}).decode()


def udonarium(sheet: Sheet) -> bytes:
    root = Element("character", _ON_THE_TABLE)
    character = _data(root, "character")
    _data(_data(character, "image"), "imageIdentifier", type="image")
    common = _data(character, "common")
    _data(common, "name", sheet.character.name)
    _data(common, "size", "1")
    detail = _data(character, "detail")
    resources = _data(detail, _("Resources"))
    for label, value, most in gauges(sheet):
        _data(resources, label, str(most), type="numberResource", currentValue=str(value))
    for title, pairs in _groups(sheet).items():
        group = _data(detail, title)
        for pair in pairs:
            _data(group, *pair)
    heading, notes = written(sheet)["notes"]
    _data(_data(detail, _("Information")), heading, str(notes), type="note")
    SubElement(root, "chat-palette", dicebot=DICE_BOT).text = palette(sheet)
    indent(root)

    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        xml = NOT_XML.sub("", tostring(root, "unicode"))
        archive.writestr("data.xml", f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')
    return content.getvalue()


def _data(parent: Element, name: str, text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, "data", attributes, name=name)
    element.text = text
    return element
