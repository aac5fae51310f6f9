//! Checks of network addresses.

use std::net::IpAddr;

pub(super) fn ip(text: &str) -> Result<(), &'static str> {
    match text.parse::<IpAddr>() {
        Ok(_) => Ok(()),
        Err(_) => Err("must be an IPv4 or IPv6 address, such as \"192.0.2.1\""),
    }
}

pub(super) fn cluster_ip(text: &str) -> Result<(), &'static str> {
    match text {
        "None" => Ok(()),
        _ => ip(text).map_err(|_| "must be an IP address, or \"None\" for a headless service"),
    }
}

fn cidr(text: &str) -> Result<(), &'static str> {
    let is_range = text.split_once('/').is_some_and(|(address, prefix)| {
        let bits = match address.parse() {
            Ok(IpAddr::V4(_)) => 32,
            Ok(IpAddr::V6(_)) => 128,
            Err(_) => return false,
        };
        !prefix.starts_with('+') && prefix.parse::<u8>().is_ok_and(|prefix| prefix <= bits)
    });
    is_range
        .then_some(())
        .ok_or("must be an address and a prefix length, such as \"192.0.2.0/24\"")
}

pub(super) fn ips(texts: &[String]) -> Result<(), String> {
    each(texts, ip)
}

pub(super) fn cluster_ips(texts: &[String]) -> Result<(), String> {
    each(texts, cluster_ip)
}

pub(super) fn cidrs(texts: &[String]) -> Result<(), String> {
    each(texts, cidr)
}

fn each(texts: &[String], check: fn(&str) -> Result<(), &'static str>) -> Result<(), String> {
    texts
        .iter()
        .try_for_each(|text| check(text).map_err(|rule| format!("{text:?} {rule}")))
}
