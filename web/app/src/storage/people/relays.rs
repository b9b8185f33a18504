//! Each player's agreed relays, and sharing out those that version 3 kept for the whole device.

use crate::{
    model::{
        meeting::Via,
        people::{Device, Inherited, PlayerId, Relays},
    },
    storage::Store,
};

pub const RELAYS_PREFIX: &str = "reversi:relays:";

impl Store {
    pub fn relays(&self, player: PlayerId) -> Relays {
        self.value(&format!("{RELAYS_PREFIX}{player}")).unwrap_or_default()
    }

    pub fn change_relays(&self, player: PlayerId, change: impl FnOnce(&mut Relays)) {
        let before = self.relays(player);
        let mut relays = before.clone();
        change(&mut relays);
        if relays != before {
            self.put(&format!("{RELAYS_PREFIX}{player}"), &relays);
        }
    }

    /// Gives each player what they need of the device's relays. It can be cut off and run again.
    pub fn share_out_relays(&self) {
        let device = self.device();
        if !device.has_relays() {
            return;
        }
        let players: Vec<_> = self.everyone().into_iter().filter(|(_, person)| person.secret.is_some()).collect();
        for &(player, _) in &players {
            if self.get(&format!("{RELAYS_PREFIX}{player}")).is_none() {
                let share = self.share_of(&device, player, &self.read_marks(player).relays());
                self.change_relays(player, |relays| *relays = share);
            }
        }
        if !players.is_empty() && self.is_all_saved() {
            self.change_device(|device| (device.online, device.site_relays, device.relays) = Default::default());
        }
    }

    /// A player gets nothing to connect to unless they have dealings online. Those can only have gone through the relays
    /// that the player was `connected` to, where that is known, unless a host has yet to answer them.
    pub(in crate::storage) fn share_of(&self, device: &Device, player: PlayerId, connected: &[String]) -> Relays {
        let contacts = self.acquaintances(player);
        let invitations = self.working_summaries(|summary| {
            summary.facts.meeting.is_some_and(|meeting| {
                let is_open = meeting.via == Via::Live && meeting.seats.contains(&None) && !meeting.is_called_off();
                is_open && meeting.side_of(player).is_some()
            })
        });
        if contacts.is_empty() && invitations.is_empty() {
            return Relays { unused: device.relays.clone(), ..Relays::default() };
        }
        let may_need_any = connected.is_empty() || contacts.iter().any(|(_, contact)| !contact.played);
        let (relays, unused) =
            device.relays.iter().cloned().partition(|relay| may_need_any || connected.contains(relay));
        let inherited = Inherited {
            relays,
            contacts: contacts.into_iter().map(|(contact, _)| (contact, None)).collect(),
            invitations: invitations.iter().map(|summary| summary.id.to_string()).collect(),
            site: connected.iter().filter(|_| device.site_relays).cloned().collect(),
        };
        Relays { online: device.online, unused, inherited, ..Relays::default() }
    }
}
