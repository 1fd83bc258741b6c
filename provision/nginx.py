"""nginx, for the test of deploy/nginx.conf. The test starts its own."""

import os
import shutil

from provision import apt_install

HOW_TO_GET_IT = "It needs nginx. On Debian: apt install nginx"


def find_nginx() -> str | None:
    """An ordinary user can run it, but does not have its folder on their path."""
    return shutil.which("nginx", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))


def ensure_nginx() -> bool:
    if not find_nginx():
        apt_install("nginx", "nginx")
    return find_nginx() is not None
