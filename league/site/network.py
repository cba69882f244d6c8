"""This machine's addresses on the networks that it has joined. Reads the list of interfaces, and sends nothing."""

import re
from ipaddress import ip_address

import ifaddr

# Containers, virtual machines and VPNs, which a phone in the same room cannot reach.
VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|tailscale|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)|virtual|vmware|vpn",
    re.IGNORECASE,
)


def network_addresses(version: int) -> list[str]:
    """Give the IPv4 or IPv6 addresses that another device could use, the likeliest first."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        # Some sandboxes hide the list, which is no reason not to serve.
        return []
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            address = ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            if address.version == version and not (address.is_loopback or address.is_link_local):
                found.append((bool(VIRTUAL.search(adapter.nice_name)), not address.is_private, str(address)))
    return [address for *_, address in sorted(found, key=lambda ranked: ranked[:2])]
