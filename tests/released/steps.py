"""Carries out the steps of an interface.txt, in a copy of a released workspace.

A step is a line of words, quoted as in a shell.

    [NAME=VALUE...] judge WORD... [< FILE] [> FILE]   runs a command; the file `tty` is a terminal
    [NAME=VALUE...] judge WORD... &                   starts a command that runs until it is stopped
    stop                                              ends the last one that was started
    WHO METHOD PATH [ITEM...]                         sends a request to the last server
    await WHO GET PATH                                repeats it while grading goes on
    cd FOLDER                                         changes the current folder
    write FILE TEXT                                   makes a file; \\n is a line break
    link FILE TARGET                                  makes a symbolic link
    read FILE, exists PATH, list FOLDER-OR-ZIP        look at what a command has left

WHO is nobody, contestant, owner, or everyone for all three. An ITEM is Header:value, field=value,
field@FILE, or a JSON body. $owner and $contestant are their tokens, $here is the workspace, $port
is a free port, and $nats and $tls are two NATS servers, of which the second wants certificates.
$link, $report and $upload are the latest of the random keys that KEYS finds in the answers.
"""

import base64
import binascii
import contextlib
import csv
import http.client
import io
import json
import os
import pty
import re
import select
import shlex
import shutil
import socket
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path
from string import Template
from urllib.parse import urlencode, urlsplit

PATIENCE = 120
VIEWERS = ["nobody", "contestant", "owner"]
HEADERS = ["Location", "WWW-Authenticate", "Retry-After", "Content-Disposition"]
KEYS = {"link": r"/join/(\w+)", "report": r"/rejudges/(\w+)", "upload": r'"upload": "([\w-]+)'}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def text_of(data):
    return data.decode(errors="backslashreplace")


def table_of(data):
    """The first line as it is, for its byte-order mark and its line break, and then the rows."""
    def cell(name, text):
        return float(text) if text and name in ("time_ms", "memory_kib") else text

    text = text_of(data)
    rows = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    return {"heading": "".join(text.partition("\n")[:2]),
            "rows": [{name: cell(name, it) for name, it in row.items()} for row in rows]}


def page_of(html, path):
    """A page's language and its forms' fields, and the submissions that a list leads to."""
    page = {"lang": re.search(r'<html[^>]* lang="(\w+)"', html)[1], "forms": {}}
    for action, form in re.findall(r'<form[^>]* action="([^"#]*)(.*?)</form>', html, re.DOTALL):
        page["forms"][action] = {"fields": re.findall(r' name="(\w+)"', form)}
    if path in ("/submissions", "/scores"):
        page["submissions"] = sorted({int(it) for it in re.findall(r'"/submissions/(\d+)"', html)})
    return page


def end(process):
    process.terminate()
    try:
        process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    return process.returncode


