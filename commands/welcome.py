"""What the console says once the server is ready."""

from flask import Flask

from blueprints.addresses import is_loopback, reachable_host
from blueprints.setup import setup_token


def print_welcome(app: Flask, listening_on: tuple[str, int] | str) -> None:
    lines = []
    if isinstance(listening_on, str):  # a Unix socket, whose public address only the proxy knows
        base = ""
        lines.append(f"Housecup is listening on {listening_on}")
    else:
        host, port = listening_on[:2]
        base = f"http://{reachable_host(host)}:{port}"
        lines.append(f"Housecup is running at {base}")
        if is_loopback(host):
            lines.append("Only this computer can reach it. For a class: serve --host 0.0.0.0")
    with app.app_context():
        if token := setup_token():
            lines += ["", "Set up your school with this one-time link:", f"  {base}/setup/{token}"]
    print("\n".join(["", *lines, ""]), flush=True)
