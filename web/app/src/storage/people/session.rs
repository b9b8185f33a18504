//! Who is playing in this tab.

use crate::{
    model::people::{Identity, PlayerId, Secret},
    storage::{Store, format},
};

pub const SESSION_KEY: &str = "reversi:session";

/// A damaged one is not set aside as other values are, since it may hold a profile's key.
fn read(text: Option<String>) -> Option<Identity> {
    format::read_value(&text?).ok()
}

impl Store {
    /// Who has chosen to stay signed in, in every tab.
    pub(in crate::storage) fn shared_session(&self) -> Option<Identity> {
        read(self.get(SESSION_KEY))
    }

    /// A player of this device with their key. A profile's must have been `unlocked`.
    pub fn identity_of(&self, player: PlayerId, unlocked: Option<String>) -> Option<Identity> {
        let secret = match self.person(player)?.secret? {
            Secret::Open(secret) => Some(secret),
            Secret::Locked(_) => Some(unlocked?),
            Secret::Absent => None,
        };
        Some(Identity { player, secret })
    }

    fn admit(&self, Identity { player, secret }: Identity) -> Option<Identity> {
        self.identity_of(player, secret).filter(|_| self.person(player).is_some_and(|person| !person.removed))
    }

    /// Who plays where nobody is signed in.
    pub fn guest(&self) -> Option<Identity> {
        self.admit(Identity { player: self.device().guest?, secret: None })
    }

    fn signed_in(&self) -> Option<Identity> {
        [read(self.get_own(SESSION_KEY)), self.shared_session()].into_iter().flatten().find_map(|me| self.admit(me))
    }

    /// Who is signed in, or else the guest, once there is one.
    pub fn identity(&self) -> Option<Identity> {
        self.signed_in().or_else(|| self.guest())
    }

    /// For this tab, or to `stay`, for new tabs too. It brings back a player who was removed. Gives whether the browser
    /// allowed it.
    pub fn sign_in(&self, identity: &Identity, stay: bool) -> bool {
        let (local, player) = (&self.0.local, identity.player);
        let is_profile = |id| self.person(id).is_some_and(|person| person.is_profile());
        if self.identity_of(player, identity.secret.clone()).is_none() {
            return false;
        }
        // A guest's key is not copied, so a password that is put on it later holds in every tab.
        let text =
            format::write_value(&Identity { player, secret: identity.secret.clone().filter(|_| is_profile(player)) });
        if self.shared_session().is_some_and(|shared| shared.player == player || (stay && !is_profile(shared.player))) {
            self.remove(SESSION_KEY);
        }
        self.change_person(player, |person| person.removed = false);
        if stay && !is_profile(player) {
            self.change_device(|device| device.guest = Some(player));
        }
        // A key that is for every tab is kept once, so that signing out in one is signing out in all.
        let is_kept = stay && is_profile(player) && local.set(SESSION_KEY, &text).is_ok();
        local.set_for_tab(SESSION_KEY, Some(text.as_str()).filter(|_| !is_kept)).ok();
        self.announce(false);
        self.identity().is_some_and(|me| me.player == player)
    }

    /// Keeps this tab to its guest, whoever takes their place in another.
    pub fn hold_guest(&self) {
        if let Some(guest) = self.guest().filter(|_| self.signed_in().is_none()) {
            self.0.local.set_for_tab(SESSION_KEY, Some(&format::write_value(&Identity { secret: None, ..guest }))).ok();
        }
    }

    pub fn sign_out(&self) {
        self.0.local.set_for_tab(SESSION_KEY, None).ok();
        self.remove(SESSION_KEY);
    }
}
