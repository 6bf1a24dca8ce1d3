import os
import sys
from io import TextIOWrapper
from pathlib import Path

from django.conf import settings
from django.core.management import execute_from_command_line

from yobigoe.troubles import advice_on

INTERRUPTED = 130


def main() -> None:
    # Set outright: another project's value in the shell must not redirect our commands.
    os.environ["DJANGO_SETTINGS_MODULE"] = "yobigoe.settings"
    # A pipe on Japanese Windows is cp932, which lacks some of the characters in names.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        print("Stopped. Run the same command to start again.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    except Exception as error:
        if "--traceback" in sys.argv or not (advice := advice_on(error)):
            raise
        sys.exit(advice)


def child_command(name: str) -> list[str]:
    return [sys.executable, "-P", "-m", "yobigoe", name]


def child_environment() -> dict[str, str]:
    """A child runs this copy of Yobigoe on this data, whatever else is installed."""
    here = {"PYTHONPATH": str(Path(__file__).parents[1]), "YOBIGOE_DATA": str(settings.DATA)}
    return os.environ | here
