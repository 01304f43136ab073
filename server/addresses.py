"""The address that the room should type."""

from ipaddress import ip_address

import ifaddr

VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "tailscale")


def is_private(address: str) -> bool:
    """Whether it is this computer or a local network, and not the internet.

    >>> [is_private(each) for each in ("127.0.0.1", "192.168.1.7", "100.64.0.9", "fe80::1%en0")]
    [True, True, True, True]
    >>> [is_private(each) for each in ("93.184.216.34", "::ffff:93.184.216.34")]
    [False, False]
    """
    parsed = ip_address(address)
    return not (getattr(parsed, "ipv4_mapped", None) or parsed).is_global


def is_loopback(host: str) -> bool:
    """
    >>> [is_loopback(each) for each in ("127.0.0.1", "::1", "localhost", "0.0.0.0", "example.edu")]
    [True, True, True, False, False]
    """
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def reachable_at(host: str) -> list[str]:
    """Where to find a server that listens on `host`, the likeliest first."""
    if host not in ("0.0.0.0", "::"):
        return [host]
    adapters = sorted(ifaddr.get_adapters(), key=lambda each: each.name.startswith(VIRTUAL))
    found = (ip_address(each.ip) for a in adapters for each in a.ips if isinstance(each.ip, str))
    outward = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    return outward or ["127.0.0.1"]


def web_address(host: str, port: int, secure: bool) -> str:
    """
    >>> web_address("10.0.0.2", 8000, False), web_address("::1", 443, True)
    ('http://10.0.0.2:8000', 'https://[::1]')
    """
    scheme, usual_port = ("https", 443) if secure else ("http", 80)
    place = f"[{host}]" if ":" in host else host
    return f"{scheme}://{place}" if port == usual_port else f"{scheme}://{place}:{port}"


def ssh_command(host: str, port: int) -> str:
    return f"ssh NAME@{host}" if port == 22 else f"ssh -p {port} NAME@{host}"
