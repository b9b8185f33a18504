//! The relays that one player has agreed to, and what for. The serialised names are part of the stored format.

use std::collections::BTreeMap;

use reversi_board::game::GameId;
use serde::{Deserialize, Serialize};

use super::PlayerId;

/// For so many seconds after a contact of before was first heard, they may yet turn up on another inherited relay.
const SORTING_OUT: u64 = 30 * 86_400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Relays {
    /// Whether to connect at all.
    pub online: bool,
    /// Agreed to for all the player's play. Only these go into an invitation.
    pub for_all: Vec<String>,
    /// Agreed to for one contact, by joining their invitation.
    pub for_contact: BTreeMap<PlayerId, Vec<String>>,
    /// Listed in the settings, and not connected to.
    pub unused: Vec<String>,
    pub inherited: Inherited,
}

/// What version 3 agreed to for the whole device, without noting who had brought which relay. It serves only the
/// dealings that the player had by then, and each contact only until they have been heard on some relay.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inherited {
    pub relays: Vec<String>,
    /// With when each was first heard since.
    pub contacts: BTreeMap<PlayerId, Option<u64>>,
    /// The ids of invitation links that were open.
    pub invitations: Vec<String>,
    /// Relays that the player was connected to, and that may be the site's.
    pub site: Vec<String>,
}

fn add<'a>(list: &mut Vec<String>, addresses: impl IntoIterator<Item = &'a String>) {
    for address in addresses {
        if !list.contains(address) {
            list.push(address.clone());
        }
    }
}

impl Relays {
    /// The relays that may carry a letter to someone, or with `None`, to whoever answers an invitation link.
    pub fn to(&self, recipient: Option<PlayerId>) -> Vec<String> {
        let mut relays = self.for_all.clone();
        if let Some(recipient) = recipient {
            add(&mut relays, self.for_contact.get(&recipient).into_iter().flatten());
            if self.inherited.contacts.get(&recipient) == Some(&None) {
                add(&mut relays, &self.inherited.relays);
            }
        }
        relays
    }

    pub fn carries(&self, address: &str, recipient: PlayerId) -> bool {
        self.online && self.to(Some(recipient)).iter().any(|relay| relay == address)
    }

    /// The relays on which the player asks for their letters, while online.
    pub fn agreed(&self) -> Vec<String> {
        let Inherited { relays: inherited, contacts, invitations, .. } = &self.inherited;
        let mut relays = self.for_all.clone();
        add(&mut relays, self.for_contact.values().flatten());
        add(&mut relays, inherited.iter().filter(|_| !contacts.is_empty() || !invitations.is_empty()));
        relays
    }

    pub fn in_use(&self) -> Vec<String> {
        if self.online { self.agreed() } else { Vec::new() }
    }

    /// Every address, agreed to or not.
    pub fn listed(&self) -> Vec<String> {
        let mut relays = self.agreed();
        add(&mut relays, self.inherited.relays.iter().chain(&self.unused));
        relays
    }

    /// The contacts whose letters a relay carries, although it is not for all.
    pub fn contacts_on(&self, address: &String) -> Vec<PlayerId> {
        let own = self.for_contact.iter().filter(|(_, relays)| relays.contains(address)).map(|(&contact, _)| contact);
        let unheard = self.inherited.contacts.iter().filter(|(_, heard)| heard.is_none());
        let earlier = unheard.map(|(&contact, _)| contact).filter(|_| self.inherited.relays.contains(address));
        let mut contacts: Vec<_> = own.chain(earlier).collect();
        contacts.sort();
        contacts.dedup();
        contacts
    }

    /// Goes online, with these relays for one contact, or with `None` for all play.
    pub fn agree(&mut self, contact: Option<PlayerId>, addresses: &[String]) {
        add(contact.map_or(&mut self.for_all, |contact| self.for_contact.entry(contact).or_default()), addresses);
        self.online = true;
    }

    /// Leaves a relay to the contacts for whom it was agreed to, if there are any.
    pub fn not_for_all(&mut self, address: &String) {
        self.for_all.retain(|relay| relay != address);
        add(&mut self.unused, [address]);
    }

    pub fn remove(&mut self, address: &str) {
        let lists = [&mut self.for_all, &mut self.unused, &mut self.inherited.relays, &mut self.inherited.site];
        lists.into_iter().chain(self.for_contact.values_mut()).for_each(|list| list.retain(|relay| relay != address));
        self.for_contact.retain(|_, relays| !relays.is_empty());
    }

    /// Without what was agreed to for dealings that have ended.
    pub fn for_dealings(mut self, has: impl Fn(PlayerId) -> bool, is_open: impl Fn(GameId) -> bool, now: u64) -> Self {
        self.for_contact.retain(|&contact, _| has(contact));
        let Inherited { contacts, invitations, .. } = &mut self.inherited;
        contacts.retain(|&contact, heard| has(contact) && heard.is_none_or(|heard| now < heard + SORTING_OUT));
        invitations.retain(|id| id.parse().is_ok_and(&is_open));
        self
    }

    /// A letter has come over a relay, perhaps about a `game` of the sender's. That sorts out an inherited relay.
    pub fn heard(&mut self, from: PlayerId, address: &String, game: Option<GameId>, now: u64) {
        let Inherited { relays, contacts, invitations, .. } = &mut self.inherited;
        if game.is_some_and(|game| invitations.contains(&game.to_string())) {
            contacts.entry(from).or_default();
        }
        if let Some(heard) =
            contacts.get_mut(&from).filter(|_| relays.contains(address) || self.for_all.contains(address))
        {
            heard.get_or_insert(now);
            if relays.contains(address) {
                add(self.for_contact.entry(from).or_default(), [address]);
            }
        }
    }

    /// Version 3's yes to the site's relays stands for those that the player has been connected to, and no others.
    pub fn learn_site(&mut self, site: &[String]) {
        if !site.is_empty() {
            let connected = std::mem::take(&mut self.inherited.site);
            add(&mut self.for_all, site.iter().filter(|relay| connected.contains(relay)));
        }
    }

    /// Adds a backup's. It connects to nothing new: for a player who is online, its addresses are only listed.
    pub fn merge(&mut self, theirs: Self) {
        let known = self.listed();
        if self.online {
            return add(&mut self.unused, theirs.listed().iter().filter(|relay| !known.contains(relay)));
        }
        add(&mut self.for_all, theirs.for_all.iter().filter(|relay| !self.unused.contains(relay)));
        for (contact, relays) in &theirs.for_contact {
            add(self.for_contact.entry(*contact).or_default(), relays);
        }
        add(&mut self.unused, theirs.unused.iter().filter(|relay| !known.contains(relay)));
        if self.inherited == Inherited::default() {
            self.inherited = theirs.inherited;
        }
    }
}
