//! Which addresses a webhook may be sent to, so that a club cannot use the service to reach its operator's network.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, LazyLock};

use ipnet::IpNet;
use ureq::http::Uri;

use crate::service::{Error, Result, input};

const MAX_URL: usize = 2000;

/// The networks that are not public: IANA's special-purpose addresses, multicast, and all of IPv6 outside 2000::/3.
const NOT_PUBLIC: &str = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
    192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3
    ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";

/// Parses an address, or a network such as `10.0.0.0/8`.
pub fn network(text: &str) -> std::result::Result<IpNet, &'static str> {
    let network = text.trim().parse().ok().or_else(|| text.trim().parse::<IpAddr>().ok().map(IpNet::from));
    network.ok_or("expected an address, or a network such as 10.0.0.0/8")
}

/// Public addresses, and the networks that the operator allows besides.
#[derive(Clone, Debug, Default)]
pub struct AllowedNetworks(pub Arc<[IpNet]>);

impl AllowedNetworks {
    pub(super) fn includes(&self, address: IpAddr) -> bool {
        static NETWORKS: LazyLock<Vec<IpNet>> =
            LazyLock::new(|| NOT_PUBLIC.split_whitespace().flat_map(network).collect());
        let address = match address.to_canonical() {
            // NAT64 leads to the IPv4 address in the last four bytes.
            IpAddr::V6(v6) if v6.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
                Ipv4Addr::from(v6.to_bits() as u32).into()
            }
            other => other,
        };
        let is_in = |networks: &[IpNet]| networks.iter().any(|network| network.contains(&address));
        is_in(&self.0) || !is_in(&NETWORKS)
    }

    /// Checks a URL as far as that needs no lookup. The sender checks each address that it connects to.
    pub(super) fn checked_url(&self, text: &str) -> Result<String> {
        let url = input::line(text, "/url", MAX_URL)?;
        let uri = url.parse::<Uri>().ok().filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
        let authority =
            uri.as_ref().and_then(Uri::authority).filter(|it| !it.host().is_empty() && !it.as_str().contains('@'));
        let host = authority.ok_or_else(|| Error::invalid("/url", say!("webhook-url-form")))?.host().to_lowercase();
        let host = host.trim_matches(['[', ']', '.']);
        let address =
            if host.rsplit('.').next() == Some("localhost") { Ok(Ipv4Addr::LOCALHOST.into()) } else { host.parse() };
        match address {
            Ok(address) if !self.includes(address) => Err(Error::invalid("/url", say!("webhook-url-private"))),
            _ => Ok(url),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_public_addresses_are_reached() {
        assert!(NOT_PUBLIC.split_whitespace().all(|text| network(text).is_ok()));
        let private = "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.1.1 172.31.255.255 192.168.0.1 224.0.0.1 \
                       255.255.255.255 :: ::1 ::ffff:10.0.0.1 64:ff9b::7f00:1 2002:a00:1:: fd00::1 fe80::1 ff02::1";
        let public = "100.128.0.1 172.32.0.1 223.255.255.255 2a00::1 ::ffff:172.32.0.1 64:ff9b::ac20:1";
        for (addresses, reached) in [(private, false), (public, true)] {
            for address in addresses.split(' ') {
                assert_eq!(AllowedNetworks::default().includes(address.parse().unwrap()), reached, "{address}");
            }
        }
    }

    #[test]
    fn the_operator_opens_only_the_networks_named() {
        let networks = AllowedNetworks([network("10.0.0.0/24").unwrap()].into());
        assert!(
            networks.checked_url("http://10.0.0.7:8000/in?x=1").is_ok()
                && networks.checked_url("https://a.example").is_ok()
        );
        for url in
            ["http://10.0.1.7", "http://[::1]/", "http://a.LOCALHOST./", "ftp://a.example", "http://u@a.example", "/in"]
        {
            assert!(networks.checked_url(url).is_err(), "{url}");
        }
    }
}
