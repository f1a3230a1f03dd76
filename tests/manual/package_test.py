"""The .deb, unpacked somewhere else than it was meant for."""

import os
import unittest

from home import BUILD, AtHome

# Each prints the choices for the last of its arguments, as that shell's script offers them.
BASH = """source usr/share/bash-completion/completions/judge
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_judge judge
printf '%s\\n' "${COMPREPLY[@]}"
"""
ZSH = """fpath=(usr/share/zsh/vendor-completions)
autoload _judge
_describe() { (( $#choices )) && print -rl -- ${choices%%:*} }
_files() { print FILES }
compset() { [[ $words[CURRENT] == --*=* ]] }
words=("$@") CURRENT=$#
_judge
"""


class Package(AtHome):
    def test_it_is_whole(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.home / "made")
        (package,) = (self.home / "made").glob("*.deb")
        self.call("dpkg-deb", "--extract", package, self.home)
        self.environment["PATH"] = f"{self.home}/usr/bin:{os.defpath}"
        self.check_dependencies(self.call("dpkg-deb", "--field", package, "Depends"))
        self.check_grading()
        self.check_manual()
        self.check_completion()

    def check_dependencies(self, depends):
        for name in "g++", "python3", "libsqlite3-0", "libyaml-cpp", "libmicrohttpd", "libnats":
            self.assertIn(name, depends)

    def check_grading(self):
        right = "usr/share/ladder-judge/problems/ladder-rigging/submissions/accepted/solution.py"
        self.assertIn("106 tests passed", self.call("judge", "submit", "ladder-rigging", right))

    def check_manual(self):
        page = self.call("man", "--warnings", "-l", "usr/share/man/man1/judge.1.gz")
        self.assertNotIn("warning", page)
        for words in "judge test add [OPTIONS] PROBLEM [FILE...]", "--deadline WHEN", "EXIT STATUS":
            self.assertIn(words, page)

    def check_completion(self):
        self.write("class/problems/합 $(id)/problem.yaml", "groups: []")
        for line, in_bash, in_zsh in (
            (["sub"], "submit", "submit"),
            (["history", "--verdict", "T"], "TLE", "TLE"),
            (["-C", "~/class", "submit", ""], r"합\ \$\(id\)", "합 $(id)"),
            (["submit", "ladder-rigging", ""], "", "FILES"),
            (["explain", ""], "", ""),
        ):
            self.assertEqual(self.call("bash", "-c", BASH, "-", "judge", *line).strip(), in_bash)
            self.assertEqual(self.choices_in_zsh(*line), in_zsh)
        self.assertEqual(self.choices_in_zsh("history", "--verdict=T"), "TLE")

    def choices_in_zsh(self, *line):
        return self.call("zsh", "-fc", ZSH + "true", "-", "judge", *line).strip()


if __name__ == "__main__":
    unittest.main()
