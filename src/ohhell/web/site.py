"""How this server presents itself: its title, and the address that links carry."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal

import ifaddr
from starlette.datastructures import URL

# Bridges and tunnels that a phone on the same Wi-Fi cannot reach.
VIRTUAL_ADAPTER = re.compile(
    "^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|tap|wg)|virtual|vpn|tailscale|wireguard|zerotier", re.I
)
# Names that only a home or office network can look up.
HOME_NAME = re.compile(r"[^.]+|.+\.(local|lan|home|home\.arpa|internal|localdomain|fritz\.box)")

Reach = Literal["this-computer", "network", "anyone"]


@dataclass(frozen=True)
class Site:
    title: str = "Oh Hell"
    public_url: str | None = None
    listens_on: str = "127.0.0.1"

    def address(self, opened: URL) -> str:
        """Where friends can reach the server, given where the caller did."""
        if self.public_url:
            return self.public_url
        if is_local(opened.hostname or "") and (reachable := lan_addresses(self.listens_on)):
            opened = opened.replace(hostname=reachable[0])
        return f"{opened.scheme}://{opened.netloc}"

    def reach(self, opened: URL) -> Reach:
        """Who can open the links that this caller shares."""
        host = URL(self.address(opened)).hostname or ""
        if is_local(host):
            return "this-computer"
        try:
            return "anyone" if ip_address(host).is_global else "network"
        except ValueError:
            return "network" if HOME_NAME.fullmatch(host) else "anyone"


def plain_title(typed: str) -> str:
    """The pages add their own exclamation mark."""
    return " ".join(typed.split()).rstrip("!") or Site.title


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def lan_addresses(listens_on: str) -> list[str]:
    """The addresses that other devices can use, the likeliest first."""
    if listens_on not in ("0.0.0.0", "::"):
        return [] if is_local(listens_on) else [f"[{listens_on}]" if ":" in listens_on else listens_on]
    found = [
        (bool(VIRTUAL_ADAPTER.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ip_address(ip.ip).is_link_local
    ]
    return [address for *_, address in sorted(found)]
