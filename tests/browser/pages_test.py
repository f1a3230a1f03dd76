"""Submitting, reviewing and rejudging, in a browser."""

import json
import unittest

from in_browser import ATTACK, SLOW_SUM, SUM, InBrowser
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys


class Pages(InBrowser):
    def test_a_contestant_signs_in_tries_submits_and_watches_the_verdict_arrive(self):
        self.open("/problems/sum")
        self.check_page("sign-in")
        self.sign_in_as("김민수")
        self.find("tex-block math munder")
        self.paste("print(4)")
        self.find("#try").click()
        self.expect_text("#trial .verdict", "Wrong answer")
        self.check_page("try")
        self.assertEqual(self.judge("history"), [])

        self.paste(SLOW_SUM)
        self.find("#submit .primary").click()
        self.until("document.querySelector('.cells .good') && "
                   "document.querySelector('.cells .idle')")
        self.expect_text(".verdict", "Accepted")
        self.assertEqual(len(self.browser.find_elements(By.CSS_SELECTOR, ".tests meter")), 14)
        self.expect_text(".source .cm-keyword", "import")

        self.find("#other-language").click()
        self.expect_text(".verdict", "정답")
        self.check_page("accepted")
        self.open("/problems/ladder-rigging")
        self.expect_text(".statement", "세로줄")
        self.check_page("problem")
        self.open("/")
        self.check_page("problems")
        self.open("/submissions/2")
        self.expect_text("h1", "찾을 수 없습니다")
        self.check_page("error")
        self.find("header button").click()
        self.find("[name=token]")
        self.open("/scores")
        self.assertIn("/sign-in", self.browser.current_url)

    def test_the_owner_reviews_explains_adds_a_test_and_rejudges(self):
        self.judge("submit", "sum", self.write("a.py", SLOW_SUM), "--user", "s2024001")
        for number in range(50):
            self.write(f"class/s{2024002 + number}/sum.py", f"print({number % 4})\n")
        self.judge("grade", self.workspace / "class")
        self.browser.get(self.site["sign_in"])
        self.open("/problems/ladder-rigging")
        wrong = self.workspace / "problems/ladder-rigging/submissions/wrong_answer"
        self.find("[name=file]").send_keys(str(sorted(wrong.glob("*.cpp"))[0]))
        self.find("#submit .primary").click()
        self.expect_text(".verdict", "Wrong answer")
        self.find("mark")
        self.until("document.querySelector('.picture').naturalWidth")
        self.check_page("submission")
        self.find("#explain").click()
        self.expect_text("main", "The smallest failing input")
        self.until("document.querySelector('.picture').naturalWidth")
        self.check_page("explanation")
        explanation = self.find("main").text
        self.browser.get(self.browser.current_url)
        self.assertEqual(self.find("main").text, explanation)

        self.open("/problems/sum")
        self.find("[name=input]").send_keys("-1 1")
        self.find("[name=answer]").send_keys("0")
        self.find("#add-test").click()
        self.expect_text("#owner .notice", "added/1")
        self.check_page("owner")
        self.find("#rejudge").click()
        self.expect_text("#outcome", "has finished")
        self.open("/submissions?problem=sum")
        self.check_page("history")
        self.find("[rel=next]").click()
        self.until("document.querySelectorAll('#live tr').length == 2")
        self.find("[name=user]").send_keys("s2024001", Keys.ENTER)
        self.until("location.search.includes('user=s2024001')")
        self.find("#live td a").click()
        self.expect_text(".verdict", "Wrong answer")
        self.check_page("rejudged")
        self.find("#judgements a").click()
        self.expect_text(".verdict", "Accepted")
        for name, path in [("scores", "/scores"), ("statistics", "/problems/sum/stats")]:
            self.open(path)
            self.check_page(name)

    def test_names_sources_output_statements_and_pictures_stay_inert(self):
        svg = "<svg xmlns='http://www.w3.org/2000/svg'><script>window.attacked=1</script></svg>"
        self.write("problems/sum/visualizer.py", f"print({svg!r})\n")
        self.write("problems/sum/statement.md", f"{ATTACK}\n\n${ATTACK}$\n")
        self.write("problems/sum/problem.yaml",
                   SUM["problem.yaml"].replace("A + B", json.dumps(ATTACK)))
        source = self.write("<b>.py", f"print({ATTACK!r})\n")
        self.judge("submit", "sum", source, "--user", ATTACK)
        self.browser.get(self.site["sign_in"])
        for path in ["/", "/problems/sum", "/submissions", "/submissions/1", "/scores"]:
            self.open(path)
            self.expect_text("main", ATTACK)
            self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, "[onerror]"), [])
        self.open("/submissions/1/picture")
        self.assertEqual(len(self.browser.find_elements(By.TAG_NAME, "script")), 1)
        self.assertIsNone(self.browser.execute_script("return window.attacked"))


if __name__ == "__main__":
    unittest.main()
