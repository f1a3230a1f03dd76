"""What a record keeps of an answer, and whether a later answer agrees with it.

A record is the answer with a placeholder wherever it may vary. An object may gain members.

    "<number>", "<string>", "<array>", "<boolean>"   any value of that type; "<string?>" or null
    "<time>"                                         any time of day, in UTC
    "<login>"                                        the name of whoever runs the test
    {"<among>": [...]}                               an array with these items, and perhaps more
    {"<unordered>": [...]}                           an array of just these items
    {"<each>": ...}                                  an array of any number of such items
"""

import json
import os
import pwd
import re
import time
from fnmatch import fnmatchcase

TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array",
         dict: "object", type(None): "null"}
TIME = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ"
STARTED = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
LOGIN = next((it.pw_name for it in pwd.getpwall() if it.pw_uid == os.geteuid()),
             os.environ.get("USER", str(os.geteuid())))

# These patterns match a value's place, such as "submit.json.tests.0.time_ms". They matter only
# while recording.
MEASURED = """*.time_ms *.wall_ms *.memory_kib *.threads *.suggested_time_limit_ms *.bytes
    *.speed *.busy worker.*.judged *.token *.cache *.isolation *.accounting *.compiler
    *.compilers.* *.compile_command *.run_command languages.*.installed languages.*.compile
    languages.*.link languages.*.run *.languages.*.compile *.languages.*.link *.languages.*.run
    *.json.inputs *.json.runs *.seconds_left *.json.contest_time *.baseline_speed
    *.suggested_time_factor""".split()
WORDED = """*.message *.error *.skipped.*.reason *.stderr *.stderr.text *.hints.* *.faults.*
    *.warnings.* stress.*.origin explain.*.origin verify.*.origin *.note *.json.origin
    *.broken.*.origin *.groups.*.origin *.statement_html""".split()
SHAPES = {
    "*.notes": {"<each>": "<string>"},
    "*.times": {"<each>": {"below_ms": "<number>", "count": "<number>"}},
    "*.unavailable": {"<each>": {"kind": "<string>", "reason": "<string>", "remedy": "<string>"}},
    "*.version": "<string?>",
    "languages.*.error": "<string?>",
    "doctor.json.warnings": {"<each>": "<string>"},
    "contest.json.warnings": {"<each>": "<string>"},
}
GROWING = """*.hints *.fields list.* languages.json doctor.json.languages init.json.problems
    new.json.files contest.json.languages *.events""".split()
UNORDERED = "grade.json.submissions rejudge.json.changed".split()


def record_of(value, place, given):
    """`given` are the step's own words: a value that the step asks for does not vary."""
    def is_in(patterns):
        return any(fnmatchcase(place, pattern) for pattern in patterns)

    for pattern, shape in SHAPES.items():
        if is_in([pattern]):
            return shape
    if isinstance(value, dict):
        return {name: record_of(it, f"{place}.{name}", given) for name, it in value.items()}
    if value is not None and value not in given and is_in(MEASURED + WORDED):
        return "" if value == "" and is_in(["*.rows.*"]) else f"<{TYPES[type(value)]}>"
    if isinstance(value, list):
        items = [record_of(it, f"{place}.{index}", given) for index, it in enumerate(value)]
        if is_in(GROWING):
            return {"<among>": items}
        return {"<unordered>": items} if is_in(UNORDERED) else items
    if isinstance(value, str) and re.fullmatch(TIME, value) and value >= STARTED:
        return "<time>"
    return "<login>" if value == LOGIN and is_in(["*.user", "*.by", "*.name"]) else value


def differences(then, now, place="answer"):
    """Yields a sentence for each way in which `now` breaks what the record `then` promises."""
    kind = next(iter(then), None) if isinstance(then, dict) else None
    if kind == "<each>" and isinstance(now, list):
        yield from differences([then[kind]] * len(now), now, place)
    elif kind in ("<among>", "<unordered>") and isinstance(now, list):
        for item in then[kind]:
            if all(any(differences(item, it)) for it in now):
                yield f"{place} has no item like {shown(item)}"
        if kind == "<unordered>" and len(now) != len(then[kind]):
            yield f"{place} has {len(now)} items, and had {len(then[kind])}"
    elif isinstance(then, dict) and isinstance(now, dict):
        for name, it in then.items():
            if name in now:
                yield from differences(it, now[name], f"{place}.{name}")
            else:
                yield f"{place}.{name} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now)):
            yield from differences(*pair, f"{place}.{index}")
    elif not fits(then, now):
        yield f"{place} is {shown(now)}, and was {shown(then)}"


def fits(then, now):
    kind = TYPES[type(now)]
    if then == "<time>":
        return kind == "string" and re.fullmatch(TIME, now)
    if then == "<login>":
        return now == LOGIN
    if then == "<string?>":
        return kind in ("string", "null")
    return then == f"<{kind}>" or (TYPES[type(then)] == kind and then == now)


def shown(value):
    return json.dumps(value, ensure_ascii=False)[:300]
