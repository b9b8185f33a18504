//! The statistics of a match. The two games of an opening are not independent, so the pair is the unit.

/// The results of the first player.
#[derive(Default)]
pub struct Tally {
    /// The final margins of each pair of games.
    pairs: Vec<[i32; 2]>,
}

/// The sequential test errs each way at most this often.
const RISK: f64 = 0.05;
/// With fewer pairs, the variance is too uncertain to decide on.
const FEWEST_PAIRS: usize = 20;

fn share_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl Tally {
    pub fn add(&mut self, margins: [i32; 2]) {
        self.pairs.push(margins);
    }

    /// Wins, draws and losses.
    pub fn results(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| self.pairs.as_flattened().iter().filter(|margin| margin.signum() == sign).count())
    }

    /// The mean margin of a game, in discs.
    pub fn margin(&self) -> f64 {
        f64::from(self.pairs.as_flattened().iter().sum::<i32>()) / (2 * self.pairs.len()) as f64
    }

    fn shares(&self) -> impl Iterator<Item = f64> {
        self.pairs.iter().map(|[first, second]| f64::from(2 + first.signum() + second.signum()) / 4.0)
    }

    /// The share of the points, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.shares().sum::<f64>() / self.pairs.len() as f64
    }

    /// The standard error of [`share`](Self::share).
    pub fn error(&self) -> f64 {
        let (mean, count) = (self.share(), self.pairs.len() as f64);
        (self.shares().map(|share| (share - mean).powi(2)).sum::<f64>() / count / (count - 1.0).max(1.0)).sqrt()
    }

    /// The difference in Elo: the low end of its 95% interval, the estimate, and the high end.
    pub fn elo(&self) -> [f64; 3] {
        let elo = |share: f64| 400.0 * (share / (1.0 - share)).log10();
        [-1.96, 0.0, 1.96].map(|errors| elo((self.share() + errors * self.error()).clamp(0.0, 1.0)))
    }

    /// The log-likelihood ratio of "stronger by `gain` Elo" to "no stronger", in the normal approximation.
    pub fn evidence(&self, gain: f64) -> f64 {
        // All pairs alike give no variance to go by, so allow for one of them having gone otherwise.
        let variance = self.error().max(0.25 / self.pairs.len() as f64).powi(2);
        (share_at(gain) - 0.5) * (2.0 * self.share() - 0.5 - share_at(gain)) / (2.0 * variance)
    }

    /// Whether the first player is stronger by `gain` Elo, once the sequential test can tell.
    pub fn verdict(&self, gain: f64) -> Option<bool> {
        let evidence = self.evidence(gain);
        (self.pairs.len() >= FEWEST_PAIRS && evidence.abs() >= ((1.0 - RISK) / RISK).ln()).then_some(evidence > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    fn repeated(pairs: &[[i32; 2]], times: usize) -> Tally {
        Tally { pairs: pairs.repeat(times) }
    }

    #[test]
    fn matches_a_worked_example() {
        // The pairs score 1, 1/2, 3/4 and 3/4.
        let tally = repeated(&[[10, 2], [4, -4], [0, 6], [2, 0]], 1);
        assert_eq!(tally.results(), [5, 2, 1]);
        assert_eq!((tally.share(), tally.margin()), (0.75, 2.5));
        assert!((tally.error() - 0.102_06).abs() < 1e-5);
        assert!((tally.elo()[1] - 190.85).abs() < 0.01);
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let (better, even) = ([[2, 2], [2, -2], [2, 2], [-2, -2]], [[2, 2], [2, -2], [-2, -2]]);
        assert_eq!(repeated(&better, 5).verdict(20.0), None);
        assert_eq!(repeated(&better, 60).verdict(20.0), Some(true));
        assert_eq!(repeated(&even, 60).verdict(20.0), None);
        assert_eq!(repeated(&even, 600).verdict(20.0), Some(false));
    }
}
