import logging
import signal
import sys
from typing import Annotated

import typer

from gridmill.model.errors import InputError
from gridmill_cli.render.console import say


def command(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[
        str,
        typer.Option(help="The address to listen on. There is no login: mind who can reach it."),
    ] = "127.0.0.1",
) -> None:
    """Serve the dashboard, /metrics and /healthz."""
    from waitress.server import create_server

    from gridmill_config.settings import load_price
    from gridmill_db.database import connect
    from gridmill_monitoring.app import create_app

    price = load_price()
    app = create_app(connect(), price)
    try:
        server = create_server(app, host=host, port=port)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "no such address"
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None
    # A name may stand for several addresses, each with its own socket.
    addresses = getattr(server, "effective_listen", None) or [
        (server.effective_host, server.effective_port)  # type: ignore[union-attr]
    ]
    for address, number in addresses:
        say(f"serving on http://{f'[{address}]' if ':' in address else address}:{number}/")
    # A browser's burst of requests is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    server.run()
