"""Opens the site's port, and says where it can be reached."""

import errno
import socket
from ipaddress import ip_address
from typing import Any

import ifaddr
from django.conf import settings
from waitress.server import create_server

from cards.errors import BadInput
from ruin_site.wsgi import application

THREADS = 16
EVERY_ADDRESS = ("0.0.0.0", "::")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OverflowError, TypeError, UnicodeError) as error:
        raise BadInput(f"Can't serve on {host}, port {port}: {error}") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is already in use: Ruin may be running already. "
                f"Stop what is using it, or add --port {port + 1}."
            ) from error
        if error.errno == errno.EACCES:
            raise BadInput(f"You aren't allowed to use port {port}. Try --port 8000.") from error
        raise BadInput(
            f"{host} isn't an address of this computer. --host 0.0.0.0 serves on all of them."
        ) from error


def addresses(listener: socket.socket) -> list[str]:
    """The site's addresses, the one for this computer first."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if host in EVERY_ADDRESS:
        hosts = ["127.0.0.1", *_network_hosts()] if host == "0.0.0.0" else ["::1"]
    served = [
        f"http://[{each}]:{port}" if ":" in each else f"http://{each}:{port}" for each in hosts
    ]
    return [settings.PUBLIC_URL] if settings.PUBLIC_URL else served


def _network_hosts() -> list[str]:
    hosts = (
        str(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4
    )
    return [host for host in hosts if not host.startswith(("127.", "169.254."))]


def server_on(listener: socket.socket) -> Any:
    host = listener.getsockname()[0]
    proxy: dict[str, Any] = {}
    if settings.PUBLIC_URL:
        proxy = {"trusted_proxy": "*", "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    elif ip_address(host).is_loopback:
        settings.ALLOWED_HOSTS.append(host)
    else:
        # A computer's names on a home network can't be known in advance. Allowing any is safe,
        # because the site mails no links, so a false Host header misleads only its sender.
        settings.ALLOWED_HOSTS.append("*")
    return create_server(
        application,
        sockets=[listener],
        threads=THREADS,
        max_request_body_size=settings.MAX_REQUEST_BYTES,
        ident="Ruin",
        **proxy,
    )
