"""Writing, trying and submitting a program on a problem's page."""

import unittest
import zipfile

from in_browser import ADDS, SLOW_SUM, SUM, InBrowser
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select


class Editor(InBrowser):
    def begin(self, problem="sum"):
        self.open("/problems/" + problem)
        self.sign_in_as("kim")

    def expect_trial(self, text, button="#try"):
        self.find(button).click()
        self.expect_text("#trial", text)

    def source(self):
        return self.find("[name=source]").get_attribute("value")

    def test_by_keyboard_with_starter_code_a_draft_and_an_input_of_ones_own(self):
        self.write("problems/sum/starter/sum.py", "a, b = map(int, input().split())\n")
        self.write("reference/sum/solution.py", ADDS)
        self.begin()
        self.find(".CodeMirror textarea").send_keys(Keys.CONTROL, Keys.END)
        ActionChains(self.browser).send_keys("print(a * b)").perform()
        self.browser.refresh()
        self.expect_text(".CodeMirror", "print(a * b)")
        self.find("#own-input summary").send_keys(Keys.ENTER)
        self.find("[name=own_input]").send_keys("5 6", Keys.CONTROL, Keys.ENTER)
        self.expect_text("#trial mark", "11")
        self.check_page("editor")
        self.open("/problems/ladder-rigging")
        self.assertEqual(self.source(), "")
        Select(self.find("[name=language]")).select_by_value("java")
        self.expect_text(".CodeMirror", "class Main")
        self.open("/problems/sum")
        self.find(".CodeMirror textarea").send_keys(Keys.CONTROL, Keys.ENTER)
        self.expect_text("h1", "Submission 1")
        self.expect_text(".verdict", "Wrong answer")
        self.check_page("own-submission")

    def test_an_older_tab_does_not_overwrite_a_newer_draft(self):
        self.begin()
        self.paste("print('old')")
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window()
        self.open("/problems/sum")
        self.paste(ADDS)
        self.browser.switch_to.window(first)
        self.expect_text(".CodeMirror", ADDS.strip())
        self.assertEqual(self.source(), ADDS)

    def test_whichever_of_a_file_and_the_text_came_last_is_sent(self):
        self.begin()
        self.find("[name=file]").send_keys(self.write("a.py", "print('from the file')"))
        self.expect_trial("from the file")
        self.paste("print('from the text')")
        self.expect_trial("from the text")

    def test_a_file_that_was_edited_after_choosing_asks_to_be_chosen_again(self):
        self.begin()
        self.find("[name=file]").send_keys(self.write("a.py", "print(0)"))
        self.expect_trial("Wrong answer")
        path = self.write("a.py", ADDS)
        self.expect_trial("Choose it again")
        self.expect_trial("Choose it again", "#submit .primary")
        self.find("[name=file]").send_keys(path)
        self.expect_trial("Accepted")

    def test_the_old_verdict_goes_when_a_new_try_starts(self):
        self.begin()
        self.paste(ADDS)
        self.expect_trial("Accepted")
        self.assertEqual(self.browser.execute_script(
            "document.querySelector('#try').click();"
            "return document.querySelector('#trial').textContent"), "Running…")

    def test_typed_code_outlives_each_kind_of_refusal(self):
        self.begin()
        self.paste(ADDS)
        self.write("problems/sum/problem.yaml", "broken")
        self.expect_trial("not ready", "#submit .primary")
        self.judge("user", "revoke", "kim")
        self.expect_trial("signed out", "#submit .primary")
        self.assertEqual(self.source(), ADDS)

    def test_pasted_python_is_python_whatever_the_menu_said(self):
        self.begin()
        Select(self.find("[name=language]")).select_by_value("cpp17")
        self.paste(ADDS)
        self.expect_trial("Accepted")

    def test_a_pasted_function_joins_the_problems_driver(self):
        driver = "import solution\nprint(solution.add(*map(int, input().split())))\n"
        for name, text in {"problem.yaml": "name: Add", ".timelimit": "2",
                           "include/python3/main.py": driver,
                           "data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n",
                           "data/secret/1.in": "2 2\n", "data/secret/1.ans": "4\n"}.items():
            self.write("problems/add/" + name, text)
        self.begin("add")
        self.paste("def add(a, b):\n    return a + b\n")
        self.expect_trial("Accepted")

    def test_a_student_is_not_told_to_install_a_language(self):
        self.write("languages.yaml", "zig: {name: Zig, extensions: [.zig], source: a.zig, "
                   "package: zig, run: [no-such-zig]}")
        self.serve()
        self.begin()
        self.find("[name=file]").send_keys(self.write("a.zig", "a"))
        self.expect_trial("does not have Zig; choose another language")

    def test_several_files_and_a_zip_with_and_without_scripts(self):
        files = [self.write("main.py", "import part\n"), self.write("part.py", ADDS)]
        with zipfile.ZipFile(self.workspace / "a.zip", "w") as archive:
            for it in files:
                archive.write(it, it.rpartition("/")[2])
        for has_scripts in [True, False]:
            if not has_scripts:
                self.turn_scripts_off()
            self.browser.get(self.site["sign_in"])
            for chosen in ["\n".join(files), archive.filename]:
                self.open("/problems/sum")
                self.find("[name=file]").send_keys(chosen)
                self.expect_trial("Accepted")

    def test_without_scripts_a_student_tries_submits_and_sees_the_verdict_arrive(self):
        self.turn_scripts_off()
        self.begin()
        self.find("[name=file]").send_keys(self.write("a.py", "print(0)"))
        self.find("[name=source]").send_keys(SLOW_SUM)
        self.find("#try").click()
        self.expect_text("#submit .notice.bad", "both new text and a file")
        self.expect_trial("Accepted")
        self.find("#submit .primary").click()
        self.expect_text("h1", "Submission 1")
        self.expect_text(".verdict", "Accepted")

        self.open("/problems/sum")
        self.find("[name=source]").send_keys(ADDS)
        self.write("problems/sum/problem.yaml", "broken")
        self.find("#submit .primary").click()
        self.expect_text(".narrow textarea", ADDS)
        self.write("problems/sum/problem.yaml", SUM["problem.yaml"])
        self.open("/problems/sum")
        self.find("[name=source]").send_keys(ADDS)
        self.judge("user", "revoke", "kim")
        self.find("#submit .primary").click()
        self.expect_text(".narrow textarea", ADDS)

    def test_a_student_asks_why_in_korean_and_reads_another_solution(self):
        self.write("judge.yaml", "explain: generated\nsolutions: solved")
        wrong = "problems/ladder-rigging/submissions/wrong_answer/one_rung_a_row.cpp"
        self.judge("submit", "ladder-rigging", self.workspace / wrong, "--user", "kim")
        for user, source in [("kim", "print(3)"), ("kim", ADDS), ("lee", ADDS)]:
            self.judge("submit", "sum", self.write("a.py", source), "--user", user)
        self.begin()
        self.open("/submissions/2")
        self.expect_text("#unexplained", "no generator")
        self.open("/submissions/1?lang=ko")
        self.find("#explain").send_keys(Keys.ENTER)
        self.expect_text("main", "가장 작은 반례")
        self.assertNotIn("expected", self.find("main").text)
        self.check_page("why")
        self.open("/problems/sum")
        self.paste("print('Sum:', 3)")
        self.expect_trial("힌트")
        self.assertNotRegex(self.find("#trial").text, "expected|prompt")
        self.find("[href$=solutions]").click()
        self.find("summary").click()
        self.expect_text(".source .cm-builtin", "print")
        self.check_page("solutions")


if __name__ == "__main__":
    unittest.main()
