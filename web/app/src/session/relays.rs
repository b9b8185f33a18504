//! Which relays a player is offered, and agreeing to them.

use std::rc::Rc;

use reversi_board::{host::Host, text, words::Text};

use super::Session;
use crate::{model::people::PlayerId, platform::browser};

/// Well-known relays that are free to use. They are named, and nothing connects to one until the player agrees.
const PUBLIC: [&str; 4] = ["wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net", "wss://offchain.pub"];

/// The relays that the site names, or else public ones.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub relays: Rc<[String]>,
    /// Nobody vouches for these, so each is tested before it is used.
    pub is_public: bool,
}

impl Offer {
    pub fn of(host: &Host) -> Self {
        let addresses =
            |list: Vec<String>| -> Rc<[_]> { list.iter().filter_map(|relay| browser::relay_address(relay)).collect() };
        match addresses(host.relays()) {
            relays if !relays.is_empty() => Self { relays, is_public: false },
            _ => Self {
                relays: addresses(host.public_relays().unwrap_or(PUBLIC.map(String::from).into())),
                is_public: true,
            },
        }
    }

    pub fn of_site(&self) -> &[String] {
        if self.is_public { &[] } else { &self.relays }
    }

    pub fn has_public(&self, address: &String) -> bool {
        self.is_public && self.relays.contains(address)
    }
}

/// Relays that the player has said yes to, sorted by a test.
pub struct Tested {
    pub working: Vec<String>,
    pub failing: Vec<String>,
}

impl Session {
    /// Tests the public ones among some relays. It is a fault if none of all is left.
    pub async fn test_public(&self, addresses: &[String]) -> Result<Tested, Text> {
        let (public, mut working): (Vec<_>, Vec<_>) =
            addresses.iter().cloned().partition(|address| self.offer.has_public(address));
        let (mut failing, mut faults) = (Vec::new(), None);
        let verdicts = if public.is_empty() { Vec::new() } else { self.nostr().await?.test(&public).await };
        for (address, verdict) in public.into_iter().zip(verdicts) {
            if verdict.is_ok() { &mut working } else { &mut failing }.push(address);
            faults = faults
                .into_iter()
                .chain(verdict.err())
                .reduce(|first, second| text!("relay-faults", first = first, second = second));
        }
        faults.filter(|_| working.is_empty()).map_or(Ok(Tested { working, failing }), Err)
    }

    /// Takes a player online, with the working relays for all their play. The others are listed, and not offered again.
    pub async fn go_online(&self, player: PlayerId, Tested { working, failing }: &Tested) -> Result<(), Text> {
        self.ensure_key(player).await?;
        self.store.change_relays(player, |relays| {
            relays.agree(None, working);
            failing.iter().for_each(|address| relays.not_for_all(address));
        });
        Ok(())
    }
}
