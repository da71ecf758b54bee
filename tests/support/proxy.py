"""A loopback proxy to a test's own PostgreSQL, whose connections can go silent as they do when a network drops them."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        proxy, era = self.server, self.server.era
        with socket.socket(socket.AF_UNIX) as far, suppress(OSError):
            far.connect(proxy.target)
            other = {far: self.request, self.request: far}
            while data := (source := select(list(other), [], [])[0][0]).recv(65536):
                if era == proxy.era and not proxy.is_silent:
                    other[source].sendall(data)


class _Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    era, is_silent = 0, False

    def silence(self):
        """Neither the connections that are open nor new ones carry anything."""
        self.is_silent = True

    def mend(self):
        """New connections work. The old ones stay open and silent."""
        self.era, self.is_silent = self.era + 1, False


@contextmanager
def proxied(address):
    """Takes what `postgres` yields, and yields the address through the proxy, and the proxy."""
    with _Proxy(("127.0.0.1", 0), _Relay) as proxy:
        proxy.target = f"{address.partition('host=')[2]}/.s.PGSQL.5432"
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"postgresql://lilyflip@127.0.0.1:{proxy.server_address[1]}/postgres", proxy
        finally:
            proxy.shutdown()
