import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def program():
    """The command that the package installed."""
    return str(Path(sysconfig.get_path("scripts")) / "loopwise")


@pytest.fixture(scope="session")
def command(program):
    def run(*arguments, given=""):
        arguments = [program, *map(str, arguments)]
        return subprocess.check_output(arguments, input=given, encoding="utf-8")

    return run


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]
