"""Asking a site politely: one request at a time, under foible's name, waiting when told to."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version

import httpx

from foible.errors import FoibleError
from foible.games.tally import Tally

ATTEMPTS = 3
SECONDS_AFTER_429, SECONDS_AFTER_FAULT, LONGEST_WAIT = 60.0, 1.0, 600.0
PATIENCE_SECONDS = 60.0


class SiteError(FoibleError):
    """The site cannot be had just now, so games fetched earlier will have to do."""


class BrokenStream(SiteError):
    """It answered, and then stopped."""


class NotFound(FoibleError):
    pass


class Site:
    def __init__(self, name: str, variable: str, address: str, tally: Tally, token: str | None = None) -> None:
        """`variable` can replace the address."""
        self.name, self.tally, self._variable = name, tally, variable
        self.address = (os.environ.get(variable, "").strip() or address).rstrip("/")
        self._headers = {"User-Agent": f"foible/{version('foible')} (a tool that studies chess mistakes)"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"

    @contextmanager
    def get(
        self, path: str, params: Mapping[str, str | int] | None = None, headers: Mapping[str, str] | None = None
    ) -> Iterator[httpx.Response]:
        """A good response whose body is still to be read. Messages never quote a request: it may hold a token."""
        answered = False
        try:
            with httpx.Client(headers=self._headers, follow_redirects=True, timeout=PATIENCE_SECONDS) as client:
                for attempt in range(1, ATTEMPTS + 1):
                    with client.stream("GET", self.address + path, params=params, headers=headers) as response:
                        if answered := response.is_success:
                            if "html" in response.headers.get("Content-Type", ""):
                                raise SiteError(f"{self.name} sent a web page in place of games.")
                            yield response
                            return
                    time.sleep(self._seconds_to_wait(response, last=attempt == ATTEMPTS))
        except (httpx.InvalidURL, httpx.UnsupportedProtocol):
            raise FoibleError(
                f"{self._variable} should be a scheme and a host, such as http://localhost:8000."
            ) from None
        except httpx.HTTPError as error:
            if answered or isinstance(error, httpx.RemoteProtocolError | httpx.ReadError):
                raise BrokenStream(f"The connection to {self.name} keeps breaking.") from None
            raise SiteError(f"{self.name} cannot be reached ({type(error).__name__}). Check the connection.") from None

    def _seconds_to_wait(self, response: httpx.Response, *, last: bool) -> float:
        status = response.status_code
        if status in (404, 410):
            raise NotFound
        if status == 401 and "Authorization" in self._headers:
            raise FoibleError(f"{self.name} refused the token. Correct LICHESS_TOKEN, or unset it.")
        if last or not (status == 429 or response.is_server_error):
            raise SiteError(f"{self.name} answered {status} {httpx.codes.get_reason_phrase(status)}. Try again later.")
        if status != 429:
            return SECONDS_AFTER_FAULT
        asked = response.headers.get("Retry-After", "")
        seconds = min(max(float(asked) if asked.isdecimal() else 0, SECONDS_AFTER_429), LONGEST_WAIT)
        self.tally.say(f"{self.name} asks for a pause. Waiting {seconds:.0f} seconds.")
        return seconds
