//! Elo ratings. They are worked out afresh from the saved games, each of which is there once, so none counts twice.

use std::{cmp::Reverse, collections::BTreeMap, sync::LazyLock};

use crate::model::{
    people::{Person, PlayerId},
    saved::Summary,
};

pub const FIRST_RATING: i32 = 1200;
/// The most that one game can move a rating.
const K: f64 = 32.0;
/// With a lead of so many points a win earns nothing, and a loss costs it all.
const WIDEST_LEAD: i32 = 720;

/// The share of the points that Elo's formula expects of a player.
pub fn expected(rating: i32, opponent: i32) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(opponent) - f64::from(rating)) / 400.0))
}

/// The points that the loser of a game hands to its winner.
fn stake(winner: i32, loser: i32) -> i32 {
    static BY_LEAD: LazyLock<Vec<i32>> =
        LazyLock::new(|| (-WIDEST_LEAD..=WIDEST_LEAD).map(|lead| (K * expected(0, lead)).round() as i32).collect());
    BY_LEAD[((winner - loser).clamp(-WIDEST_LEAD, WIDEST_LEAD) + WIDEST_LEAD) as usize]
}

/// One player's rated games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RatingHistory {
    /// When each game ended, and the rating after it.
    pub steps: Vec<(u64, i32)>,
    pub wins: usize,
}

impl RatingHistory {
    pub fn rating(&self) -> i32 {
        self.steps.last().map_or(FIRST_RATING, |&(_, rating)| rating)
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Ratings(BTreeMap<PlayerId, RatingHistory>);

/// A game that moves ratings. They are taken in the order of these fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decision {
    pub at: u64,
    pub winner: PlayerId,
    pub loser: PlayerId,
}

impl Decision {
    /// Only a rated game between two people that one of them won counts.
    pub fn of(game: &Summary) -> Option<Self> {
        let (meeting, winner) = (game.facts.meeting.filter(|meeting| meeting.terms.rated)?, game.state.winner()?);
        Some(Self { at: game.updated, winner: meeting.seat(winner)?, loser: meeting.seat(!winner)? })
    }
}

impl Ratings {
    /// `decisions` has the earliest first.
    pub fn of(decisions: &[Decision]) -> Self {
        let (mut places, mut all) = (BTreeMap::new(), Vec::<RatingHistory>::new());
        for &Decision { at, winner, loser } in decisions {
            let mut place = |player| {
                places.get(&player).copied().unwrap_or_else(|| {
                    places.insert(player, all.len());
                    all.push(RatingHistory::default());
                    all.len() - 1
                })
            };
            let (winner, loser) = (place(winner), place(loser));
            let stake = stake(all[winner].rating(), all[loser].rating());
            all[winner].wins += 1;
            for (place, change) in [(winner, stake), (loser, -stake)] {
                let rating = all[place].rating() + change;
                all[place].steps.push((at, rating));
            }
        }
        Self(places.into_iter().map(|(player, place)| (player, std::mem::take(&mut all[place]))).collect())
    }

    pub fn history(&self, player: PlayerId) -> Option<&RatingHistory> {
        self.0.get(&player)
    }

    pub fn rating(&self, player: PlayerId) -> i32 {
        self.history(player).map_or(FIRST_RATING, RatingHistory::rating)
    }

    /// These people with their places, the best first. Equal ratings share a place. A guest without a name is in it
    /// only after a rated game.
    pub fn ranking(&self, people: &[(PlayerId, Person)]) -> Vec<(usize, PlayerId)> {
        let is_ranked =
            |(id, person): &&(PlayerId, Person)| !person.card.name.is_empty() || self.history(*id).is_some();
        let mut players: Vec<_> = people.iter().filter(is_ranked).map(|&(id, _)| id).collect();
        players.sort_by_key(|&player| Reverse(self.rating(player)));
        let place = |player| 1 + players.partition_point(|&other| self.rating(other) > self.rating(player));
        players.iter().map(|&player| (place(player), player)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 32 × (1 − 1 / (1 + 10^(difference / 400))), by hand: the expected scores are 0.5, 0.76, 0.24, 0.909 and 0.997.
    #[test]
    fn the_stake_follows_elos_formula() {
        let games = [(1200, 1200), (1400, 1200), (1200, 1400), (1600, 1200), (2200, 1200)];
        assert_eq!(games.map(|(winner, loser)| stake(winner, loser)), [16, 8, 24, 3, 0]);
        assert_eq!([719, 720, -719, -720, -3000].map(|lead| stake(1200 + lead, 1200)), [1, 0, 31, 32, 32]);
    }

    #[test]
    fn a_worked_example_gives_its_ranking() {
        let [ann, bob, cat, dan, eve] = [1, 2, 3, 4, 5].map(PlayerId);
        // 1216 against 1184 expects 0.546, so 15 points; 1200 against 1231 expects 0.456, so 17.
        let ratings = Ratings::of(&[(1, ann, bob), (2, ann, bob), (3, cat, ann)].map(|(at, winner, loser)| Decision {
            at,
            winner,
            loser,
        }));
        assert_eq!(
            ratings.history(ann),
            Some(&RatingHistory { steps: vec![(1, 1216), (2, 1231), (3, 1214)], wins: 2 })
        );
        assert_eq!([bob, cat, dan].map(|player| ratings.rating(player)), [1169, 1217, 1200]);
        let people = [(ann, ""), (bob, "Bob"), (cat, "Cat"), (dan, "Dan"), (eve, "Eve"), (PlayerId(6), "")];
        let people = people.map(|(id, name)| (id, Person::new("", name, None)));
        assert_eq!(ratings.ranking(&people), [(1, cat), (2, ann), (3, dan), (3, eve), (5, bob)]);
    }
}
