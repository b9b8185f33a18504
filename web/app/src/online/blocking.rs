//! Blocking a contact, which ends all that is open with them.

use reversi_board::game::GameId;

use super::Mailbox;
use crate::model::{
    meeting::{Act, LastWord, Meeting, Via},
    overview::Overview,
    people::PlayerId,
    saved::Summary,
};

/// What is open between the player and a contact.
#[derive(Debug, Default, PartialEq)]
pub struct Dealings {
    pub games: Vec<GameId>,
    /// From either to the other.
    pub invitations: Vec<GameId>,
    /// The latest game of each that is between rounds.
    pub championships: Vec<GameId>,
}

impl Mailbox {
    pub fn dealings(&self, other: PlayerId, overview: &Overview, now: u64) -> Dealings {
        let is_shared = |meeting: &Meeting| {
            meeting.via == Via::Live && [self.me, other].iter().all(|&player| meeting.side_of(player).is_some())
        };
        let ids = |is_wanted: &dyn Fn(&Summary, &Meeting) -> bool| {
            self.games(|summary, meeting, _| is_shared(meeting) && is_wanted(summary, meeting))
                .iter()
                .map(|game| game.id)
                .collect()
        };
        let between_rounds =
            overview.between_rounds(now).filter(|game| game.facts.meeting.as_ref().is_some_and(is_shared));
        Dealings {
            games: ids(&|summary, _| summary.state.turn().is_some()),
            invitations: ids(&|_, meeting| !meeting.is_on() && !meeting.is_called_off()),
            championships: between_rounds.map(|game| game.id).collect(),
        }
    }

    /// Gives up a championship after one of its games, by withdrawing from the next.
    pub fn give_up_after(&self, game: GameId, now: u64) -> Option<()> {
        let sequel = self.store.duel(game)?.sequel()?;
        let next = self.store.duel(sequel.id).unwrap_or(sequel);
        self.store.save_duel(&next.after(next.meeting.side_of(self.me)?, &Act::Say(LastWord::Withdrew))?, now);
        Some(())
    }

    /// Leaves the games, calls off the invitations and gives up the championships. The contact is told of each.
    pub async fn block(&self, other: PlayerId, now: u64) {
        self.store.change_contact(self.me, other, |contact| contact.blocked = true);
        let Dealings { games, invitations, championships } = self.dealings(other, &*self.store.overview().await, now);
        self.store.fetch_games(&championships).await.ok();
        for (ids, word) in [(games, LastWord::Left), (invitations, LastWord::Withdrew)] {
            for id in ids {
                let side = self.store.duel(id).and_then(|duel| duel.meeting.side_of(self.me));
                side.into_iter().for_each(|side| self.store.act(id, side, &Act::Say(word), now));
            }
        }
        for game in championships {
            self.give_up_after(game, now);
        }
    }
}
