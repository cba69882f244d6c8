"""Which addresses this host may send requests to. Organisers choose URLs, and must not reach its own network."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured

Address = IPv4Address | IPv6Address

GLOBAL_UNICAST = IPv6Network("2000::/3")
NAT64 = IPv6Network("64:ff9b::/96")
# Tunnels and reserved blocks, which some versions of Python count as global.
SPECIAL = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")))


@dataclass(frozen=True)
class Destinations:
    public: bool = False
    networks: tuple[IPv4Network | IPv6Network, ...] = ()

    def __bool__(self) -> bool:
        return self.public or bool(self.networks)

    def __contains__(self, address: Address) -> bool:
        address = _unwrapped(address)
        return (self.public and _is_public(address)) or any(address in network for network in self.networks)


def parse_destinations(text: str) -> Destinations:
    """Read MUSTERBOOK_OUTBOUND: `none`, or a list of networks in which `public` stands for the internet."""
    words = text.lower().replace(",", " ").split() or ["public"]
    if words == ["none"]:
        return Destinations()
    try:
        return Destinations("public" in words, tuple(ip_network(word) for word in words if word != "public"))
    except ValueError:
        raise ImproperlyConfigured("MUSTERBOOK_OUTBOUND should be none, or look like public,192.168.1.0/24") from None


def _unwrapped(address: Address) -> Address:
    """Give the IPv4 address that an IPv6 one stands for, if it does."""
    if isinstance(address, IPv6Address) and (address.ipv4_mapped or address in NAT64):
        return IPv4Address(address.packed[-4:])
    return address


def _is_public(address: Address) -> bool:
    if address.is_multicast or any(address in network for network in SPECIAL):
        return False
    return address.is_global and (address.version == 4 or address in GLOBAL_UNICAST)
