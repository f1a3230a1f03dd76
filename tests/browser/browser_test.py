"""Drives the web pages in headless Chromium.

JUDGE names the binary. If SCREENSHOTS names a folder, every page that is checked is saved there.
"""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

JUDGE = os.environ["JUDGE"]
ATTACK = "<img src=x onerror=window.attacked=1>\"'</textarea></pre>"
SLOW_SUM = "import time\ntime.sleep(0.3)\nprint(sum(map(abs, map(int, input().split()))))\n"
SUM = {
    "problem.yaml": """title: A + B
limits: {time: 2s}
groups:
  - {name: samples, sample: true, cases: [{input: 1 2, answer: 3}]}
  - name: hidden
    cases: [{input: 2 2, answer: 4}, {input: 3 3, answer: 6}, {input: 4 4, answer: 8},
            {input: 5 5, answer: 10}, {input: 6 6, answer: 12}, {input: 7 7, answer: 14}]
""",
    "statement.md": "Print $a + b$, where\n\n$$\\sum_{x \\in \\{a, b\\}} |x| \\le 10^9.$$\n",
}


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update", "lang=en",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]:
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root otherwise.
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Pages(unittest.TestCase):
    def setUp(self):
        self.workspace = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.workspace)
        subprocess.run([JUDGE, "init", self.workspace], check=True, capture_output=True)
        for name, text in SUM.items():
            self.write("problems/sum/" + name, text)
        self.command = [JUDGE, "-C", self.workspace, "--db", self.workspace / "history.db"]
        server = subprocess.Popen(
            [*self.command, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE)
        for step in [server.stdout.close, server.wait, server.terminate]:
            self.addCleanup(step)
        self.site = json.loads(server.stdout.readline())
        self.browser = start_browser()
        self.addCleanup(self.browser.quit)

    def write(self, name, text):
        path = self.workspace / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return str(path)

    def judge(self, *arguments):
        finished = subprocess.run([*self.command, *arguments, "--json"], stdout=subprocess.PIPE)
        return json.loads(finished.stdout)

    def until(self, script):
        wait = WebDriverWait(self.browser, 120, poll_frequency=0.03)
        return wait.until(lambda browser: browser.execute_script("return " + script))

    def find(self, selector):
        return self.until(f"document.querySelector({json.dumps(selector)})")

    def expect_text(self, selector, text):
        element = f"document.querySelector({json.dumps(selector)})"
        self.until(f"{element}?.textContent.includes({json.dumps(text)})")

    def open(self, path):
        self.browser.get(self.site["url"] + path)

    def sign_in_as(self, name):
        token = self.judge("user", "add", name)["token"]
        self.find("[name=token]").send_keys(token, Keys.ENTER)
        self.find("nav")

    def paste(self, source):
        self.browser.execute_script("arguments[0].value = arguments[1]",
                                    self.find("[name=source]"), source)
        Select(self.find("[name=language]")).select_by_value("python3")

    def check_page(self, name):
        """It fits a desktop and a phone, and the browser has no complaint."""
        for device, width, scheme in [("phone", 375, "dark"), ("desktop", 1100, "light")]:
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            self.resize(width, 500)
            width_used, height = self.browser.execute_script(
                "return [document.documentElement.scrollWidth, document.body.scrollHeight]")
            self.assertLessEqual(width_used, width, name)
            if "SCREENSHOTS" in os.environ:
                self.resize(width, min(max(height, 500), 2400))
                self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{name}-{device}.png")
        complaints = [entry["message"] for entry in self.browser.get_log("browser")]
        self.assertEqual([it for it in complaints if "status of 4" not in it], [], name)

    def resize(self, width, height):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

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
                   "document.querySelector('.cells .idle') && (window.stayed = true)")
        self.check_page("live")
        self.expect_text(".verdict", "Accepted")
        self.assertTrue(self.browser.execute_script("return window.stayed"))
        self.assertEqual(len(self.browser.find_elements(By.CSS_SELECTOR, ".tests meter")), 14)
        self.expect_text(".source .keyword", "import")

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

        self.open("/problems/sum")
        self.find("[name=input]").send_keys("-1 1")
        self.find("[name=answer]").send_keys("0")
        self.find("#add-test").click()
        self.expect_text("#owner .notice", "added/1")
        self.check_page("owner")
        self.find("#rejudge").click()
        self.until("document.querySelector('#live:not([data-live])')")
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
