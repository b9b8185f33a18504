//! Elo ratings. They are worked out afresh from the saved games, each of which is there once, so none counts twice.
//! A game notes the ratings that its players began it with, so every device works out the same change.

use std::{cmp::Reverse, collections::BTreeMap, sync::LazyLock};

use reversi_engine::Color;
use serde::{Deserialize, Serialize};

use crate::model::{
    meeting::SIDES,
    people::{Person, PlayerId},
    saved::Summary,
};

pub const FIRST_RATING: i32 = 1200;
/// The most that one game can move a rating.
const K: f64 = 32.0;
/// With a lead of so many points a win earns nothing, and a loss costs it all.
const WIDEST_LEAD: i32 = 720;
const THINNED_TO: usize = 200;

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

/// What a game does to the ratings that Black and White began it with.
pub fn changes(starts: [u16; 2], winner: Option<Color>) -> [i32; 2] {
    let stake = winner.map_or(0, |winner| stake(starts[winner as usize].into(), starts[!winner as usize].into()));
    SIDES.map(|side| if Some(side) == winner { stake } else { -stake })
}

/// A player's rating after one of their rated games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The first is 1.
    pub number: usize,
    pub at: u64,
    pub rating: i32,
}

/// One player's rated games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RatingHistory {
    /// Those of long ago may have been [thinned out](Ratings::thinned).
    pub steps: Vec<Step>,
    pub wins: usize,
    pub losses: usize,
}

impl RatingHistory {
    pub fn rating(&self) -> i32 {
        self.steps.last().map_or(FIRST_RATING, |step| step.rating)
    }

    pub fn games(&self) -> usize {
        self.steps.last().map_or(0, |step| step.number)
    }

    /// Keeps about so many steps, among them the first, the last, the best and the worst.
    fn thin(&mut self, count: usize) {
        let (steps, stride) = (self.steps.iter(), self.steps.len().div_ceil(count));
        let ends =
            [steps.clone().max_by_key(|step| step.rating), steps.min_by_key(|step| step.rating), self.steps.last()];
        let ends = ends.map(|step| step.map(|step| step.number));
        self.steps.retain(|step| (step.number - 1) % stride == 0 || ends.contains(&Some(step.number)));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ratings(BTreeMap<PlayerId, RatingHistory>);

/// A game that moves ratings, or tells of them. They are taken in the order of these fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decision {
    pub at: u64,
    /// The winner first.
    pub players: [PlayerId; 2],
    /// Their ratings when it began. Without them, those that the games before come to are taken.
    pub starts: Option<[u16; 2]>,
    pub is_drawn: bool,
}

impl Decision {
    /// Only a rated game between two people counts. A draw changes nothing, but tells the rating of someone far away.
    pub fn of(game: &Summary) -> Option<Self> {
        let (meeting, winner) = (game.facts.meeting.filter(|meeting| meeting.terms.rated)?, game.state.winner());
        let first = winner.or(meeting.starts().filter(|_| game.state.is_over()).map(|_| Color::Black))?;
        Some(Self {
            at: game.updated,
            players: [meeting.seat(first)?, meeting.seat(!first)?],
            starts: meeting.starts().map(|starts| [first, !first].map(|side| starts[side as usize])),
            is_drawn: winner.is_none(),
        })
    }
}

impl Ratings {
    /// After more games, the earliest first. This device has all the games of its `locals`, so their changes add up. Of
    /// anyone else it has only some, so their rating is the one that they left the latest with.
    pub fn after(mut self, decisions: &[Decision], locals: &[PlayerId]) -> Self {
        for &Decision { at, players, starts, is_drawn } in decisions {
            let starts =
                starts.map_or_else(|| players.map(|player| self.rating(player)), |starts| starts.map(i32::from));
            let stake = if is_drawn { 0 } else { stake(starts[0], starts[1]) };
            for (index, change) in [(0, stake), (1, -stake)] {
                let history = self.0.entry(players[index]).or_default();
                let rating = change + if locals.contains(&players[index]) { history.rating() } else { starts[index] };
                if !is_drawn || rating != history.rating() {
                    history.steps.push(Step { number: history.games() + 1, at, rating });
                }
                *if index == 0 { &mut history.wins } else { &mut history.losses } += usize::from(!is_drawn);
            }
        }
        self.0.retain(|_, history| !history.steps.is_empty());
        self
    }

