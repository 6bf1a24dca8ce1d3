"""A fault of the machine gets one line that says what to do."""

import signal
import subprocess

import pytest

from harness.server import eventually


def only_line(result):
    assert result.returncode
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.first_start
def test_an_empty_secret_key_is_named(server):
    (server.folder / "data").mkdir()
    (server.folder / "data" / "secret-key").touch()
    assert "secret-key is empty" in only_line(server.run("serve"))


def test_a_data_folder_that_cannot_be_made_is_named(server):
    (server.folder / "file").touch()
    server.environment["YOBIGOE_DATA"] = str(server.folder / "file" / "data")
    assert "set YOBIGOE_DATA" in only_line(server.run("serve"))


def test_a_postgresql_that_is_down_is_named(server, postgres):
    server.environment["YOBIGOE_DATABASE_URL"] = postgres.url
    postgres.crash()
    assert "Start PostgreSQL" in only_line(server.run("serve"))


def test_a_database_damaged_under_a_running_server_gets_503_and_advice(server, demo):
    database = server.folder / "data" / "yobigoe.sqlite3"
    with database.open("r+b") as file:
        file.write(bytes(database.stat().st_size))
    api = server.api(demo["gm"]["token"])
    for address in ("characters/", "entries/export/csv/", "archive/"):
        assert api.get(f"campaigns/{demo['campaign']}/{address}").status_code == 503
    assert "yobigoe restore" in server.log.read_text()
    server.kill()
    assert "yobigoe restore" in only_line(server.run("serve"))


@pytest.mark.first_start
def test_ctrl_c_in_a_migration_leaves_a_sound_database(server):
    options = {"env": server.environment, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*server.command, "demo"], **options) as command:
        log = server.folder / "data" / "yobigoe.sqlite3-wal"
        eventually(lambda: log.exists() and log.stat().st_size > 50_000)
        command.send_signal(signal.SIGINT)
        assert command.stderr.read() == "Stopped. Run the same command to start again.\n"
    assert server.run("audit").returncode == 0


def test_tasks_run_while_redis_hangs(server, redis_server):
    server.environment["YOBIGOE_REDIS_URL"] = redis_server.url
    demo = server.demo("--weeks", "0")
    server.start()
    redis_server.process.send_signal(signal.SIGSTOP)
    closing = f"campaigns/{demo['campaign']}/close-week/"
    server.api(demo["gm"]["token"]).post(closing, json={"week": 1}).raise_for_status()
    eventually(lambda: list(server.folder.glob("data/backups/play-*.sqlite3")))
