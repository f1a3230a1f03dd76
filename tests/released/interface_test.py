"""Checks that the commands, flags, JSON members and routes of each release still work.

JUDGE names the binary. A release's folder has its workspace and two files. In interface.txt, each
step (see steps.py) is followed by "= " and what the release answered (see answers.py). In
surface.txt is everything that the release was the first to offer, and each of those things must
have a step. The folders of all releases are replayed, so none repeats the steps of an earlier one.

To record a release, make a folder for it with a workspace, and with the surface and the steps of
what is new. Then run this with that release's binary and `--record FOLDER`.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import time
import unittest
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from answers import differences, record_of
from steps import VIEWERS, Stage

JUDGE = os.path.abspath(os.environ["JUDGE"])
RELEASES = sorted(it.parent for it in Path(__file__).resolve().parent.glob("*/interface.txt"))


def lines_of(path):
    return path.read_text(encoding="utf-8").splitlines()


def is_step(line):
    return line and not line.startswith(("#", "= "))


def steps_of(release):
    """Yields each step's line number, its text and its recorded answer."""
    lines = lines_of(release / "interface.txt")
    for number, (line, after) in enumerate(zip(lines, lines[1:] + [""]), 1):
        if is_step(line):
            yield number, line, json.loads(after[2:]) if after.startswith("= ") else None


def surface_of(release):
    """Maps each command and route to what it offers. An indented line continues the last."""
    text = re.sub(r"\n +", " ", "\n".join(lines_of(release / "surface.txt")))
    pairs = (line.split(":") for line in text.splitlines() if is_step(line))
    return {name: set(offers.split()) for name, offers in pairs}


def members_in(value):
    if isinstance(value, list):
        return set().union(*map(members_in, value))
    if isinstance(value, dict):
        return {"." + name for name in value} | members_in(list(value.values()))
    return set()


def uses_of(name, step, answer):
    """What a step shows of a command or a route. A refusal shows nothing of its flags or fields."""
    words = shlex.split(step.removeprefix("await "))
    if name.startswith("judge") and "judge" in words:
        first = words.index("judge")
        if words[first:first + len(name.split())] != name.split():
            return set()
        if answer.get("status") == 2:
            return {"=2"}
        variables = {"$" + it.partition("=")[0] for it in words[:first]}
        return {name, *variables, *words[first:], f"={answer.get('status')}",
                *members_in(answer.get("json"))}
    if name.startswith("judge") or words[0] not in VIEWERS + ["everyone"]:
        return set()
    target = urlsplit(words[2])
    route = re.escape(name).replace(r"\*\*", ".+").replace(r"\*", "[^/]+")
    if not re.fullmatch(route, f"{words[1]} {target.path}"):
        return set()
    replies = answer if words[0] == "everyone" else {words[0]: answer}
    if all(it["status"] >= 400 for it in replies.values()):
        return set(replies)
    fields = [field for it in words[3:]
              for field in (json.loads(it) if it[0] == "{" else re.split("[:=@]", it)[:1])]
    return {name, *replies, *parse_qs(target.query), *fields, *members_in(answer)}


def gaps_in(release):
    steps = [(step, answer) for _, step, answer in steps_of(release) if answer]
    for name, offers in surface_of(release).items():
        wanted = {name, *offers, *([] if name.startswith("judge") else VIEWERS)}
        for gap in sorted(wanted.difference(*(uses_of(name, *it) for it in steps))):
            yield f"{name}: no step shows {gap}"


def unlisted_in(release):
    """Yields the commands and flags of the binary's manual that no release's surface.txt has."""
    surfaces = [surface_of(it) for it in [*RELEASES, release]]
    manual = subprocess.check_output([JUDGE, "help", "--man"], text=True)
    name = "judge"
    for line in re.sub(r"\\(&|f[BIRP])?", "", manual).splitlines():
        if heading := re.match(r"\.SS (judge[a-z ]*) \[", line):
            name = heading[1]
        elif line.startswith(".B -"):
            flags = set(re.findall(r" (-[\w-]+)", line))
            for flag in flags.difference(*(it.get(name, ()) for it in surfaces)):
                yield f"{name}: surface.txt lacks {flag}"


def record(release):
    lines = []
    with Stage(JUDGE, release / "workspace") as stage:
        stage.start_brokers()
        for line in lines_of(release / "interface.txt"):
            if not line.startswith("= "):
                lines.append(line)
            if not is_step(line):
                continue
            if line.startswith("await "):
                time.sleep(3)
            if answer := stage.perform(line):
                words = shlex.split(line)
                subject = words[words.index("judge") + 1:] if "judge" in words else words
                given = [it.rpartition("=")[2] for it in words]
                kept = record_of(answer, "".join(subject[:1]), given)
                lines.append("= " + json.dumps(kept, ensure_ascii=False))
    (release / "interface.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return "\n".join([*unlisted_in(release), *gaps_in(release)]) or None


class Interface(unittest.TestCase):
    maxDiff = None

    def test_all_that_a_release_offers_has_a_step(self):
        self.assertTrue(RELEASES)
        for release in RELEASES:
            self.assertEqual(list(gaps_in(release)), [])

    def test_every_step_is_answered_as_it_was(self):
        for release in RELEASES:
            with Stage(JUDGE, release / "workspace") as stage:
                stage.start_brokers()
                for number, step, then in steps_of(release):
                    with self.subTest(f"{release.name}/interface.txt:{number}: {step}"):
                        self.replay(stage, step, then)

    def replay(self, stage, step, then):
        deadline = time.monotonic() + (30 if step.startswith("await ") else 0)
        while faults := list(differences(then, stage.perform(step))):
            if time.monotonic() > deadline:
                self.fail("\n".join([*faults, stage.complaints]))
            time.sleep(0.05)

    def test_only_additions_and_placeholders_may_differ(self):
        then = {"a": [1], "b": "<number>", "c": {"<unordered>": [1, 2]}, "d": {"<each>": "<time>"}}
        now = {"a": [1], "b": 0.5, "c": [2, 1], "d": ["2026-03-02T14:30:00Z"], "new": 0}
        self.assertEqual(list(differences(then, now)), [])
        for change in [{"a": [2]}, {"a": [True]}, {"a": [1, 1]}, {"b": "1"}, {"b": None},
                       {"c": [1, 3]}, {"c": [1, 2, 2]}, {"c": {}}, {"d": ["today"]}]:
            self.assertEqual(len(list(differences(then, now | change))), 1, change)
        self.assertEqual(list(differences(then | {"e": None}, now)), ["answer.e is gone"])


if __name__ == "__main__":
    if len(sys.argv) == 3 and sys.argv[1] == "--record":
        sys.exit(record(Path(sys.argv[2])))
    unittest.main()
