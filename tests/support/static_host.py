"""A plain host for the built site: the standard library's server, under a path prefix."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from support.environment import missing

PREFIX = "/club/reversi/"


def built_site():
    folder = Path(__file__).parents[2] / "build" / "site"
    return folder if folder.is_dir() else missing("needs the static site: run `make site`")


@contextmanager
def hosting(folder):
    """A test can change the host's `folder`, have it drop the requests that it `refuses`, and see what it `served`."""
    host = SimpleNamespace(folder=folder, refuses=lambda path: False, served=[])

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            path = self.path.removeprefix(PREFIX)
            if not host.refuses(path):
                host.served.append(path)
                super().do_GET()

        def translate_path(self, path):
            self.directory = str(host.folder)
            return super().translate_path("/" + path.removeprefix(PREFIX) if path.startswith(PREFIX) else "/outside")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        host.address = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
