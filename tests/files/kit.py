"""The sample party as a table, and ways to save, send and compare it."""

import csv
import json
from dataclasses import asdict
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import MULTIPART_CONTENT
from openpyxl import Workbook

from ledger.sheets.api import show_sheet
from ledger.sheets.sheet import sheets_of
from tests.clients import Api
from tests.factories import gm_of

TABLE = """\
名前,プレイヤー,役割,スート,階層,カルト,STR,CON,SIZ,INT,POW,DEX,APP,所持金,呼び声,死祭り,登はん,製作(地図)
ロイ,P1,隊長,,一般人,オーランス,11,12,12,15,16,12,13,240,0,14,48,27
ヴァルナ,P2,,スペード,ロード,フマクト,16,15,15,12,15,14,9,1320,7,3,62,10
エスラ,P4,,ハート,祈禱師,アーナールダ,10,13,11,16,13,11,16,610,4,5,43,16
"""
ROWS = [line.split(",") for line in TABLE.splitlines()]


def as_text(rows, separator=","):
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def as_workbook(*sheets, adjust=lambda sheet: None):
    workbook, file = Workbook(), BytesIO()
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append([int(cell) if cell.isdecimal() else cell for cell in row])
    adjust(sheet)
    workbook.save(file)
    return file.getvalue()


def drawn(adjust=lambda sheet: None, **tabs):
    """A workbook from pictures: commas part the cells, < merges leftwards and ^ upwards."""
    workbook, file = Workbook(), BytesIO()
    workbook.remove(workbook.active)
    for title, picture in tabs.items():
        sheet = workbook.create_sheet(title)
        rows = [line.strip().split(",") for line in picture.strip("\n").splitlines()]
        texts = {(r, c): x for r, row in enumerate(rows, 1) for c, x in enumerate(row, 1)}
        for (row, column), text in texts.items():
            if text not in ("", "<", "^"):
                sheet.cell(row, column, int(text) if text.isdecimal() else text)
                bottom, right = row, column
                while texts.get((bottom + 1, column)) == "^":
                    bottom += 1
                while texts.get((row, right + 1)) == "<":
                    right += 1
                if (bottom, right) != (row, column):
                    sheet.merge_cells(None, row, column, bottom, right)
    adjust(workbook.worksheets[0])
    workbook.save(file)
    return file.getvalue()


def as_zip(method=ZIP_DEFLATED, /, **members):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(f"{name}.xml", content)
    return file.getvalue()


def upload(content, name="party.csv"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


def send(campaign, content, name="party.csv", key=None, language="en", mapping=None):
    return Api(gm_of(campaign)).post(
        f"campaigns/{campaign.pk}/characters/import/",
        {"file": upload(content, name)} | ({"mapping": json.dumps(mapping)} if mapping else {}),
        key,
        content_type=MULTIPART_CONTENT,
        HTTP_ACCEPT_LANGUAGE=language,
    )


def fetch(member, path, language="ja"):
    response = Api(member).get(path, HTTP_ACCEPT_LANGUAGE=language)
    assert response.status_code == 200
    return response.getvalue()


def sheets_in(campaign):
    """Everything on the sheets, by name."""
    gm = gm_of(campaign)
    return {
        sheet.character.name: asdict(show_sheet(sheet, gm)) | {"id": None}
        for sheet in sheets_of(campaign.character_set.all())
    }
