//! Puts together what several workers have found of one position. Values that are shown together come from one pass.

use reversi_board::{engine::Found, playable::Playable};
use reversi_protocol::{self as protocol, Passes};

#[derive(Clone, Default)]
struct Share {
    passes: Vec<protocol::Found>,
    /// Its last pass stands for all later ones.
    is_finished: bool,
    nodes: f64,
}

pub struct Gathered {
    shares: Vec<Share>,
    /// How many passes have been given out. Workers that start over take nothing back.
    given: usize,
}

impl Gathered {
    pub fn new(shares: usize) -> Self {
        Self { shares: vec![Share::default(); shares], given: 0 }
    }

    /// For when the workers are asked again, after a pause.
    pub fn restart(&mut self) {
        self.shares.fill(Share::default());
    }

    /// Takes a worker's news, and gives the values of all moves if they are deeper than any before.
    pub fn add<P: Playable>(&mut self, index: usize, news: Passes, is_last: bool) -> Option<Found<P::Move>> {
        let share = &mut self.shares[index];
        share.passes.truncate(news.first);
        share.passes.extend(news.passes);
        (share.is_finished, share.nodes) = (is_last, news.nodes);

        let counts = || self.shares.iter().map(|share| (share.passes.len(), share.is_finished));
        let slowest = counts().filter(|&(_, is_finished)| !is_finished).min();
        let (whole, _) = slowest.or(counts().max()).filter(|&(whole, _)| whole > self.given)?;
        self.given = whole;
        let parts = self.shares.iter().filter_map(|share| share.passes.get(whole - 1).or(share.passes.last()));
        let mut lines: Vec<_> = parts.clone().flat_map(|part| part.lines.clone()).collect();
        lines.sort_by(|first, second| second.score.total_cmp(&first.score));
        Some(Found::of::<P>(protocol::Found { depth: parts.map(|part| part.depth).max()?, nodes: self.nodes(), lines }))
    }

    pub fn is_finished(&self) -> bool {
        self.shares.iter().all(|share| share.is_finished)
    }

    /// Since the workers were last asked.
    pub fn nodes(&self) -> f64 {
        self.shares.iter().map(|share| share.nodes).sum()
    }
}

#[cfg(test)]
mod tests {
    use reversi_engine::Position;
    use reversi_protocol::{Kind, Line};

    use super::*;

    /// The passes after `first` of one move, with these values.
    fn news(name: &str, first: usize, values: &[f64]) -> Passes {
        let pass = |(depth, &score)| {
            let line =
                Line { r#move: name.into(), score, kind: Kind::Estimate, outcome: None, line: vec![name.into()] };
            protocol::Found { depth, nodes: 0.0, lines: vec![line] }
        };
        Passes { first, passes: (first as u32 + 1..).zip(values).map(pass).collect(), nodes: 100.0 }
    }

    fn told(found: Option<Found>) -> String {
        let tell = |found: Found| {
            let values = found.moves.iter().map(|valued| format!(" {} {}", valued.mv, valued.discs));
            format!("{}:{}", found.depth, values.collect::<String>())
        };
        found.map(tell).unwrap_or_default()
    }

    #[test]
    fn the_deepest_pass_that_all_have_finished_is_shown_best_first() {
        let mut gathered = Gathered::new(2);
        assert_eq!(told(gathered.add::<Position>(0, news("d3", 0, &[1.0, 2.0, 3.0]), false)), "");
        assert_eq!(told(gathered.add::<Position>(1, news("c4", 0, &[9.0, 2.3]), false)), "2: c4 2 d3 2");
        assert_eq!(told(gathered.add::<Position>(1, news("c4", 2, &[]), false)), "");
        assert_eq!(told(gathered.add::<Position>(1, news("c4", 2, &[-1.0, -2.0]), false)), "3: d3 3 c4 -1");
        assert_eq!(gathered.nodes(), 200.0);
    }

    #[test]
    fn a_share_that_is_solved_early_holds_nobody_up() {
        let mut gathered = Gathered::new(2);
        gathered.add::<Position>(0, news("d3", 0, &[64.0]), true);
        assert_eq!(told(gathered.add::<Position>(1, news("c4", 0, &[1.0, 2.0]), false)), "2: d3 64 c4 2");
        assert!(!gathered.is_finished());
        assert_eq!(told(gathered.add::<Position>(1, news("c4", 2, &[4.0]), true)), "3: d3 64 c4 4");
        assert!(gathered.is_finished());
    }

    #[test]
    fn values_never_grow_shallower_after_a_pause_or_a_crash() {
        let mut gathered = Gathered::new(1);
        gathered.add::<Position>(0, news("d3", 0, &[1.0, 2.0]), false);
        assert_eq!(told(gathered.add::<Position>(0, news("d3", 0, &[5.0]), false)), "");
        gathered.restart();
        assert_eq!(told(gathered.add::<Position>(0, news("d3", 0, &[5.0, 6.0]), false)), "");
        assert_eq!(told(gathered.add::<Position>(0, news("d3", 2, &[7.0]), false)), "3: d3 7");
    }
}