class Stage(contextlib.ExitStack):
    def __init__(self, judge, workspace):
        super().__init__()
        self.judge = judge
        root = Path(self.enter_context(tempfile.TemporaryDirectory())).resolve()
        self.here = shutil.copytree(workspace, root / "workspace")
        self.variables = {"here": str(self.here), "port": str(free_port())}
        self.environment = {name: value for name, value in os.environ.items()
                            if name == "JUDGE_CACHE" or not re.match(
                                r"JUDGE_|LC_|LANG|NO_COLOR|XDG_\w+_HOME", name)}
        self.environment.update(HOME=str(self.here / "home"), TZ="UTC", TERM="xterm")
        self.running = []
        self.address = None

    def start_brokers(self):
        subprocess.run("openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext "
                       "subjectAltName=DNS:localhost -keyout key.pem -out cert.pem".split(),
                       cwd=self.here, check=True, capture_output=True)
        # These credentials are well formed, with a user's seed of zeros, and open nothing.
        seed = b"\x95\x00" + bytes(32)
        seed = base64.b32encode(seed + binascii.crc_hqx(seed, 0).to_bytes(2, "little")).decode()
        self.write("user.creds", "".join(
            f"-----BEGIN {name}-----\n{text}\n------END {name}------\n"
            for name, text in [("NATS USER JWT", "a.b.c"), ("USER NKEY SEED", seed.strip("="))]))
        program = shutil.which("nats-server") or "/usr/sbin/nats-server"
        secure = "--tlsverify --tlscert cert.pem --tlskey key.pem --tlscacert cert.pem".split()
        for name, flags in [("nats", []), ("tls", secure)]:
            port = free_port()
            broker = subprocess.Popen(
                [program, "-js", "-a", "127.0.0.1", "-p", str(port), "-sd", name, *flags],
                cwd=self.here, stderr=subprocess.DEVNULL)
            self.callback(end, broker)
            while not is_listening(port):
                if broker.poll() is not None:
                    raise RuntimeError("nats-server does not start")
                time.sleep(0.02)
            self.variables[name] = f"{name}://localhost:{port}"

    def perform(self, step):
        """Returns the answer, with the variables' names in place of their values."""
        words = [Template(it).safe_substitute(self.variables) for it in shlex.split(step)]
        self.complaints = ""
        if words[0] == "await":
            words.pop(0)
        if words[0] == "everyone":
            answer = {who: self.request(who, *words[1:]) for who in VIEWERS}
        elif words[0] in VIEWERS:
            answer = self.request(*words)
        elif words[0] in ("stop", "cd", "write", "link", "read", "exists", "list"):
            answer = getattr(self, words[0])(*words[1:])
        else:
            answer = self.command(words)
        text = json.dumps(answer)
        for name, pattern in KEYS.items():
            self.variables.update((name, it) for it in re.findall(pattern, text))
        for name in self.variables.keys() - {"port"}:
            text = text.replace(self.variables[name], "$" + name)
        return json.loads(re.sub(rf'(:|"port": ){self.variables["port"]}\b',
                                 lambda it: ":$port" if it[1] == ":" else '"port": "$port"', text))

    def cd(self, name):
        self.here = (self.here / name).resolve()

    def write(self, name, text):
        (self.here / name).parent.mkdir(parents=True, exist_ok=True)
        (self.here / name).write_bytes(text.encode().decode("unicode_escape").encode("latin-1"))

    def link(self, name, target):
        (self.here / name).symlink_to(target)

    def read(self, name):
        return {"text": text_of((self.here / name).read_bytes())}

    def exists(self, name):
        return {"exists": (self.here / name).exists()}

    def list(self, name):
        path = self.here / name
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return {"files": sorted(it for it in archive.namelist() if it[-1] != "/")}
        return {"files": sorted(str(it.relative_to(path)) for it in path.rglob("*")
                                if it.is_file())}

    def stop(self):
        return {"status": end(self.running.pop())}

    def command(self, words):
        def redirection(sign):
            if sign not in words:
                return None
            place = words.index(sign)
            del words[place]
            return words.pop(place)

        source, target = redirection("<"), redirection(">")
        first = words.index("judge")
        call = {"args": [self.judge, *(it for it in words[first + 1:] if it != "&")],
                "env": self.environment | dict(it.split("=", 1) for it in words[:first]),
                "cwd": self.here, "stdout": subprocess.PIPE}
        if words[-1] == "&":
            return self.start(call)
        if target == "tty":
            return self.run_on_terminal(call)
        done = subprocess.run(**call, stderr=subprocess.PIPE, timeout=PATIENCE,
                              input=(self.here / source).read_bytes() if source else b"")
        self.complaints = text_of(done.stderr)
        answer = {"status": done.returncode}
        if target:
            (self.here / target).write_bytes(done.stdout)
        elif done.stdout and "--json" in words:
            answer["json"] = said = json.loads(done.stdout)
            if "token" in said and said["name"] == "contestant":
                self.variables["contestant"] = said["token"]
        elif done.stdout and "--csv" in words:
            answer["csv"] = table_of(done.stdout)
        else:
            answer["prints"] = bool(done.stdout)
        return answer

    def run_on_terminal(self, call):
        ours, theirs = pty.openpty()
        self.callback(os.close, ours)
        self.callback(os.close, theirs)
        done = subprocess.run(**call | {"stdout": theirs}, timeout=PATIENCE)
        os.write(theirs, b"\n")
        return {"status": done.returncode, "colour": b"\x1b[" in os.read(ours, 4096)}

    def start(self, call):
        process = subprocess.Popen(**call, stdin=subprocess.DEVNULL)
        self.running.append(process)
        self.callback(lambda: process in self.running and end(process))
        if "import" in call["args"]:  # It prints nothing until a problem comes.
            self.address = ("127.0.0.1", int(self.variables["port"]))
            while process.poll() is None and not is_listening(self.address[1]):
                time.sleep(0.02)
            return {"status": process.poll()}
        if not select.select([process.stdout], [], [], PATIENCE)[0]:
            raise TimeoutError("it has printed nothing")
        said = json.loads(process.stdout.readline())
        if "token" in said:
            self.variables.update(owner=said["token"], port=str(said["port"]))
            host = urlsplit(said["url"]).hostname
            self.address = (host if host.startswith("127.") else "127.0.0.1", said["port"])
        return {"json": said}

    def send(self, method, path, body, headers):
        connection = http.client.HTTPConnection(*self.address, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response, response.read()

    def identity(self, who, path):
        """A script sends its token, and a browser the cookie that it got by signing in."""
        if who == "nobody":
            return {}
        if path.startswith("/api"):
            return {"Authorization": "Bearer " + self.variables[who]}
        response, _ = self.send("POST", "/sign-in", *self.encoded([f"token={self.variables[who]}"]))
        return {"Cookie": response.getheader("Set-Cookie", "").partition(";")[0],
                "Origin": "http://%s:%d" % self.address}

    def encoded(self, items):
        """A request's body and headers."""
        if items and items[0].startswith("{"):
            return items[0].encode(), {"Content-Type": "application/json"}
        parsed = [re.fullmatch(r"([\w-]+)([:=@])(.*)", it).groups() for it in items]
        headers = {name: value for name, sign, value in parsed if sign == ":"}
        fields = [it for it in parsed if it[1] != ":"]
        if not fields:
            return None, headers
        if all(sign == "=" for _, sign, _ in fields):
            return (urlencode([(name, value) for name, _, value in fields]),
                    headers | {"Content-Type": "application/x-www-form-urlencoded"})
        body = ""
        for name, sign, value in fields:
            body += f'--part\r\nContent-Disposition: form-data; name="{name}"'
            body += (f'; filename="{value}"\r\n\r\n{self.read(value)["text"]}\r\n' if sign == "@"
                     else f"\r\n\r\n{value}\r\n")
        return ((body + "--part--\r\n").encode(),
                headers | {"Content-Type": "multipart/form-data; boundary=part"})

    def request(self, who, method, target, *items):
        path = urlsplit(target).path
        body, headers = self.encoded(items)
        response, data = self.send(method, target, body, self.identity(who, path) | headers)
        answer = {"status": response.status}
        answer.update({it: response.getheader(it) for it in HEADERS if response.getheader(it)})
        if cookie := response.getheader("Set-Cookie"):
            answer["cookie"] = {"value": cookie.partition(";")[0].partition("=")[2],
                                "secure": "; Secure" in cookie}
            # A cookie that signs its browser in stands for the token that it was given for.
            token = re.search(r"token=(\w+)", " ".join([target, *items]))
            if token and self.send("GET", "/", None, {"Cookie": cookie})[0].status == 200:
                answer["cookie"]["value"] = token[1]
        if not data:
            return answer
        answer["type"] = kind = response.getheader("Content-Type", "").partition(";")[0]
        if path == "/api/openapi.json" and response.status == 200:
            answer["paths"] = {name: dict.fromkeys(methods, True)
                               for name, methods in json.loads(data)["paths"].items()}
        elif kind == "application/json":
            answer["json"] = json.loads(data)
        elif kind == "application/x-ndjson":
            answer["events"] = [json.loads(it) for it in data.splitlines()]
        elif kind == "text/csv":
            answer["csv"] = table_of(data)
        elif kind == "text/html":
            answer.update(page_of(text_of(data), path))
        elif not path.startswith("/static/") and not zipfile.is_zipfile(io.BytesIO(data)):
            answer["text"] = text_of(data)
        return answer
