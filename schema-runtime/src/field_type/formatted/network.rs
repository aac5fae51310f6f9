//! Addresses.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, SocketAddrV6};

use crate::table::format::{Family, Syntax};

/// Parts of patterns, as macros since `concat!` takes no constants.
macro_rules! v4 {
    () => {
        r"((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
    };
}

macro_rules! port {
    () => {
        ":0*([0-5]?[0-9]{1,4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])"
    };
}

macro_rules! v6 {
    () => {
        concat!("([0-9A-Fa-f]{0,4}:){2,8}([0-9A-Fa-f]{0,4}|", v4!(), ")")
    };
}

formatted!(type IpAddr, "IpAddr", Syntax::new("an IP address", &["192.0.2.1", "2001:DB8:0:0:0:0:0:1"])
    .pattern(concat!("^(", v4!(), "|", v6!(), ")$"))
    .family(Family::Ipv6)
    .zero("0.0.0.0"));

formatted!(type Ipv4Addr, "Ipv4Addr", Syntax::new("an IPv4 address", &["192.0.2.1", "255.255.255.255"])
    .pattern(concat!("^", v4!(), "$"))
    .zero("0.0.0.0"));

formatted!(type Ipv6Addr, "Ipv6Addr", Syntax::new("an IPv6 address", &["2001:db8::1", "0:0:0:0:0:0:0:1"])
    .pattern(concat!("^", v6!(), "$"))
    .family(Family::Ipv6)
    .zero("::")
    .zeros("^[0:.]+$"));

formatted!(
    type SocketAddr, "SocketAddr",
    Syntax::new("an IP address and a port", &["192.0.2.1:443", "[2001:DB8::0:1]:80"])
        .pattern(concat!("^(", v4!(), r"|\[", v6!(), r"(%[0-9]+)?\])", port!(), "$"))
        .family(Family::Ipv6)
        .zero("0.0.0.0:0")
        .zeros("^[0.]+:0+$"),
    parse: |text| text.parse().ok(),
    print: |address| match address {
        SocketAddr::V4(address) => address.print(),
        SocketAddr::V6(address) => address.print(),
    },
);

formatted!(type SocketAddrV4, "SocketAddrV4", Syntax::new("an IPv4 address and a port", &["192.0.2.1:443", "10.0.0.1:080"])
    .pattern(concat!("^", v4!(), port!(), "$"))
    .zero("0.0.0.0:0")
    .zeros("^[0.]+:0+$"));

formatted!(
    type SocketAddrV6, "SocketAddrV6",
    Syntax::new("an IPv6 address and a port", &["[2001:db8::1]:443", "[FE80::1%2]:80"])
        .pattern(concat!(r"^\[", v6!(), r"(%[0-9]+)?\]", port!(), "$"))
        .family(Family::Ipv6)
        .zero("[::]:0")
        .zeros("^[^1-9A-Fa-f]+$"),
    parse: |text| text.parse().ok(),
    print: |address| match address.flowinfo() {
        0 => Ok(address.to_string()),
        _ => Err("the text of an address has no place for a flow label"),
    },
);

#[cfg(feature = "ipnet")]
formatted!(type ipnet::IpNet, "IpNet", Syntax::new("a network in CIDR notation", &["10.0.0.0/16", "2001:DB8:0::/48"])
    .pattern(concat!("^(", v4!(), "/([0-2]?[0-9]|3[0-2])|", v6!(), "/(0?[0-9]?[0-9]|1[01][0-9]|12[0-8]))$"))
    .family(Family::Ipv6)
    .zero("0.0.0.0/0")
    .zeros("^[0.]+/0+$"));

#[cfg(feature = "ipnet")]
formatted!(type ipnet::Ipv4Net, "Ipv4Net", Syntax::new("an IPv4 network in CIDR notation", &["10.0.0.0/16", "192.0.2.1/32"])
    .pattern(concat!("^", v4!(), "/([0-2]?[0-9]|3[0-2])$"))
    .zero("0.0.0.0/0")
    .zeros("^[0.]+/0+$"));

#[cfg(feature = "ipnet")]
formatted!(type ipnet::Ipv6Net, "Ipv6Net", Syntax::new("an IPv6 network in CIDR notation", &["2001:db8::/48", "FD00:0::/8"])
    .pattern(concat!("^", v6!(), "/(0?[0-9]?[0-9]|1[01][0-9]|12[0-8])$"))
    .family(Family::Ipv6)
    .zero("::/0")
    .zeros("^[0:.]+/0+$"));

// The standard has a parser pass over controls and spaces at the start, and line ends anywhere.
#[cfg(feature = "url")]
formatted!(type url::Url, "Url", Syntax::new("a URL", &["https://example.com/path", "HTTP://Example.com:80", "mailto:a@example.com"])
    .pattern(r"^[\x00-\x20]*[A-Za-z][A-Za-z0-9+.\t\n\r-]*:"));
