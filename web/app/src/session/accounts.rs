//! Becoming a guest or a profile, and signing in.

use reversi_board::{game::Players, text, words::Text};
use reversi_engine::Level;

use super::Session;
use crate::{
    model::{
        ladder::level_of,
        people::{Claim, Identity, Person, PlayerId, Secret, clean_name, password_fault},
    },
    online::nostr::Nostr,
    platform::browser,
};

impl Session {
    pub async fn nostr(&self) -> Result<Nostr, Text> {
        Nostr::load(&self.host).await.ok_or_else(|| text!("load-failed"))
    }

    /// A private key and its public key.
    pub async fn new_key(&self) -> Result<[String; 2], Text> {
        Ok(self.nostr().await?.new_key().try_into().expect("a key is a pair"))
    }

    /// The player for whom a cleaned name stands, who is made or named if need be.
    pub async fn enrol(&self, claim: Claim, name: &str) -> Result<PlayerId, Text> {
        match claim {
            Claim::Known(player) => Ok(player),
            Claim::Nameless(player) => self.store.rename(player, name, browser::now()).map(|()| player),
            Claim::New => {
                let [secret, key] = self.new_key().await?;
                let player = PlayerId::of_key(&key).expect("the library writes keys in hexadecimal");
                self.store.save_person(player, &Person::new(&key, name, Some(Secret::Open(secret))));
                self.store.change_device(|device| device.first = device.first.or(Some(player)));
                Ok(player)
            }
        }
    }

    /// Has that player play in this tab, and to `stay`, in new tabs too.
    pub async fn play_as(&self, claim: Claim, name: &str, stay: bool) -> Result<PlayerId, Text> {
        let player = self.enrol(claim, name).await?;
        if self.store.identity().is_none_or(|me| me.player != player) {
            self.sign_in(&Identity { player, secret: None }, stay)?;
        }
        Ok(player)
    }

    /// Has a guest play from now on, with their own game on the main screen and their own level.
    pub async fn hand_over(&self, player: PlayerId) -> Result<(), Text> {
        let (overview, viewer) = (self.store.overview().await, self.viewer(Some(player)));
        let mut own = overview.latest.iter().filter(|game| viewer.sees(game) && game.facts.meeting.is_none());
        self.sign_in(&Identity { player, secret: None }, true)?;
        let last = own.clone().find(|game| game.players != Players::Study);
        self.store.make_current(last.filter(|game| !game.state.is_over()).map(|game| game.id));
        let level = own.find_map(|game| level_of(game)).unwrap_or(Level::WEAKEST);
        self.edit_preferences.emit(Box::new(move |all| all.game.level = level));
        Ok(())
    }

    /// Sees to it that someone plays while nobody is signed in. Their games would otherwise be the first player's.
    pub async fn ensure_guest(&self) -> Result<PlayerId, Text> {
        if let Some(guest) = self.store.guest() {
            return Ok(guest.player);
        }
        let guest = self.enrol(self.store.claim("", None)?, "").await?;
        self.store.change_device(|device| device.guest = Some(guest));
        Ok(guest)
    }

    /// The player of this tab, who is made if there is none yet.
    pub async fn identify(&self) -> Result<PlayerId, Text> {
        match self.store.identity() {
            Some(me) => Ok(me.player),
            None => self.ensure_guest().await,
        }
    }

    /// Gives a new key to a guest who has come from a backup without theirs.
    pub async fn ensure_key(&self, player: PlayerId) -> Result<(), Text> {
        if self.store.person(player).is_some_and(|person| person.secret == Some(Secret::Absent)) {
            let [secret, key] = self.new_key().await?;
            self.store.change_person(player, |person| (person.key, person.secret) = (key, Some(Secret::Open(secret))));
        }
        Ok(())
    }

    /// Puts a password on the key of whomever the name stands for, so a guest keeps their games, rating and contacts.
    pub async fn register(&self, name: &str, password: &str, again: &str, stay: bool) -> Result<(), Text> {
        let name = clean_name(name);
        let claim = self.store.claim_profile(&name)?;
        password_fault(password, again)?;
        let nostr = self.nostr().await?;
        let player = self.enrol(claim, &name).await?;
        self.ensure_key(player).await?;
        let me = self.unlock(player, password).await?;
        self.set_password(&nostr, &me, password);
        self.sign_in(&me, stay).and(self.ensure_guest().await.map(drop))
    }

    pub fn set_password(&self, nostr: &Nostr, me: &Identity, password: &str) {
        if let Some(secret) = &me.secret {
            self.store.lock(me.player, secret, nostr.lock(secret, password));
        }
    }

    /// A player with their key. A guest needs no password.
    pub async fn unlock(&self, player: PlayerId, password: &str) -> Result<Identity, Text> {
        let unlocked = match self.store.person(player).and_then(|person| person.secret) {
            Some(Secret::Locked(locked)) => self.nostr().await?.unlock(&locked, password).ok(),
            _ => None,
        };
        self.store.identity_of(player, unlocked).ok_or_else(|| text!("password-wrong"))
    }

    pub fn sign_in(&self, me: &Identity, stay: bool) -> Result<(), Text> {
        self.store.sign_in(me, stay).then_some(()).ok_or_else(|| text!("sign-in-no-storage"))
    }
}
