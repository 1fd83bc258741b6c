"""`housecup serve`."""

import socket
from typing import Any

import click
from gunicorn.app.base import Application

from installation import SOURCE


@click.command()
@click.option("--host", default="127.0.0.1", help="0.0.0.0 lets the school's network in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="8000 by default.")
@click.option("--workers", type=click.IntRange(min=1), default=1, help="1 by default.")
def serve(host: str, port: int, workers: int) -> None:
    """Serve the games."""
    _check_address(host, port)
    address = f"[{host}]" if ":" in host else host
    _Gunicorn({"bind": f"{address}:{port}", "workers": workers}).run()


def _check_address(host: str, port: int) -> None:
    """gunicorn would try for five seconds, then log several lines."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise click.ClickException(
            f"Cannot serve on {host} port {port}: {cause}. Choose another with --host or --port."
        ) from None


class _Gunicorn(Application):  # type: ignore[misc]
    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        self.load_config_from_file(str(SOURCE / "gunicorn.conf.py"))
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from wsgi import app

        return app
