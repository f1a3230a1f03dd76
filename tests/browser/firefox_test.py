"""The main paths in Firefox.

Debian has no geckodriver, so Selenium's commands go straight to Firefox's Marionette port.
"""

import json
import shutil
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

from in_browser import ADDS, InBrowser
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.ui import WebDriverWait

COMMANDS = {"newSession": "NewSession", "get": "Navigate", "refresh": "Refresh",
            "w3cExecuteScript": "ExecuteScript", "clickElement": "ElementClick",
            "sendKeysToElement": "ElementSendKeys"}
# Every host but this one is sent to a proxy that does not exist.
PREFERENCES = {"marionette.port": 0, "network.proxy.type": 1, "network.proxy.socks": "127.0.0.1",
               "network.proxy.socks_port": 1, "network.proxy.socks5_remote_dns": True,
               "network.proxy.failover_direct": False, "network.dns.disabled": True}


class Marionette:
    def __init__(self):
        self.profile = Path(tempfile.mkdtemp())
        (self.profile / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items()))
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--profile", self.profile],
            env={"HOME": self.profile, "PATH": "/usr/bin:/bin"}, stderr=subprocess.DEVNULL)
        file = self.profile / "MarionetteActivePort"
        port = WebDriverWait(None, 120).until(lambda _: file.exists() and file.read_text())
        self.connection = socket.create_connection(("127.0.0.1", int(port)))
        self.stream = self.connection.makefile("rb")
        self.receive()

    def receive(self):
        size = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(size)))

    def execute(self, command, parameters):
        if command == "quit":
            return None
        message = json.dumps([0, 0, "WebDriver:" + COMMANDS[command], parameters])
        self.connection.sendall(f"{len(message)}:{message}".encode())
        _, _, error, result = self.receive()
        assert not error, error
        return result

    def close(self):
        self.stream.close()
        self.connection.close()
        self.process.terminate()
        self.process.wait()
        shutil.rmtree(self.profile, ignore_errors=True)


class Firefox(InBrowser):
    @staticmethod
    def start_browser():
        return webdriver.Remote(Marionette(), options=webdriver.FirefoxOptions(),
                                file_detector=UselessFileDetector())

    def test_a_student_tries_and_submits_and_the_owner_rejudges(self):
        self.open("/problems/sum")
        self.sign_in_as("kim")
        self.find("tex-block math")
        self.paste("print(4)")
        self.find("#try").click()
        self.expect_text("#trial mark", "3")
        self.browser.refresh()
        self.expect_text(".CodeMirror", "print(4)")
        self.find("[name=file]").send_keys(self.write("a.py", ADDS))
        self.find("#try").click()
        self.expect_text("#trial .verdict", "Accepted")
        self.paste("print(5)")
        self.find(".CodeMirror textarea").send_keys(Keys.CONTROL, Keys.ENTER)
        self.find("#explain").click()
        self.expect_text("main", "The smallest failing input")

        self.browser.get(self.site["sign_in"])
        self.open("/problems/sum/tests")
        self.find("#preview-rejudge").click()
        self.find("#apply").click()
        self.expect_text("#outcome", "has finished")
        self.open("/scores")
        self.expect_text("table", "kim")


if __name__ == "__main__":
    unittest.main()
