"""What the console says once the server is ready."""

import io
import sys

import click
import segno
from flask import Flask

from blueprints.addresses import EVERY_INTERFACE, is_loopback, network_addresses, reachable_host
from blueprints.setup import setup_token
from installation import COMMAND
from installation.environment import proxies


def print_welcome(app: Flask, listening_on: tuple[str, int] | str) -> None:
    if isinstance(listening_on, str):  # a Unix socket, whose public address only the proxy knows
        base, lines = "", [f"Housecup is listening on {listening_on}"]
    else:
        host, port = listening_on[:2]
        base = f"http://{reachable_host(host)}:{port}"
        lines = [f"Housecup is running at {base}"]
        if proxies():
            lines.append("That is for the proxy. In a browser, use the proxy's address instead.")
        elif is_loopback(host):
            lines.append(f"Only this computer can reach it. For a class: {COMMAND} serve --lan")
        elif host in EVERY_INTERFACE and not network_addresses():
            lines.append("This computer is on no network. Connect it, then start again.")
        elif app.config.get("SHOWS_QR"):
            lines += ["", *_qr_code(base), "", "Pupils scan the code, or type the address."]
            if others := network_addresses()[1:] if host in EVERY_INTERFACE else []:
                addresses = " or ".join(f"http://{other}:{port}" for other in others)
                lines.append(f"If they are on another of this computer's networks: {addresses}")
            lines.append(f"If it does not open, let port {port} through this computer's firewall.")
    with app.app_context():
        if token := setup_token():
            lines += ["", "Set up your school with this one-time link, and keep it from pupils:"]
            lines.append(f"  {base}/setup/{token}")
    click.echo("\n".join(["", *lines, ""]))


def _qr_code(address: str) -> list[str]:
    drawing = io.StringIO()
    segno.make(address, micro=False).terminal(drawing, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return ["This console cannot draw a QR code. Each room's desk shows one."]
    # The blocks are its light squares, so a pale console would show it in negative.
    rows = drawing.getvalue().splitlines()
    return ["  " + click.style(row, fg="bright_white", bg="black") for row in rows]
