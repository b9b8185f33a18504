//! Three players, whose letters are lost, repeated and shuffled, and who block each other and restore backups.

use std::collections::BTreeMap;

use reversi_engine::internal::record::Ending;

use super::*;
use crate::{
    model::{
        meeting::{LastWord, SIDES},
        ratings,
    },
    storage::archive::memory::at_once,
};

struct Circle {
    random: fastrand::Rng,
    desks: [Desk; 3],
    backups: [String; 3],
    /// What a relay has kept for each.
    kept: [Vec<Incoming>; 3],
    now: u64,
}

impl Circle {
    /// Each pair has begun a game.
    fn new(seed: u64) -> Self {
        let desks = [ANN, BOB, EVE].map(player);
        for (id, host, guest) in [(10, 0, 1), (20, 1, 2), (30, 2, 0)] {
            desks[guest].accept(&offer(
                &desks[host],
                GameId(id),
                RuleSet::Standard,
                Terms { rated: true, ..Terms::default() },
            ));
            settle(&desks[host], &desks[guest]);
        }
        let backups = desks.each_ref().map(|desk| desk.store.backup());
        Self { random: fastrand::Rng::with_seed(seed), desks, backups, kept: Default::default(), now: NOW }
    }

    fn place(&self, player: PlayerId) -> usize {
        self.desks.iter().position(|desk| desk.me == player).unwrap()
    }

    /// A quarter are lost.
    fn post(&mut self, from: usize, letters: impl IntoIterator<Item = Outgoing>) {
        for letter in letters.into_iter().filter(|_| self.random.u8(..4) > 0).collect::<Vec<_>>() {
            self.kept[self.place(letter.recipient)].push(wrapped(&self.desks[from], &letter));
        }
    }

    fn deliver(&mut self, to: usize, index: usize) {
        let answer = self.desks[to].take_at(&self.kept[to][index], self.now).answer;
        self.post(to, answer);
    }

    fn open_games(&self, index: usize) -> Vec<Duel> {
        let desk = &self.desks[index];
        let open = desk.games(|summary, meeting, _| !summary.state.is_over() && !meeting.is_called_off());
        open.iter().filter_map(|summary| desk.store.duel(summary.id)).collect()
    }

    fn agree(&self, desk: &Desk, duel: &Duel) {
        let (side, ratings) = (duel.meeting.side_of(desk.me).unwrap(), desk.store.ratings());
        duel.agreed(side, |player| ratings.rating(player)).iter().for_each(|duel| desk.store.save_duel(duel, self.now));
    }

    fn play(&mut self, index: usize) {
        let (desk, open) = (self.desks[index].clone(), self.open_games(index));
        let Some(duel) = self.random.choice(open) else { return };
        let deed = match self.random.u8(..100) {
            0..80 => any_move(&duel, &mut self.random),
            80..90 => Some(Act::OfferDraw),
            90..95 => Some(Act::Say(LastWord::Drew)),
            _ => self.random.choice([LastWord::Resigned, LastWord::Resigned, LastWord::Withdrew]).map(Act::Say),
        };
        deed.iter().for_each(|deed| desk.store.act(duel.id, duel.meeting.side_of(desk.me).unwrap(), deed, self.now));
        self.agree(&desk, &desk.store.duel(duel.id).unwrap());
    }

    fn step(&mut self) {
        let index = self.random.usize(..3);
        let (desk, other) = (self.desks[index].clone(), self.desks[(index + self.random.usize(1..3)) % 3].me);
        self.now += 1;
        match self.random.u32(..1000) {
            0..40 if !desk.has_blocked(other) => {
                let meeting =
                    Meeting::new(Via::Live, [Some(desk.me), Some(other)], Terms { rated: true, ..Terms::default() });
                let id = GameId(self.random.u64(..));
                self.agree(&desk, &Duel::new(id, RuleSet::Standard, Default::default(), meeting));
            }
            40..50 => at_once(desk.block(other, self.now)),
            50..110 => desk.store.change_contact(desk.me, other, |contact| {
                if contact.blocked {
                    contact.unblock(self.now)
                }
            }),
            110..130 => self.backups[index] = desk.store.backup(),
            // A new device asks the relay for all that it has kept.
            130..140 => {
                self.desks[index] = desk.restored(&self.backups[index]);
                let mut order: Vec<_> = (0..self.kept[index].len()).collect();
                self.random.shuffle(&mut order);
                order.into_iter().for_each(|letter| self.deliver(index, letter));
            }
            _ => self.play(index),
        }
        let due = self.desks[index].due(self.now);
        let letter = self.random.choice(due);
        self.post(index, letter);
        // Mostly one of the latest, now and then any that was ever sent.
        for reach in [2, 4, usize::MAX] {
            let count = self.kept[index].len();
            self.random
                .choice(count.saturating_sub(reach)..count)
                .into_iter()
                .for_each(|letter| self.deliver(index, letter));
        }
    }

    /// All are connected, and look at each game that is open for them.
    fn settle(&self) {
        for (index, desk) in (0..3).flat_map(|_| self.desks.iter().enumerate()) {
            let signs: Vec<_> = self.open_games(index).iter().filter_map(|duel| desk.here(duel.id, true)).collect();
            for letter in desk.due(self.now).into_iter().chain(signs) {
                converse(desk, &self.desks[self.place(letter.recipient)], letter);
            }
        }
    }
}

#[test]
fn three_players_end_with_the_same_results_and_rating_changes() {
    let mut endings = Vec::new();
    // In the last, both players of a game are restored.
    for seed in (0..5).chain([91]) {
        let mut circle = Circle::new(seed);
        (0..300).for_each(|_| circle.step());
        circle.settle();
        let mut copies = BTreeMap::<_, Vec<_>>::new();
        for desk in &circle.desks {
            let mut rating = ratings::FIRST_RATING;
            for summary in desk.games(|_, meeting, _| meeting.is_on()) {
                let duel = desk.store.duel(summary.id).unwrap();
                let changes = ratings::changes(duel.meeting.starts().unwrap(), duel.winner());
                rating += changes[duel.meeting.side_of(desk.me).unwrap() as usize];
                let last_words = SIDES.map(|side| duel.meeting.side_state(side).last);
                copies.entry(duel.id).or_default().push((
                    duel.moves().to_owned(),
                    duel.ending(),
                    last_words,
                    duel.meeting.starts(),
                    changes,
                ));
            }
            assert_eq!(desk.store.ratings().rating(desk.me), rating, "seed {seed}");
        }
        for (id, copies) in copies {
            assert!(copies.len() == 2 && copies[0] == copies[1], "seed {seed}, game {id}: {copies:#?}");
            endings.extend(copies[0].1.map(|ending| (ending, copies[0].4[0].abs())));
        }
    }
    let has = |is_such: fn(&(Ending, i32)) -> bool| endings.iter().any(is_such);
    assert!(has(|(ending, _)| matches!(ending, Ending::Left(_))) && has(|(ending, _)| *ending == Ending::Agreed));
    assert!(has(|&(_, change)| change != 0 && change != 16), "some games began with unequal ratings");
}
