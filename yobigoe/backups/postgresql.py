"""Dumping a PostgreSQL database and loading a dump, with PostgreSQL's own programs."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection
from psycopg.conninfo import make_conninfo

from yobigoe.troubles import Trouble

SUFFIX = ".dump"


def dump(file: Path) -> None:
    _run("pg_dump", "--format=custom", f"--file={file}", _database())


def check(file: Path) -> None:
    try:
        if " ledger_entry " not in _run("pg_restore", "--list", str(file.resolve())):
            raise Trouble("It holds no campaigns.")
    except Trouble as trouble:
        raise Trouble(f"{file} was not restored. {trouble}") from trouble


def load(file: Path) -> None:
    """All or nothing. Tables that are newer than the dump go too, or they would block the rest."""
    tables = map(connection.ops.quote_name, connection.introspection.table_names())
    emptying = "".join(f"DROP TABLE {table} CASCADE;" for table in tables)
    with TemporaryDirectory(dir=settings.DATA) as folder:
        script = f"--file={folder}/restore.sql"
        _run("pg_restore", "--clean", "--if-exists", "--no-owner", script, str(file.resolve()))
        strictly = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1")
        _run("psql", *strictly, f"--command={emptying};", script, _database())


def last_ids() -> dict[str, int]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT owner.relname, pg_sequence_last_value(objid) FROM pg_depend"
            " JOIN pg_sequence ON seqrelid = objid JOIN pg_class owner ON owner.oid = refobjid"
            " WHERE classid = 'pg_class'::regclass AND pg_table_is_visible(owner.oid)"
        )
        return {table: last for table, last in cursor.fetchall() if last}


def set_last_id(table: str, last: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


def _database() -> str:
    """With no password, which anyone on the machine could read in a command line."""
    given = connection.settings_dict
    parts = {"dbname": "NAME", "user": "USER", "host": "HOST", "port": "PORT"}
    address = {part: given[key] for part, key in parts.items() if given[key]}
    address |= {name: value for name, value in given["OPTIONS"].items() if name.startswith("ssl")}
    return f"--dbname={make_conninfo(**address)}"


def _run(program: str, *arguments: str) -> str:
    password = connection.settings_dict["PASSWORD"]
    environment = os.environ | ({"PGPASSWORD": password} if password else {})
    try:
        return subprocess.run(
            [program, "--no-password", *arguments],
            env=environment,
            capture_output=True,
            text=True,
            errors="replace",
            check=True,
        ).stdout
    except FileNotFoundError as error:
        raise Trouble(f"Install PostgreSQL's client programs: {program} is missing.") from error
    except subprocess.CalledProcessError as error:
        raise Trouble(" ".join(error.stderr.split())) from error
