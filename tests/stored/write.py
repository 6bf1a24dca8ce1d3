"""Records this version's data, for every later version to open: `python -m tests.stored.write`.

With `--layout` it records only the archive's layout. See docs/archive.md.
"""

import gzip
import os
import shutil
import sys
import tempfile
from pathlib import Path

import django

HERE = Path(__file__).parent


def write_fixtures(folder):
    """`folder` gets a database of both rulesets, an archive of each, and what they should show."""
    from django.core.management import call_command
    from django.db import connection

    from campaign.rulesets import RULESETS
    from tests.archive.archives import archive_of
    from tests.archive.played import sample_of
    from tests.stored.additions import add_to
    from tests.stored.facts import write_facts

    folder.mkdir()
    call_command("migrate", verbosity=0)
    gms = [sample_of(ruleset, weeks=2) for ruleset in RULESETS]
    add_to(gms[0])
    write_facts(folder, gms)
    for gm in gms:
        (folder / f"{gm.campaign.ruleset}.yobigoe").write_bytes(archive_of(gm.campaign))
    copy = folder.with_name("copy")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(copy)])
    (folder / "yobigoe.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


def main():
    os.environ.pop("YOBIGOE_TEST_DATABASE", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a throwaway data folder
    django.setup()
    from tests.archive.layout import RECORD, layout
    from yobigoe.archive.format import VERSION

    folder = HERE / f"format-{VERSION}"
    if folder.exists():
        sys.exit(f"Format {VERSION} is frozen, since {folder} exists. Raise VERSION.")
    RECORD.write_text(layout())
    if "--layout" not in sys.argv:
        with tempfile.TemporaryDirectory() as scratch:  # so that a failure freezes nothing
            write_fixtures(draft := Path(scratch, folder.name))
            shutil.move(draft, folder)


if __name__ == "__main__":
    main()
