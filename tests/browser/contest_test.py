"""A short contest, from joining to the reveal, in the owner's and a contestant's browsers."""

import unittest
from datetime import datetime, timedelta, timezone

from in_browser import ADDS, ATTACK, SUM, InBrowser, start_browser
from selenium.webdriver.common.keys import Keys


def from_now(**span):
    return (datetime.now(timezone.utc) + timedelta(**span)).isoformat(timespec="seconds")


class Contest(InBrowser):
    def schedule(self, starts, duration, freeze):
        self.write("contests/cup.yaml", "title: Saturday cup\nproblems: [sum, twin]\n"
                   f"starts: {starts}\nduration: {duration}\nfreeze: {freeze}\n")

    def expect_rows(self, *rows):
        self.until("[...document.querySelectorAll('.standings tbody tr')].map(row => [...row.cells]"
                   ".map(it => it.firstChild.textContent.trim()).filter((_, at) => at != 3)"
                   f".join(' ').trim()).join() == {','.join(rows)!r}")

    def test_a_contest_from_joining_to_the_reveal(self):
        self.write("problems/twin/problem.yaml", SUM["problem.yaml"])
        self.schedule(from_now(hours=1), "1h", "10m")
        owner, team = self.browser, start_browser()
        self.addCleanup(team.quit)
        owner.get(self.site["sign_in"])
        self.open("/contests")
        self.check_page("contests")
        self.find("main li a").click()
        self.find("#link button").click()
        link = self.find("#link input").get_attribute("value")

        self.browser = team
        team.get(link)
        self.check_page("join")
        self.find("[name=name]").send_keys("team7")
        self.find("[name=display_name]").send_keys("<b>칠</b>", Keys.ENTER)
        self.find("#enter").click()
        self.expect_text("#problems", "appear here at the start")
        start = from_now(minutes=-30)
        self.schedule(start, "1h", "10m")
        self.expect_text("#problems", "B. A + B")
        self.find("#ask textarea").send_keys(ATTACK)
        self.find("#ask button").click()
        self.expect_text("#message-list", ATTACK)
        self.find("#problems a").click()
        self.paste("print(3)")

        self.browser = owner
        self.expect_text("#message-list .question", ATTACK)
        self.check_page("contest")
        self.find(".reply [name=text]").send_keys("Both are positive.")
        self.find(".reply [name=public]").click()
        self.find("#message-list .answer")
        self.find("#link button").click()
        self.expect_text("#link button", "Make a link")
        self.open("/contests/cup/standings")
        self.expect_rows("1 <b>칠</b> 0")

        self.browser = team
        self.expect_text("#news", "Both are positive.")
        self.assertEqual(self.find("[name=source]").get_attribute("value"), "print(3)")
        self.check_page("announcement")
        self.find("#submit .primary").click()
        self.expect_text(".verdict", "Wrong answer")
        self.judge("submit", "sum", self.write("a.py", ADDS), "--user", "rival")
        self.browser = owner
        self.expect_rows("1 rival 1 +", "2 <b>칠</b> 0 −1")
        self.find(".standings .first")

        self.browser = team
        self.schedule(start, "1h", "40m")
        self.judge("redate", "1", "--submitted-at", start)
        self.judge("redate", "2", "--submitted-at", start)
        for problem in "sum", "twin":
            self.open(f"/problems/{problem}")
            self.paste(ADDS)
            self.find("#submit .primary").click()
            self.expect_text(".verdict", "Accepted")
        self.open("/contests/cup/standings")
        self.expect_rows("1 rival 1 +", "2 <b>칠</b> 0 −1 ?1 ?1")
        for number in "3", "4":
            self.judge("redate", number, "--submitted-at", from_now(minutes=-10))
        self.schedule(start, "29m", "20m")

        self.browser = owner
        self.find("#reveal")
        self.check_page("frozen")
        self.find("#reveal button").send_keys(Keys.ENTER)
        self.expect_rows("1 rival 1 +", "2 <b>칠</b> 1 +1 ?1")
        self.find(".revealed")
        self.find("#reveal button").send_keys(Keys.ENTER)
        for self.browser in owner, team:
            self.expect_rows("1 <b>칠</b> 2 +1 +", "2 rival 1 +")
            self.assertIsNone(self.browser.execute_script("return window.attacked"))
        self.check_page("standings")
        drawn = self.find(".standings tbody").text
        team.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        team.refresh()
        self.assertEqual(self.find(".standings tbody").text, drawn)


if __name__ == "__main__":
    unittest.main()
