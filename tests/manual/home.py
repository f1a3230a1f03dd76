"""A user's empty home, with the judge on the PATH."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"])
SUBMISSIONS = ROOT / "problems/ladder-rigging/submissions"


class AtHome(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")},
            "HOME": str(self.home),
            "JUDGE_CACHE": str(BUILD / "tests/cache"),
            "LANG": "C.UTF-8",
            "PATH": f"{BUILD}/bin:{os.environ['PATH']}",
        }

    def call(self, *command, status=0):
        """Returns its output and its errors. Any status will do for None."""
        result = subprocess.run(
            command, cwd=self.home, env=self.environment, capture_output=True, text=True
        )
        if status is not None:
            self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)
