//! The addresses of this server, and which requests are meant for it.

use axum::http::{Uri, uri::Authority};
use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

/// A scheme and a host, as a browser writes them in `Origin`.
#[derive(Clone)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "expected http:// or https:// and a host, with no path";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| FORM)?;
        let (Some(scheme @ ("http" | "https")), Some(host), "/" | "", None) =
            (uri.scheme_str(), uri.host(), uri.path(), uri.query())
        else {
            return Err(FORM);
        };
        // `Uri` takes any text for a port, and a user's name before the host.
        let after_host =
            uri.authority().and_then(|all| all.as_str().strip_prefix(host)).ok_or(FORM)?;
        if !after_host.is_empty() && uri.port_u16().is_none_or(|port| port == 0) {
            return Err("expected a port from 1 to 65535");
        }
        let usual_port = if scheme == "https" { 443 } else { 80 };
        let port = uri.port_u16().filter(|&port| port != usual_port);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self { origin: format!("{scheme}://{host}{port}"), host: host.into() })
    }
}

pub struct Site {
    own_url: String,
    public: Option<PublicUrl>,
    /// Where other machines reach it, the likeliest first.
    shared: Vec<String>,
}

impl Site {
    pub fn new(bound: SocketAddr, public: Option<PublicUrl>) -> Self {
        let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, bound.port()));
        let (own, outside) = match bound.ip() {
            ip if ip.is_loopback() => (ip, Vec::new()),
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => {
                (Ipv4Addr::LOCALHOST.into(), network_addresses(bound))
            }
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => {
                (Ipv6Addr::LOCALHOST.into(), network_addresses(bound))
            }
            ip => (ip, vec![ip]),
        };
        let shared = match &public {
            Some(public) => vec![format!("{}/", public.origin)],
            None => outside.into_iter().map(url).collect(),
        };
        Self { own_url: url(own), public, shared }
    }

    /// The address for a browser on this machine.
    pub fn own_url(&self) -> &str {
        &self.own_url
    }

    /// The address for a browser on another, if there is one.
    pub fn shared_url(&self) -> Option<&str> {
        self.shared.first().map(String::as_str)
    }

    pub fn greeting(&self) -> String {
        let sharing = match &self.shared[..] {
            [] => "Only this machine can reach it. To let others in: --listen 0.0.0.0:8437".into(),
            shared => format!("The address to share: {}", shared.join(" or ")),
        };
        format!("{}\n{sharing}\nCtrl-C stops it, and loses no game.\n", self.own_url)
    }

    /// Another site can point a name of its own at this server, but not a number or `localhost`.
    pub fn is_own_host(&self, host: &str) -> bool {
        let Ok(authority) = host.to_ascii_lowercase().parse::<Authority>() else { return false };
        let name = authority.host();
        let is_known = name == "localhost"
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.public.as_ref().is_some_and(|public| public.host == name);
        is_known && !host.contains('@')
    }

    /// Whether the page that sent a request to `host` is ours.
    pub fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        let is_public = |public: &PublicUrl| public.origin.eq_ignore_ascii_case(origin);
        origin.strip_prefix("http://").is_some_and(|rest| rest.eq_ignore_ascii_case(host))
            || self.public.as_ref().is_some_and(is_public)
    }
}

/// This machine's, of the same kind as `bound`.
fn network_addresses(bound: SocketAddr) -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|it| !it.is_loopback() && !it.is_link_local() && it.is_oper_up());
    let mut addresses =
        Vec::from_iter(usable.map(|it| it.ip()).filter(|ip| ip.is_ipv4() == bound.is_ipv4()));
    // Home networks use 192.168, while containers and tunnels mostly take 172 and 10.
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) => (ip.octets()[0] != 192, ip.octets()[0] == 172),
        IpAddr::V6(_) => (true, true),
    });
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(bound: &str, public: Option<&str>) -> Site {
        Site::new(bound.parse().unwrap(), public.map(|url| url.parse().unwrap()))
    }

    #[test]
    fn the_address_to_share_is_never_this_machines_own() {
        assert_eq!(site("127.0.0.1:81", None).shared_url(), None);
        assert_eq!(site("192.168.1.5:81", None).shared_url(), Some("http://192.168.1.5:81/"));
        let behind_a_proxy = site("127.0.0.1:81", Some("HTTPS://Ships.example:443/"));
        assert_eq!(behind_a_proxy.shared_url(), Some("https://ships.example/"));
        let everywhere = site("0.0.0.0:81", None);
        assert_eq!(everywhere.greeting().lines().next(), Some("http://127.0.0.1:81/"));
        assert!(
            everywhere.shared.iter().all(|url| !url.contains("//127.") && !url.contains("//0."))
        );
    }

    #[test]
    fn a_public_url_has_a_scheme_a_real_port_and_no_path() {
        for url in [
            "ships.example",
            "ftp://ships.example",
            "https://ships.example/game",
            "",
            "http://me@ships.example",
            "http://ships.example:99999",
            "http://ships.example:80a",
            "http://ships.example:",
            "http://ships.example:0",
        ] {
            assert!(url.parse::<PublicUrl>().is_err(), "{url}");
        }
    }
}
