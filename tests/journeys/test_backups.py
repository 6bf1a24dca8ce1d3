import sqlite3
from contextlib import closing

from harness.server import eventually


def sql(server, statement):
    path = server.folder / "data" / "yobigoe.sqlite3"
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        return database.execute(statement).fetchall()


def backups(server, occasion):
    return sorted((server.folder / "data" / "backups").glob(f"{occasion}-*.sqlite3"))


def test_serve_makes_the_daily_backup_itself_keeps_fourteen_and_one_restores(server):
    server.demo("--weeks", "0")
    (server.folder / "data" / "backups").mkdir()
    for day in range(10, 30):
        (server.folder / "data" / "backups" / f"daily-200001{day}-040000.sqlite3").touch()
    server.start()
    eventually(lambda: sql(server, "SELECT 1 FROM campaign_queuedtask WHERE task LIKE '%back_up%'"))
    sql(server, "UPDATE campaign_queuedtask SET due_at = '2000-01-01'")
    eventually(lambda: len(backups(server, "daily")) == 14)
    server.kill()

    server.demo("--weeks", "0")
    assert server.run("restore", backups(server, "daily")[-1]).returncode == 0
    assert "Campaigns: 1," in server.run("audit").stdout
    assert server.run("restore", *backups(server, "before-restore")).returncode == 0
    assert "Campaigns: 2," in server.run("audit").stdout


def test_a_damaged_backup_is_refused_and_nothing_is_lost(server):
    server.demo("--weeks", "0")
    server.run("backup")
    (backup,) = backups(server, "manual")
    backup.write_bytes(backup.read_bytes()[:50_000])
    for bad in (backup, server.folder / "absent.sqlite3"):
        assert "was not restored" in server.run("restore", bad).stderr
    assert "Campaigns: 1," in server.run("audit").stdout


def test_an_upgrade_backs_up_first_and_a_newer_database_is_left_alone(server):
    server.run("migrate", "campaign")
    server.demo("--weeks", "0")
    assert len(backups(server, "before-upgrade")) == 1
    sql(server, "INSERT INTO django_migrations VALUES (999, 'ledger', '9999_later', '2099-01-01')")
    assert "A newer Yobigoe" in server.run("serve").stderr


def test_the_deployment_check_is_clean_behind_https(server):
    server.environment["YOBIGOE_URL"] = "https://yobigoe.example"
    assert server.run("check", "--deploy", "--fail-level", "WARNING").returncode == 0


def test_a_damaged_database_makes_no_backup_and_is_replaced_by_a_sound_one(server):
    server.demo("--weeks", "0")
    server.run("backup")
    database = server.folder / "data" / "yobigoe.sqlite3"
    sound = database.read_bytes()
    database.write_bytes(sound[:-8192] + bytes(8192))
    assert "No backup was made" in server.run("backup").stderr
    database.write_bytes(b"ruined" + sound)
    assert server.run("restore", *backups(server, "manual")).returncode == 0
    assert "Campaigns: 1," in server.run("audit").stdout
    assert backups(server, "damaged")[0].read_bytes().startswith(b"ruined")


def test_a_public_address_that_cannot_work_is_refused_by_name(server):
    server.environment["YOBIGOE_URL"] = "https://club.example/yobigoe"
    assert "YOBIGOE_URL" in server.run("check").stderr
