"""Sets up, then runs `yobigoe serve` with the options given, and opens the browser.

With `--ask`, which a double click passes, it asks who is to connect.
"""

import os
import shutil
import signal
import subprocess
import sys
import unicodedata

from set_up import PYTHON, ROOT, set_up

QUESTION = """
呼び声 Yobigoe

  1  オンラインで遊ぶ         Play online
  2  同じ Wi-Fi で遊ぶ        Play on the same Wi-Fi
  3  このパソコンだけで使う   Use this computer alone

番号を入力して Enter を押してください / Type a number and press Enter: """
ANSWERS = {"1": ["--share"], "2": ["--lan"], "3": []}
OFFER = """
オンラインで遊ぶには、Cloudflare の無料ソフト cloudflared が必要です。
Playing online needs Cloudflare's free cloudflared.

インストールするなら y を入力して Enter / To install it, type y and press Enter: """
START_AGAIN = """
インストールが終わったら、この画面を閉じて、もう一度起動してください。
Once it is installed, close this window and start again."""


def answer_to(question: str) -> str:
    """A Japanese keyboard may be typing full-width characters."""
    return unicodedata.normalize("NFKC", input(question)).strip().lower()


def ask() -> list[str]:
    while (answer := answer_to(QUESTION)) not in ANSWERS:
        pass
    if "--share" in ANSWERS[answer] and not shutil.which("cloudflared"):
        offer_cloudflared()
    return ANSWERS[answer]


def offer_cloudflared() -> None:
    """On Windows. Elsewhere `serve` says how to get it."""
    if (winget := shutil.which("winget")) and answer_to(OFFER) == "y":
        subprocess.call([winget, "install", "--exact", "--id", "Cloudflare.cloudflared"])
        sys.exit(START_AGAIN)  # this window's PATH is the old one


def start(options: list[str]) -> None:
    if "--ask" in options:
        options.remove("--ask")
        options += ask()
    set_up("serve")
    command = [str(PYTHON), str(ROOT / "manage.py"), "serve", "--open", *options]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches both, and this one waits for the server.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        start(sys.argv[1:])
    except (KeyboardInterrupt, EOFError):
        sys.exit(1)
