//! Becoming a guest or a profile, and signing in.

use reversi_board::{text, words::Text};

use super::Club;
use crate::{
    browser,
    nostr::Nostr,
    people::{Identity, Person, PlayerId, SHORTEST_NAME, SHORTEST_PASSWORD, Secret, clean_name},
    storage::Store,
};

/// What is wrong with a cleaned name for a player of this device. Only a guest may have a short one.
fn name_fault(store: &Store, player: Option<PlayerId>, name: &str, is_profile: bool) -> Result<(), Text> {
    if is_profile && name.chars().count() < SHORTEST_NAME {
        Err(text!("name-short", count = SHORTEST_NAME))
    } else if store.people().iter().any(|(other, known)| Some(*other) != player && known.goes_by(name)) {
        Err(text!("name-taken", name = name))
    } else {
        Ok(())
    }
}

pub fn password_fault(password: &str, again: &str) -> Result<(), Text> {
    if password.chars().count() < SHORTEST_PASSWORD {
        Err(text!("password-short", count = SHORTEST_PASSWORD))
    } else if password != again {
        Err(text!("password-differs"))
    } else {
        Ok(())
    }
}

impl Club {
    pub async fn nostr(&self) -> Result<Nostr, Text> {
        Nostr::load(&self.host).await.ok_or_else(|| text!("load-failed"))
    }

    /// Makes a key for another guest of this device.
    pub async fn new_guest(&self, name: &str) -> Result<Identity, Text> {
        let name = clean_name(name);
        name_fault(&self.store, None, &name, false)?;
        let [secret, key] = self.nostr().await?.new_key().try_into().expect("a key is a pair");
        let player = PlayerId::of_key(&key).expect("the library writes keys in hexadecimal");
        self.store.save_person(player, &Person::new(&key, &name, Some(Secret::Open(secret.clone()))));
        Ok(Identity { player, secret })
    }

    async fn replace_guest(&self) -> Result<Identity, Text> {
        let guest = self.new_guest("").await?;
        self.store.change_device(|device| {
            (device.first, device.guest) = (device.first.or(Some(guest.player)), Some(guest.player))
        });
        Ok(guest)
    }

    /// The player of this tab, who gets a key if they have none, and this name if one is given.
    pub async fn identify(&self, name: Option<&str>) -> Result<Identity, Text> {
        let (known, name) = (self.store.identity(), name.map(clean_name));
        let person = known.as_ref().and_then(|me| self.store.person(me.player));
        if let Some(name) = &name {
            name_fault(
                &self.store,
                known.as_ref().map(|me| me.player),
                name,
                person.is_some_and(|person| person.is_profile()),
            )?;
        }
        let me = match known {
            Some(me) => me,
            None => self.replace_guest().await?,
        };
        if let Some((name, person)) =
            name.zip(self.store.person(me.player)).filter(|(name, person)| *name != person.card.name)
        {
            let card = person.card.changed(browser::now(), |card| card.name = name);
            self.store.save_person(me.player, &Person { card, ..person });
        }
        Ok(me)
    }

    /// Turns this tab's guest into a profile. The key stays, and with it the games, ratings and contacts.
    pub async fn register(&self, name: &str, password: &str, again: &str, stay: bool) -> Result<(), Text> {
        name_fault(&self.store, self.player(), &clean_name(name), true)?;
        password_fault(password, again)?;
        let me = self.identify(Some(name)).await?;
        self.set_password(&me, password).await?;
        if self.store.device().guest == Some(me.player) {
            self.replace_guest().await?;
        }
        self.sign_in(&me, stay)
    }

    pub async fn set_password(&self, me: &Identity, password: &str) -> Result<(), Text> {
        let secret = Some(Secret::Locked(self.nostr().await?.lock(&me.secret, password)));
        self.store
            .person(me.player)
            .into_iter()
            .for_each(|person| self.store.save_person(me.player, &Person { secret: secret.clone(), ..person }));
        Ok(())
    }

    /// A player's key. A guest's needs no password.
    pub async fn unlock(&self, player: PlayerId, password: &str) -> Result<Identity, Text> {
        let secret = match self.store.person(player).and_then(|person| person.secret) {
            Some(Secret::Open(secret)) => Some(secret),
            Some(Secret::Locked(locked)) => self.nostr().await?.unlock(&locked, password).ok(),
            None => None,
        };
        secret.map(|secret| Identity { player, secret }).ok_or_else(|| text!("password-wrong"))
    }

    pub fn sign_in(&self, me: &Identity, stay: bool) -> Result<(), Text> {
        self.store.sign_in(me, stay).then_some(()).ok_or_else(|| text!("sign-in-no-storage"))
    }
}
