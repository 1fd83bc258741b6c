"""One visitor, through the documented HTTP interface."""

import re

import requests
from websockets.asyncio.client import connect

from bench.figures import BenchError

PASSWORD = "correct horse"
PATIENCE_SECONDS = 30


class Client:
    def __init__(self, url: str) -> None:
        self._url = url
        self._http = requests.Session()
        self._http.trust_env = False  # a proxy would take the load off loopback

    def get(self, path: str) -> requests.Response:
        return self._request("GET", path, {})

    def post(self, path: str, /, **fields: str | float) -> requests.Response:
        return self._request("POST", path, fields)

    def sign_in(self, username: str) -> "Client":
        token = re.findall(r'name="csrf-token" content="([^"]+)"', self.get("/login").text)[0]
        self._http.headers["X-CSRFToken"] = token
        self.post("/login", username=username, password=PASSWORD)
        return self

    def socket(self, code: str) -> connect:
        return connect(
            f"ws{self._url.removeprefix('http')}/rooms/{code}/ws",
            additional_headers={"Cookie": f"housecup={self._http.cookies['housecup']}"},
            proxy=None,
            max_queue=None,
            open_timeout=PATIENCE_SECONDS,
            close_timeout=1,
        )

    def _request(self, method: str, path: str, data: dict[str, str | float]) -> requests.Response:
        try:
            response = self._http.request(
                method, self._url + path, data=data, timeout=PATIENCE_SECONDS
            )
            response.raise_for_status()  # an error page is cheap, and would flatter the figures
        except requests.RequestException as error:
            raise BenchError(f"{method} {path} failed: {error}") from None
        return response
