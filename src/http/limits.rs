//! Rate limits by address and by key, and a tight one for sign-ups without a key.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::http::header;
use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use quick_cache::sync::Cache;

use crate::service::{Caller, Code, Result, say};

/// How many addresses, and how many keys, are remembered. The least active are forgotten first.
const REMEMBERED: usize = 20_000;

/// The requests allowed in a minute, all of which may come at once. `None` means no limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    key: Option<NonZeroU32>,
    address: Option<NonZeroU32>,
    /// The sign-ups without a key that one address may send in an hour. A hall's Wi-Fi is one address.
    signups: Option<NonZeroU32>,
}

impl Rates {
    pub const DEFAULT: &str = "key=60000,address=120000,signups=40";
}

impl FromStr for Rates {
    type Err = String;

    /// Parses rates such as `key=600,address=off`. A rate that is not named keeps its default.
    fn from_str(text: &str) -> std::result::Result<Rates, String> {
        let wrong = || format!("expected off, or requests a minute such as 600 or {}", Rates::DEFAULT);
        let mut rates = Rates { key: None, address: None, signups: None };
        for part in Rates::DEFAULT.split(',').chain(text.split(',')).map(str::trim) {
            let (name, rate) = part.split_once('=').unwrap_or(("", part));
            let rate = if rate == "off" { None } else { Some(rate.parse().map_err(|_| wrong())?) };
            match name {
                "key" => rates.key = rate,
                "address" => rates.address = rate,
                "signups" => rates.signups = rate,
                "" => rates = Rates { key: rate, address: rate, signups: rate.and(rates.signups) },
                _ => return Err(wrong()),
            }
        }
        Ok(rates)
    }
}

pub(super) struct Limits {
    by_address: Option<Allowances<IpAddr>>,
    by_key: Option<Allowances<Caller>>,
    signups: Option<Allowances<IpAddr>>,
    proxies: Vec<IpNet>,
}

impl Limits {
    pub fn new(rates: Rates, proxies: Vec<IpNet>) -> Limits {
        Limits {
            by_address: rates.address.map(Quota::per_minute).map(Allowances::new),
            by_key: rates.key.map(Quota::per_minute).map(Allowances::new),
            signups: rates.signups.map(Quota::per_hour).map(Allowances::new),
            proxies,
        }
    }

    /// Returns the address by which a request is counted.
    pub fn address_of(&self, http: &HttpRequest) -> Option<IpAddr> {
        http.peer_addr().map(|peer| subscriber(self.client(peer.ip().to_canonical(), http)))
    }

    /// Counts a request against its address's limit. Every request counts, whatever key it shows, or made-up keys would
    /// each bring a new allowance.
    pub fn admit_address(&self, address: Option<IpAddr>) -> Result<()> {
        self.by_address.as_ref().zip(address).map_or(Ok(()), |(it, address)| it.spend(address, "rate-limited"))
    }

    pub fn admit_signup(&self, address: Option<IpAddr>) -> Result<()> {
        self.signups.as_ref().zip(address).map_or(Ok(()), |(it, address)| it.spend(address, "signups-limited"))
    }

    pub fn admit_key(&self, caller: Caller) -> Result<()> {
        match (&self.by_key, caller) {
            (Some(allowances), Caller::Bearer(_)) => allowances.spend(caller, "rate-limited"),
            _ => Ok(()),
        }
    }

    /// Returns the client's address: the nearest hop that is not a trusted proxy. Anything before it in
    /// `X-Forwarded-For` is the client's own claim.
    fn client(&self, peer: IpAddr, http: &HttpRequest) -> IpAddr {
        let trusted = |address: &IpAddr| self.proxies.iter().any(|proxy| proxy.contains(address));
        if !trusted(&peer) {
            return peer;
        }
        let lines = Vec::from_iter(http.headers().get_all(header::X_FORWARDED_FOR));
        let hops = lines.iter().rev().flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        hops.map_while(hop_address).find(|hop| !trusted(hop)).unwrap_or(peer)
    }
}

fn hop_address(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    let address = hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()));
    address.ok().map(|address| address.to_canonical())
}

/// Returns the address that a limit counts by. For IPv6 that is the /64, since one subscriber has all of it to choose
/// from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

struct Allowances<K> {
    quota: Quota,
    limiters: Cache<K, Arc<DefaultDirectRateLimiter>>,
}

impl<K: Copy + Eq + Hash> Allowances<K> {
    fn new(quota: Quota) -> Allowances<K> {
        Allowances { quota, limiters: Cache::new(REMEMBERED) }
    }

    fn spend(&self, who: K, why: &'static str) -> Result<()> {
        let fresh = || Ok::<_, std::convert::Infallible>(Arc::new(RateLimiter::direct(self.quota)));
        let Ok(limiter) = self.limiters.get_or_insert_with(&who, fresh);
        limiter.check().map_err(|refusal| {
            let seconds = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
            Code::RateLimited.because(say!(why, seconds = seconds)).showing("retry_after", &seconds)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_strangers_neither_grows_memory_nor_frees_a_busy_client() {
        let allowances = Allowances::new(Quota::per_minute(NonZeroU32::MIN));
        assert!(allowances.spend(0, "rate-limited").is_ok());
        for stranger in 1..3 * REMEMBERED {
            assert!(allowances.spend(stranger, "rate-limited").is_ok());
            if stranger % 100 == 0 {
                allowances.limiters.peek(&0).expect("the busy client is remembered");
                let _ = allowances.spend(0, "rate-limited");
            }
        }
        assert!(allowances.limiters.len() <= REMEMBERED + 1024);
    }

    #[test]
    fn a_rate_that_is_not_named_keeps_its_default() {
        let rates = |rates: [u32; 3]| {
            let [key, address, signups] = rates.map(NonZeroU32::new);
            Ok(Rates { key, address, signups })
        };
        assert_eq!("key=5".parse(), rates([5, 120_000, 40]));
        assert_eq!("address=off,signups=3".parse(), rates([60_000, 0, 3]));
        assert_eq!("7".parse(), rates([7, 7, 40]));
        assert_eq!("off".parse(), rates([0, 0, 0]));
        assert!(["0", "keys=5", "", "-1"].iter().all(|text| text.parse::<Rates>().is_err()));
    }
}
