"""A plain host for the built site: the standard library's server, under a path prefix."""

import gzip
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from support.environment import missing

PREFIX = "/club/reversi/"


def built_site():
    folder = Path(__file__).parents[2] / "build" / "site"
    return folder if folder.is_dir() else missing("needs the static site: run `make site`")


def built_contents():
    parts = {}
    for file in sorted((built_site() / "downloads").iterdir(), key=lambda file: int(file.stem.split("-")[-1])):
        parts.setdefault(file.name.rsplit("-", 2)[0], []).append(file.read_bytes())
    return {role: gzip.decompress(b"".join(pieces)) for role, pieces in parts.items()}


def nothing(path):
    return False


def everything(path):
    return True


def once(matches):
    """Holds for the first path that matches, and never again."""
    unspent = [True]
    return lambda path: matches(path) and unspent and unspent.pop()


@contextmanager
def hosting(folder):
    """A test can change the host's `folder`, and see what it `served`.

    The host drops the requests that it `refuses`, never answers those on which it `hangs`, and sends half of what it
    `cuts`.
    """
    host = SimpleNamespace(folder=folder, refuses=nothing, hangs=nothing, cuts=nothing, served=[])
    closing = threading.Event()

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            path = self.path.removeprefix(PREFIX)
            self.is_cut = host.cuts(path)
            if host.hangs(path):
                closing.wait()
            elif not host.refuses(path):
                host.served += [] if self.is_cut else [path]
                with suppress(ConnectionError):
                    super().do_GET()

        def copyfile(self, source, outputfile):
            content = source.read()
            outputfile.write(content[: len(content) // 2] if self.is_cut else content)

        def translate_path(self, path):
            self.directory = str(host.folder)
            if f"{path}/" == PREFIX:
                return self.directory
            return super().translate_path("/" + path.removeprefix(PREFIX) if path.startswith(PREFIX) else "/outside")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket.listen(128)
        host.address = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            closing.set()
            server.shutdown()
