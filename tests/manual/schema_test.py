"""The JSON Schemas and the judge agree on what its YAML files are."""

import json
import re
import unittest

from home import ROOT, AtHome
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

SCHEMA = json.loads((ROOT / "data/problem.schema.json").read_text())

# Where in a problem.yaml each kind of map stands, and its schema.
PLACES = {
    "top": ("{groups: [], %s}", SCHEMA),
    "limits": ("{groups: [], limits: {%s}}", SCHEMA["properties"]["limits"]),
    "group": ("groups: [{name: first}, {%s}]", SCHEMA["definitions"]["group"]),
    "case": ("groups: [{name: g, cases: [{%s}]}]", SCHEMA["definitions"]["case"]),
    "recipe": ("groups: [{name: g, generate: [{%s}]}]", SCHEMA["definitions"]["recipe"]),
}
# For each place, entries with " | " between them.
RIGHT = {
    "top": """title: 합 | title: 7 | limits: | checker: float, tolerance: 1e-9 | checker: icpc
        | interactor: testlib, checker: testlib | interactor: icpc, passes: 2 | passes: 1
        | checker: icpc, passes: 1000 | languages: [c, java] | languages: c java | raw: true
        | practice: false | title: """,
    "limits": """time: 2 | time: 1.5s | time: 500 ms | time: 2초 | time: 3 seconds | memory: 64m
        | memory: 512 MB | memory: 1.5GiB | output: 100 bytes | allowances: false
        | checker_time: 10s | time: 2 SEC | time: 500 msec | output: 100 BYTES""",
    "group": """name: 1 | name: 예제, sample: true | name: g, cases: [], generate: []
        | name: g, points: 12.5, scoring: sum, needs: first | name: g, points: 0, needs: [first]""",
    "case": """input: 1 | input: "", answer: "" | name: a.b, input: 1 2, answer: true""",
    "recipe": """name: r | name: r, args: --n 5, count: 3, seed: 0 | name: r, args: [--n, 5]""",
}
WRONG = {
    "top": """limts: {} | title: [a] | limits: 2s | checker: diff | tolerance: 0.1
        | checker: float, tolerance: 1 | checker: float, tolerance: -1 | interactor: tokens
        | interactor: icpc, checker: icpc | interactor: testlib, checker: lines | passes: 2
        | checker: icpc, interactor: testlib, passes: 2 | checker: icpc, passes: 1001 | passes: 0
        | languages: {c: 1} | raw: maybe | practice: 1""",
    "limits": """cpu: 1s | time: fast | time: 0 | time: 301 | time: -1s | time: 2h | memory: 512
        | memory: 1TB | allowances: 2 | time: 500 msecs | time: 500 mseconds""",
    "group": """sample: true | name: a/b | name: .g | name: "" | name: g, tests: []
        | name: g, cases: 1 | name: g, points: -1 | name: g, points: many | name: g, scoring: sum
        | name: g, needs: first | name: g, points: 1, scoring: max""",
    "case": """answer: 1 | input: 1, output: 1 | input: [1] | input: 1, answer: """,
    "recipe": """count: 2 | name: r, count: 0 | name: r, count: 1.5 | name: r, seed: -1
        | name: r, args: {n: 5}""",
}


class Schema(AtHome):
    def complaint_about(self, text):
        self.write("problems/p/problem.yaml", text)
        return json.loads(self.call("judge", "problems", "--json").split("\n")[0])[0].get("error")

    def expect(self, text, is_right):
        with self.subTest(text):
            self.assertEqual(self.complaint_about(text) is None, is_right, "the judge")
            document = YAML(typ="safe", pure=True).load(text)
            self.assertEqual(Draft7Validator(SCHEMA).is_valid(document), is_right, "the schema")

    def test_it_is_a_schema(self):
        self.assertIsNone(Draft7Validator.check_schema(SCHEMA))

    def test_both_know_the_same_keys(self):
        for template, schema in PLACES.values():
            known = self.complaint_about(template % "qqqqqqqq: 1").split("choose from ")[1]
            self.assertEqual(set(known.split(", ")), set(schema["properties"]))

    def test_both_know_the_same_keys_of_a_course(self):
        self.write("problems/p/problem.yaml", "groups: []")
        files = {"contest": "contests/c", "assignment": "assignments/a", "judge": "judge"}
        for name, file in files.items():
            schema = json.loads((ROOT / f"data/{name}.schema.json").read_text())
            Draft7Validator.check_schema(schema)
            self.write(f"{file}.yaml", "qqqqqqqq: 1")
            complaint = self.call("sh", "-c", "judge assignments 2>&1 || true")
            known = complaint.strip().split("choose from ")[1]
            self.assertEqual(set(known.split(", ")), set(schema["properties"]))

    def test_both_know_the_same_checkers(self):
        known = self.complaint_about("{groups: [], checker: qqqqqqqq}").split("choose from ")[1]
        self.assertEqual(known.split(", "), SCHEMA["properties"]["checker"]["enum"])

    def test_both_take_and_refuse_the_same(self):
        for entries, is_right in (RIGHT, True), (WRONG, False):
            for place, (template, _) in PLACES.items():
                for entry in re.split(r"\s+\| ", entries[place]):
                    self.expect(template % (entry + " "), is_right)
        for text in "title: no groups", "groups: 3", "[]":
            self.expect(text, False)

    def test_both_take_the_problems_that_ship(self):
        folders = "problems", "data/scaffold", "tests/released"
        files = [it for folder in folders for it in (ROOT / folder).rglob("problem.yaml")]
        files = [it for it in files if not it.with_name("data").exists()]  # Not the ICPC package.
        self.assertGreater(len(files), 3)
        for file in files:
            self.expect(file.read_text(), True)


if __name__ == "__main__":
    unittest.main()
