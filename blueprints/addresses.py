"""The address that other computers can reach this one by."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
import segno
from flask import request
from markupsafe import Markup

EVERY_INTERFACE = ("0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def reachable_host(listening_on: str) -> str:
    """For a server on every interface, the first of them that is on a network."""
    if listening_on not in EVERY_INTERFACE:
        return f"[{listening_on}]" if ":" in listening_on else listening_on
    return next(iter(network_addresses()), "127.0.0.1")


def network_addresses() -> list[str]:
    """From this computer's interfaces, and only IPv4, which a child can type."""
    own = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    addresses = (ip_address(each) for each in own if isinstance(each, str))
    return [str(each) for each in addresses if not each.is_loopback and not each.is_link_local]


def address_for_pupils() -> str:
    """The teacher may be at "localhost", which would send each pupil to their own Chromebook."""
    here = urlsplit(request.host_url)
    listening_on = request.environ.get("SERVER_NAME", "")
    if is_loopback(here.hostname or "") and listening_on in EVERY_INTERFACE:
        return f"http://{reachable_host(listening_on)}:{request.environ['SERVER_PORT']}"
    return request.host_url.rstrip("/")


def qr_svg(link: str) -> Markup:
    svg = segno.make(link, micro=False).svg_inline(omitsize=True, border=2, light="#fff")
    return Markup(svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1))


def is_unreachable(address: str) -> bool:
    return is_loopback(urlsplit(address).hostname or "")
