"""Runs clang-tidy on every C++ file, except those that have passed exactly as they are.

A file has passed before if its flags, its content, the content of all that it includes, the
checks and clang-tidy's version are all the same. Passes are remembered under the XDG cache folder,
so they carry over to other checkouts.

Usage: tidy.py BUILD_FOLDER
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ladder-judge-tidy"

Entry = dict[str, str]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def own_programs() -> list[Path]:
    """Without the submissions that are wrong on purpose, which are test data."""
    folders = ["problems", "reference", "data/scaffold"]
    found = [path for folder in folders for path in (ROOT / folder).rglob("*.cpp")]
    return [p for p in found if p.parent.parent.name != "submissions" or p.match("accepted/*")]


def all_entries(build: Path) -> list[Entry]:
    """What CMake compiles, and the problems' own programs, which the judge compiles."""
    entries: list[Entry] = json.loads((build / "compile_commands.json").read_text())
    for path in own_programs():
        command = f"/usr/bin/c++ -std=c++17 -Idata -c {path.relative_to(ROOT)}"
        entries.append({"directory": str(ROOT), "file": str(path), "command": command})
    unique = {entry["file"]: entry for entry in entries if entry["file"].endswith(".cpp")}
    return [entry for file, entry in unique.items() if build not in Path(file).parents]


def includes_by_file(database: Path) -> dict[Path, list[str]]:
    report = output_of(
        "clang-scan-deps-22", f"-compilation-database={database}", "-format=experimental-full"
    )
    units = [unit["commands"][0] for unit in json.loads(report)["translation-units"]]
    return {ROOT / unit["input-file"]: unit["file-deps"] for unit in units}


@functools.cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def stamp_for(entry: Entry, includes: list[str], version: str) -> Path:
    files = [ROOT / name for name in includes]
    files += [config for folder in files[0].parents if (config := folder / ".clang-tidy").exists()]
    facts = [version, entry["command"], *(f"{file} {digest_of(file)}" for file in files)]
    return PASSED / hashlib.sha256("\n".join(facts).replace(str(ROOT), "").encode()).hexdigest()


def passes(folder: Path, file: str, stamp: Path) -> bool:
    options = ["--quiet", f"-p={folder}", "--extra-arg=-Wno-unknown-warning-option"]
    result = subprocess.run(["clang-tidy-22", *options, file], capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main(build: Path) -> int:
    entries = all_entries(build)
    database = build / "tidy" / "compile_commands.json"
    database.parent.mkdir(exist_ok=True)
    database.write_text(json.dumps(entries))
    PASSED.mkdir(parents=True, exist_ok=True)

    version = output_of("clang-tidy-22", "--version").splitlines()[0]
    includes = includes_by_file(database)
    stamps = {it["file"]: stamp_for(it, includes[Path(it["file"])], version) for it in entries}
    due = [file for file, stamp in stamps.items() if not stamp.exists()]
    print(f"{len(due)} of {len(entries)} files have not passed before", flush=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda file: passes(database.parent, file, stamps[file]), due))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
