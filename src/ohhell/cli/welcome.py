"""What the host reads when the server starts."""

import sys

import segno
from sqlalchemy import URL

from ohhell.web.site import Site, lan_addresses


def local_address(site: Site, port: int) -> str:
    host = "localhost" if site.listens_on in ("0.0.0.0", "::") else site.listens_on
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_addresses(site: Site, port: int) -> list[str]:
    """Where other people's phones reach the server, the likeliest first."""
    return (
        [site.public_url]
        if site.public_url
        else [f"http://{host}:{port}" for host in lan_addresses(site.listens_on)]
    )


def print_qr_code(link: str) -> None:
    # Its block characters cannot be written to a log file in every encoding.
    compact = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(link).terminal(compact=compact, border=2)


def welcome(site: Site, port: int, database: URL) -> None:
    shared = shared_addresses(site, port)
    kept_in = (
        database.database if database.get_backend_name() == "sqlite" else f"PostgreSQL ({database.database})"
    )
    print(f"\n{site.title} is ready.\n\n  On this computer:  {local_address(site, port)}")
    for address in shared:
        print(f"  On a phone:        {address}")
    if shared:
        print()
        print_qr_code(shared[0])
    print(f"\nGames are kept in {kept_in}. Press Ctrl+C to stop.", flush=True)
