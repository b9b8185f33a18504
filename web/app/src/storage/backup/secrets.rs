//! Keeping every open key out of a backup.

use crate::{
    model::people::{Person, PlayerId, Secret},
    storage::{
        Store, format,
        people::{PERSON_PREFIX, SESSION_KEY},
    },
};

/// How a key begins that is encrypted with a password (NIP-49).
const LOCKED: &str = "ncryptsec1";

/// A stored text as it may go into a file, if at all.
pub fn without(known: &[String], key: &str, text: String) -> Option<String> {
    let text = match key.starts_with(PERSON_PREFIX).then(|| format::read_value::<Person>(&text)) {
        Some(Ok(person @ Person { secret: Some(Secret::Open(_)), .. })) => {
            format::write_value(&Person { secret: Some(Secret::Absent), ..person })
        }
        Some(Ok(_)) => text,
        // In what is damaged or newer, in its place or set aside, a key cannot be told from the rest.
        _ if key.contains(SESSION_KEY) || text.contains("\"open\":\"") => return None,
        _ if (key.contains(PERSON_PREFIX) || text.contains("\"secret\":")) && !text.contains(LOCKED) => return None,
        _ => text,
    };
    Some(known.iter().fold(text, |text, secret| text.replace(secret, "")))
}

impl Store {
    /// Each guest's.
    pub(super) fn open_keys(&self) -> Vec<(PlayerId, String)> {
        let open = |(id, _)| Some((id, self.identity_of(id, None)?.secret?));
        self.everyone().into_iter().filter_map(open).collect()
    }

    /// All that this tab could read, those of profiles that are signed in too.
    pub(super) fn known_secrets(&self) -> Vec<String> {
        let signed_in = [self.identity(), self.shared_session()].into_iter().filter_map(|me| me?.secret);
        let all = self.open_keys().into_iter().map(|(_, secret)| secret).chain(signed_in);
        all.filter(|secret| PlayerId::of_key(secret).is_some()).collect()
    }

    /// The guests whom someone far away knows by their key. Any other guest is as well off with a new one.
    pub fn guests_known_by_key(&self) -> Vec<PlayerId> {
        self.open_keys().into_iter().map(|(id, _)| id).filter(|&id| !self.acquaintances(id).is_empty()).collect()
    }
}
