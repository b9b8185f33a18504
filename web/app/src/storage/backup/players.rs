//! Restoring players, with their keys and their dealings online.

use std::collections::BTreeMap;

use super::Restored;
use crate::{
    model::people::{Device, Person, PlayerId, Relays, Secret},
    storage::{
        Store,
        format::{self, Unreadable},
        people::{CONTACT_PREFIX, MESSAGE_PREFIX, PERSON_PREFIX, RELAYS_PREFIX},
    },
};

/// The backup's own players, and whether each now has the key here that they had there.
pub type Arrivals = BTreeMap<PlayerId, bool>;

/// Whose contact, message or relays a key holds.
pub fn owner_of(key: &str) -> Option<PlayerId> {
    let rest =
        [CONTACT_PREFIX, MESSAGE_PREFIX, RELAYS_PREFIX].into_iter().find_map(|prefix| key.strip_prefix(prefix))?;
    rest.get(..16)?.parse().ok()
}

fn has_key(person: &Person) -> bool {
    matches!(person.secret, Some(Secret::Open(_) | Secret::Locked(_)))
}

impl Store {
    /// Whether a player's key in a backup would be taken, if it can be read.
    pub(super) fn lacks_key(&self, player: PlayerId, keys: &BTreeMap<String, String>) -> bool {
        let theirs =
            keys.get(&format!("{PERSON_PREFIX}{player}")).and_then(|text| format::read_value::<Person>(text).ok());
        theirs.is_some_and(|theirs| {
            self.person(player).is_none_or(|here| self.can_do_without(player, &here, &theirs.key))
        })
    }

    /// Whether what a player has here may give way to this key. A guest's new one does until someone knows them by it.
    fn can_do_without(&self, player: PlayerId, here: &Person, key: &str) -> bool {
        let is_stopgap = PlayerId::of_key(&here.key) != Some(player) && here.key != key && !here.is_profile();
        !has_key(here) || (is_stopgap && self.acquaintances(player).is_empty())
    }

    pub(super) fn restore_people(
        &self,
        keys: &BTreeMap<String, String>,
        secret: &dyn Fn(PlayerId) -> Option<String>,
        restored: &mut Restored,
    ) -> Arrivals {
        let mut arrivals = Arrivals::new();
        for (id, text) in keys.iter().filter_map(|(key, text)| Some((key.strip_prefix(PERSON_PREFIX)?, text))) {
            let theirs = format::read_value::<Person>(text).ok();
            let theirs = theirs.filter(|theirs| PlayerId::of_key(&theirs.key).is_some() && theirs.card.is_sound());
            let Some((id, mut theirs)) = id.parse().ok().zip(theirs) else {
                restored.unreadable += 1;
                continue;
            };
            if theirs.secret == Some(Secret::Absent) {
                theirs.secret = secret(id).map(Secret::Open).or(theirs.secret);
            }
            let here = self.person(id);
            restored.people += usize::from(here.is_none());
            let person = here.map_or_else(|| theirs.clone(), |here| self.united_person(id, here, &theirs));
            self.save_person(id, &person);
            arrivals.extend(theirs.secret.is_some().then_some((id, has_key(&person) && person.key == theirs.key)));
        }
        arrivals
    }

    /// A password that has been set here stays.
    fn united_person(&self, id: PlayerId, mut here: Person, theirs: &Person) -> Person {
        let is_own = theirs.secret.is_some();
        let gains_password = here.key == theirs.key && theirs.is_profile() && !here.is_profile();
        let gains_key = has_key(theirs) && self.can_do_without(id, &here, &theirs.key);
        if gains_key || gains_password || (is_own && here.secret.is_none()) {
            (here.key, here.secret) = (theirs.key.clone(), theirs.secret.clone());
        }
        if (is_own || here.key == theirs.key) && theirs.card.changed > here.card.changed {
            here.card = theirs.card.clone();
        }
        here.removed &= theirs.removed || !is_own;
        here
    }

    /// Contacts know a player by their key, and messages are encrypted to it, so neither is of use without.
    pub(super) fn restore_dealing(
        &self,
        player: PlayerId,
        has_key: bool,
        key: &str,
        text: String,
        restored: &mut Restored,
    ) -> Result<(), Unreadable> {
        if key.starts_with(RELAYS_PREFIX) {
            self.restore_relays(player, has_key, format::read_value(&text)?);
        } else if has_key && self.get(key).is_none() {
            self.set(key, text);
        } else if !has_key && !restored.keyless.contains(&player) {
            restored.keyless.push(player);
        }
        Ok(())
    }

    fn restore_relays(&self, player: PlayerId, has_key: bool, theirs: Relays) {
        let theirs = if has_key { theirs } else { Relays { unused: theirs.listed(), ..Relays::default() } };
        self.change_relays(player, |here| here.merge(theirs));
    }

    pub(super) fn restore_device(&self, theirs: &Device, arrivals: &Arrivals) {
        for (&player, &has_key) in arrivals.iter().filter(|_| theirs.has_relays()) {
            self.restore_relays(player, has_key, self.share_of(theirs, player, &[]));
        }
        if *theirs != Device::default() {
            let guest = self.guest().map(|guest| guest.player).or(theirs.guest);
            self.change_device(|here| {
                (here.first, here.guest) = (here.first.or(theirs.first), guest);
                here.refuses_invitations |= theirs.refuses_invitations;
            });
        }
    }

    pub(super) fn is_likely(&self, player: PlayerId, theirs: &Device, has_games: bool) -> bool {
        let is_current = self.identity().is_some_and(|me| me.player == player);
        self.person(player).filter(|person| !person.removed && !is_current).is_some_and(
            |Person { card, .. }| match card.name.as_str() {
                "" => theirs.guest == Some(player) && has_games,
                name => theirs.guest == Some(player) || self.called(name).len() > 1,
            },
        )
    }
}
