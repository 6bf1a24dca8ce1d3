"""The start scripts, in a copy of their own, and what Japanese Windows asks of the commands."""

import shutil
import subprocess
import sys

import pytest

from harness.programs import ROOT
from harness.server import eventually

# Stands in for the virtualenv's Python, and notes what it is asked to do.
NOTING = '#!/bin/sh\necho "$@" >> "$(dirname "$0")/asked"\n'


@pytest.fixture
def copy(tmp_path):
    folder = tmp_path / "呼び声 main"
    for part in ("scripts", "requirements"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "pyproject.toml", folder)
    (python := folder / ".venv/bin/python").parent.mkdir(parents=True)
    python.write_text(NOTING)
    python.chmod(0o755)
    return folder


def start(copy, *options, typed=""):
    command = [sys.executable, copy / "scripts/start.py", *options]
    subprocess.run(command, input=typed, encoding="utf-8", capture_output=True, check=True)
    asked = (notes := copy / ".venv/bin/asked").read_text("utf-8")
    notes.unlink()
    return asked


def test_it_installs_once_and_again_when_the_lock_changes_or_the_folder_moves(copy):
    assert "--require-hashes" in start(copy)
    assert start(copy, "--port", "1") == f"{copy}/manage.py serve --open --port 1\n"
    (copy / "requirements/serve.txt").write_text("")
    assert "--require-hashes" in start(copy)
    assert "--editable" in start(copy.rename(copy.with_name("moved")))


def test_a_double_click_asks_until_it_gets_a_number_of_either_width(copy):
    assert start(copy, "--ask", typed="\nはい\n２\n").endswith("serve --open --lan\n")


def test_with_no_python_it_says_how_to_get_one_in_both_languages(copy, tmp_path):
    shutil.rmtree(copy / ".venv")
    for name in ("cat", "dirname"):
        (tmp_path / name).symlink_to(shutil.which(name))
    told = subprocess.run(
        [copy / "scripts/serve"], env={"PATH": str(tmp_path)}, capture_output=True, check=False
    )
    assert (told.returncode, told.stderr) == (1, (ROOT / "scripts/no-python.txt").read_bytes())


def test_the_windows_script_reads_alike_in_every_code_page():
    script = (ROOT / "start-windows.cmd").read_bytes()
    assert script.isascii()
    assert script.count(b"\n") == script.count(b"\r\n")


def test_the_browser_opens_on_the_link_that_makes_the_first_account(server):
    (browser := server.folder / "browser").write_text(NOTING)
    browser.chmod(0o755)
    server.environment["BROWSER"] = str(browser)
    printed, asked = server.start("--open"), server.folder / "asked"
    opened = eventually(lambda: asked.exists() and asked.read_text())
    assert f"Create the GM's account: {opened}" in printed


def test_names_forecasts_and_qr_codes_are_printed_to_a_cp932_stream(server):
    demo = server.demo("--weeks", "0")
    rename = "Character.objects.filter(leader=True).update(name='祈禱師')"
    qr_code = "from yobigoe.console import print_qr_code; print_qr_code('http://127.0.0.1')"

    def printed(*arguments):
        environment = server.environment | {"PYTHONIOENCODING": "cp932"}
        return subprocess.check_output(
            [*server.command, *arguments], env=environment, encoding="cp932"
        )

    assert "?" not in printed("shell", "-v0", "-c", f"{rename}; {qr_code}")
    assert "祈?師, ヴァルナ" in printed("simulate", str(demo["campaign"]), "--runs", "2")