    /// With no more of each player's steps than a graph needs.
    pub fn thinned(mut self) -> Self {
        self.0.values_mut().for_each(|history| history.thin(THINNED_TO));
        self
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
    fn both_devices_come_to_the_same_figures() {
        let [ann, bob, cat] = [1, 2, 3].map(PlayerId);
        let earlier = (1..=3).map(|at| Decision { at, players: [ann, cat], starts: None, is_drawn: false });
        let upset = Decision { at: 4, players: [bob, ann], starts: Some([1200, 1244]), is_drawn: false };
        let (hers, his) = (
            Ratings::default().after(&earlier.chain([upset]).collect::<Vec<_>>(), &[ann]),
            Ratings::default().after(&[upset], &[bob]),
        );
        assert_eq!([hers, his].map(|ratings| [ann, bob].map(|player| ratings.rating(player))), [[1226, 1218]; 2]);
        assert_eq!([Some(Color::White), None].map(|winner| changes([1244, 1200], winner)), [[-18, 18], [0, 0]]);

        let drawn = Ratings::default().after(&[Decision { is_drawn: true, ..upset }], &[bob]);
        assert_eq!((drawn.history(bob), drawn.rating(ann), drawn.history(ann).unwrap().losses), (None, 1244, 0));
    }

    #[test]
    fn games_that_are_played_side_by_side_all_count() {
        let [ann, bob, cat] = [1, 2, 3].map(PlayerId);
        let win = |other| Decision { at: 1, players: [ann, other], starts: Some([1200; 2]), is_drawn: false };
        assert_eq!(Ratings::default().after(&[win(bob), win(cat)], &[ann]).rating(ann), 1232);
    }

    #[test]
    fn thinning_keeps_the_ends_the_extremes_and_the_totals() {
        let ([ann, bob], mut rng) = ([1, 2].map(PlayerId), fastrand::Rng::with_seed(1));
        let game = |at| Decision {
            at,
            players: if rng.bool() { [ann, bob] } else { [bob, ann] },
            starts: None,
            is_drawn: false,
        };
        let whole = Ratings::default().after(&(0..5001).map(game).collect::<Vec<_>>(), &[ann]);
        let essence = |ratings: &Ratings| {
            let RatingHistory { steps, wins, losses } = ratings.history(ann).unwrap().clone();
            let ratings = steps.iter().map(|step| step.rating);
            (steps[0], steps[steps.len() - 1], ratings.clone().min(), ratings.max(), wins, losses)
        };
        let thinned = whole.clone().thinned();
        assert_eq!(essence(&thinned), essence(&whole));
        assert!((190..=203).contains(&thinned.history(ann).unwrap().steps.len()));
    }

    #[test]
    fn a_worked_example_gives_its_ranking() {
        let [ann, bob, cat, dan, eve] = [1, 2, 3, 4, 5].map(PlayerId);
        // 1216 against 1184 expects 0.546, so 15 points; 1200 against 1231 expects 0.456, so 17.
        let games = [(1, [ann, bob]), (2, [ann, bob]), (3, [cat, ann])];
        let ratings = Ratings::default()
            .after(&games.map(|(at, players)| Decision { at, players, starts: None, is_drawn: false }), &[ann]);
        let steps = [(1, 1216), (2, 1231), (3, 1214)].map(|(at, rating)| Step { number: at as usize, at, rating });
        assert_eq!(ratings.history(ann), Some(&RatingHistory { steps: steps.into(), wins: 2, losses: 1 }));
        assert_eq!([bob, cat, dan].map(|player| ratings.rating(player)), [1169, 1217, 1200]);
        let people = [(ann, ""), (bob, "Bob"), (cat, "Cat"), (dan, "Dan"), (eve, "Eve"), (PlayerId(6), "")];
        let people = people.map(|(id, name)| (id, Person::new("", name, None)));
        assert_eq!(ratings.ranking(&people), [(1, cat), (2, ann), (3, dan), (3, eve), (5, bob)]);
    }
}
