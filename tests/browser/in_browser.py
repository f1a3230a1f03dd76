"""Runs a server and drives its pages in headless Chromium.

JUDGE names the binary, and AXE the script of axe-core. If SCREENSHOTS names a folder, every page
that is checked is saved there.
"""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

JUDGE = os.environ["JUDGE"]
ATTACK = "<img src=x onerror=window.attacked=1>\"'</textarea></pre>"
SLOW_SUM = "import time\ntime.sleep(0.3)\nprint(sum(map(abs, map(int, input().split()))))\n"
ADDS = "print(sum(map(int, input().split())))\n"
SERIOUS_VIOLATIONS = """return axe.run({preload: false}).then(result => result.violations
    .filter(it => ["serious", "critical"].includes(it.impact))
    .map(it => `${it.id}: ${it.nodes[0].html} ${it.nodes[0].failureSummary}`))"""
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


def start_browser(has_scripts=True):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update", "lang=en",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]:
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root otherwise.
    if not has_scripts:
        options.add_experimental_option(
            "prefs", {"profile.managed_default_content_settings.javascript": 2})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class InBrowser(unittest.TestCase):
    start_browser = staticmethod(start_browser)

    def setUp(self):
        self.workspace = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.workspace)
        subprocess.run([JUDGE, "init", self.workspace], check=True, capture_output=True)
        for name, text in SUM.items():
            self.write("problems/sum/" + name, text)
        self.command = [JUDGE, "-C", self.workspace, "--db", self.workspace / "history.db"]
        self.serve()
        self.browser = self.start_browser()
        self.addCleanup(self.browser.quit)

    def serve(self):
        server = subprocess.Popen(
            [*self.command, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE)
        for step in [server.stdout.close, server.wait, server.terminate]:
            self.addCleanup(step)
        self.site = json.loads(server.stdout.readline())

    def write(self, name, text):
        path = self.workspace / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return str(path)

    def judge(self, *arguments):
        finished = subprocess.run([*self.command, *arguments, "--json"], stdout=subprocess.PIPE)
        return json.loads(finished.stdout)

    def until(self, script):
        """Waits until a page has loaded and `script` is true there, and returns its value.

        Elements exist earlier than that, but Firefox loses a click on a page that is still loading.
        """
        once_loaded = f"return document.readyState == 'complete' && ({script})"
        wait = WebDriverWait(self.browser, 120, poll_frequency=0.03)
        try:
            return wait.until(lambda browser: browser.execute_script(once_loaded))
        except TimeoutException:
            page = self.browser.execute_script("return [location.href, document.body?.innerText]")
            self.fail(f"{script} never became true on {page}")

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
        self.until("document.querySelector('.CodeMirror')?.CodeMirror != null")
        self.browser.execute_script(
            "const editor = document.querySelector('.CodeMirror').CodeMirror; editor.focus();"
            "editor.replaceRange(arguments[0], {line: 0, ch: 0}, {line: 1e9}, 'paste')", source)

    def check_page(self, name):
        """It fits a laptop and a phone, and neither the browser nor axe-core has a complaint."""
        self.browser.execute_script(Path(os.environ["AXE"]).read_text())
        for device, width, scheme in [("phone", 375, "dark"), ("phone", 375, "light"),
                                      ("laptop", 1280, "dark"), ("laptop", 1280, "light")]:
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            self.resize(width, 500)
            width_used, height = self.browser.execute_script(
                "return [document.documentElement.scrollWidth, document.body.scrollHeight]")
            self.assertLessEqual(width_used, width, name)
            self.resize(width, min(max(height, 500), 2400))
            if "SCREENSHOTS" in os.environ:
                self.browser.save_screenshot(
                    f"{os.environ['SCREENSHOTS']}/{name}-{device}-{scheme}.png")
            if (device, scheme) in [("phone", "dark"), ("laptop", "light")]:
                self.assertEqual(self.browser.execute_script(SERIOUS_VIOLATIONS), [], name)
        complaints = [entry["message"] for entry in self.browser.get_log("browser")]
        self.assertEqual([it for it in complaints if "status of 4" not in it], [], name)
        self.assertEqual(self.unreachable_controls(), [], name)

    def unreachable_controls(self):
        """Presses Tab all the way through the page, and returns what never got the focus."""
        count = self.browser.execute_script("""
            window.controls = new Set([...document.querySelectorAll(
              "a[href], button, input, select, textarea, summary")]
              .filter(it => it.tabIndex >= 0 && it.checkVisibility()));
            document.addEventListener("focusin", event => controls.delete(event.target));
            document.querySelector(".skip").focus();
            controls.delete(document.activeElement);
            return controls.size + document.querySelectorAll("[tabindex='0']").length""")
        ActionChains(self.browser, duration=0).send_keys((Keys.ESCAPE + Keys.TAB) * count).perform()
        return self.browser.execute_script(
            "return [...controls].filter(it => it.isConnected).map(it => it.outerHTML)")

    def turn_scripts_off(self):
        self.browser = start_browser(has_scripts=False)
        self.addCleanup(self.browser.quit)

    def resize(self, width, height):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
