"""What gunicorn serves: `gunicorn wsgi:app`."""

from gevent import monkey

monkey.patch_all()  # before anything imports sockets or threads

import sys  # noqa: E402

from gunicorn.arbiter import Arbiter  # noqa: E402

from app import create_app  # noqa: E402
from installation.environment import StartupError  # noqa: E402

try:
    app = create_app()
except StartupError as error:
    print(f"Error: {error}", file=sys.stderr)
    sys.exit(Arbiter.WORKER_BOOT_ERROR)  # with any other code gunicorn would try again for ever
