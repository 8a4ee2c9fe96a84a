"""Serves the files of the phones' web page. Nothing else is served without the invitation code."""

import html
import ipaddress
import json
import re
import socket
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pig_qt.assets import resource
from pig_qt.languages import spoken
from pig_qt.phones.server.limits import Refusal

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "Pig",
}

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_ICONS = ("pig-qt", "roll", "hold", "crown")

_OWN_NAMES = ("localhost", "pig.test")
"""Host names that nobody can register. `pig.test` lets a local browser act as a phone."""


class File(NamedTuple):
    body: bytes
    type: str
    status: int = 200


class Site:
    def __init__(self, words: Mapping[str, Mapping[str, str]], names: Iterable[str] = ()) -> None:
        """Load the page's files.

        `words` holds the page's texts for each language. `names` are extra host names or addresses
        at which phones may reach the server.
        """
        paths = [*resource("phone").iterdir(), *resource("pig").iterdir()]
        paths += resource("portraits").iterdir()
        paths += [resource(f"icons/{name}.svg") for name in _ICONS]
        self.files = {f"/{p.name}": File(p.read_bytes(), _TYPES[p.suffix]) for p in paths}
        self._sentences = words
        self._words = {
            language: File(json.dumps(texts).encode(), "application/json")
            for language, texts in words.items()
        }
        machine = socket.gethostname().lower()
        self._names = {*_OWN_NAMES, machine, f"{machine}.local", *map(str.lower, names)}

    def file(self, path: str, languages: str) -> File:
        if path == "/words.json":
            return self._words[_chosen(languages)]
        if path in self.files and path != "/page.html":
            return self.files[path]
        # The page reads the code from its address, and asks for it if that is wrong.
        old = html.escape(self.sentence("tooOld", languages)).encode()
        page = self.files["/page.html"].body.replace(b"{tooOld}", old)
        return File(page, "text/html", 200 if re.fullmatch(r"/\w*/?", path) else 404)

    def sentence(self, key: str, languages: str) -> str:
        words = self._sentences[_chosen(languages)]
        return words.get(key, words["failed"])

    def check(self, host: str, origin: str | None) -> None:
        """Raise `Refusal` if the Host or Origin header shows that another website sent the request.

        Unknown host names are refused even if they point to this computer, to stop DNS rebinding.
        """
        found = re.fullmatch(r"(?:\[([\da-f:.]+)]|([\w.-]+))(?::\d{1,5})?", host.lower())
        if not found or not (found[2] in self._names or _is_address(found[1] or found[2])):
            raise Refusal(403, "foreign")
        if origin is not None and origin.lower() != f"http://{host.lower()}":
            raise Refusal(403, "foreign")


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _chosen(accepted: str) -> str:
    """Return the first supported language in an Accept-Language header, or "en" if it has none."""
    wanted = re.findall(r"(?:^|,)\s*([\w-]+)", accepted)
    return next(filter(None, map(spoken, wanted)), "en")
