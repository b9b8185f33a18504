//! How far the player has come in the course and the puzzles. The serialised names are part of the stored format.

use std::{collections::BTreeMap, mem::swap};

use serde::{Deserialize, Serialize};

use crate::model::streak::Streak;

const FIRST_RATING: i32 = 800;
/// A missed puzzle comes back after so many others.
const RETURN_AFTER: u32 = 4;
const MOST_HOMEWORK: usize = 50;

/// Stays the same for a position, whatever puzzles a later release adds.
pub type PuzzleId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the lessons finished.
    pub lessons: Vec<String>,
    /// Each lesson that was left half way, and the index of its step.
    pub begun: Vec<(String, usize)>,
    pub rating: i32,
    /// The puzzles that have been tried, in order.
    pub tried: Vec<PuzzleId>,
    /// How many tries there have been, repeats included.
    pub tries: u32,
    /// Each puzzle still to be got right, and the number of tries at which it comes back.
    pub missed: Vec<(PuzzleId, u32)>,
    pub streak: Streak,
    /// For each theme, how many puzzles have been tried, and how many of them were missed at the first try.
    pub themes: BTreeMap<String, [u32; 2]>,
    /// For each of the latest sets of a teacher's, by its fingerprint, whether each task so far was got at the first try.
    pub homework: Vec<(String, Vec<bool>)>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            lessons: Vec::new(),
            begun: Vec::new(),
            rating: FIRST_RATING,
            tried: Vec::new(),
            tries: 0,
            missed: Vec::new(),
            streak: Streak::default(),
            themes: BTreeMap::new(),
            homework: Vec::new(),
        }
    }
}

impl Progress {
    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|known| known == lesson)
    }

    /// The index of the step at which a lesson goes on.
    pub fn step(&self, lesson: &str) -> usize {
        self.begun.iter().find(|(known, _)| known == lesson).map_or(0, |&(_, step)| step)
    }

    pub fn set_step(&mut self, lesson: &str, step: usize) {
        self.begun.retain(|(known, _)| known != lesson);
        self.begun.extend((step > 0).then(|| (lesson.into(), step)));
    }

    pub fn finish_lesson(&mut self, lesson: &str) {
        if !self.has_finished(lesson) {
            self.lessons.push(lesson.into());
        }
    }

    /// Only the first try at a puzzle is rated: by Elo's formula, with larger steps while the rating is new.
    pub fn try_puzzle(&mut self, id: PuzzleId, rating: i32, is_solved: bool) {
        if !self.tried.contains(&id) {
            let expected = crate::model::ratings::expected(self.rating, rating);
            let step = if self.tried.len() < 10 { 80.0 } else { 32.0 };
            self.rating = self.rating.saturating_add((step * (f64::from(is_solved) - expected)).round() as i32);
            self.tried.push(id);
        }
        self.tries = self.tries.saturating_add(1);
        self.missed.retain(|&(missed, _)| missed != id);
        self.missed.extend((!is_solved).then_some((id, self.tries.saturating_add(RETURN_AFTER))));
    }

    /// Adds another device's lessons, days and puzzles. The rating is that of the one with more tries.
    pub fn merge(&mut self, mut other: Self) {
        other.lessons.iter().for_each(|lesson| self.finish_lesson(lesson));
        other.begun.iter().for_each(|(lesson, step)| self.set_step(lesson, self.step(lesson).max(*step)));
        self.streak.merge(&other.streak);
        for (set, theirs) in &other.homework {
            theirs.iter().enumerate().for_each(|(index, &is_right)| self.answer_homework(set, index, is_right));
        }
        if other.tries > self.tries {
            (self.rating, self.tries) = (other.rating, other.tries);
            swap(&mut self.tried, &mut other.tried);
            swap(&mut self.missed, &mut other.missed);
            swap(&mut self.themes, &mut other.themes);
        }
        other.tried.retain(|id| !self.tried.contains(id));
        self.missed.extend(other.missed.into_iter().filter(|(id, _)| other.tried.contains(id)));
        self.tried.append(&mut other.tried);
    }

    pub fn homework(&self, set: &str) -> &[bool] {
        self.homework.iter().find(|(known, _)| known == set).map_or(&[], |(_, outcomes)| outcomes)
    }

    /// Tasks are done in order, and only the first try at each counts.
    pub fn answer_homework(&mut self, set: &str, index: usize, is_right: bool) {
        if self.homework(set).len() == index {
            let outcomes = [self.homework(set), &[is_right]].concat();
            self.forget_homework(set);
            self.homework.insert(0, (set.into(), outcomes));
            self.homework.truncate(MOST_HOMEWORK);
        }
    }

    pub fn forget_homework(&mut self, set: &str) {
        self.homework.retain(|(known, _)| known != set);
    }

    /// Whether a puzzle was missed so lately that its answer is still in mind.
    pub fn is_fresh_miss(&self, id: PuzzleId) -> bool {
        self.missed.iter().any(|&(missed, at)| missed == id && at > self.tries)
    }

    /// The missed puzzles whose turn has come.
    pub fn due(&self) -> impl Iterator<Item = PuzzleId> {
        self.missed.iter().filter(|&&(_, at)| at <= self.tries).map(|&(id, _)| id)
    }
}

/// The id of the lesson that teaches one of the coach's ideas, or a puzzle's theme.
pub fn lesson_on(idea: &str) -> &'static str {
    match idea {
        "wipe-out" => "wipe-outs",
        "corner" => "corners",
        "beside-corner" => "x-and-c-squares",
        "wedge" => "edges",
        "parity" => "parity",
        "reserve" => "reserve-squares",
        "tempo" => "tempo",
        "stable" => "stable-discs",
        "frontier" | "quiet" => "frontier",
        "counting" => "counting",
        "sacrifice" => "giving-a-corner",
        _ => "mobility",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merge_keeps_the_puzzles_of_both_either_way_round() {
        let (mut few, mut many) = (Progress::default(), Progress::default());
        [1, 2].into_iter().for_each(|id| few.try_puzzle(id, 800, false));
        [2, 3, 4].into_iter().for_each(|id| many.try_puzzle(id, 800, true));
        for (mut own, other) in [(few.clone(), many.clone()), (many.clone(), few.clone())] {
            own.merge(other);
            assert_eq!((own.rating, own.tried, own.missed), (many.rating, vec![2, 3, 4, 1], vec![(1, 5)]));
        }
    }

    #[test]
    fn only_a_first_try_is_rated_and_a_missed_puzzle_comes_back_until_it_is_solved() {
        let mut progress = Progress::default();
        progress.try_puzzle(1, 800, false);
        assert_eq!(progress.rating, 760);
        progress.try_puzzle(2, 1160, true);
        assert_eq!((progress.rating, progress.due().count()), (833, 0));
        (3..6).for_each(|id| progress.try_puzzle(id, 0, true));
        assert_eq!(progress.due().collect::<Vec<_>>(), [1]);
        let rating = progress.rating;
        progress.try_puzzle(1, 800, true);
        assert_eq!((progress.rating, progress.missed.len()), (rating, 0));
    }

    #[test]
    fn ten_puzzles_have_the_larger_step_and_a_miss_waits_for_four_others() {
        let (mut progress, mut steps, mut is_due) = (Progress::default(), Vec::new(), Vec::new());
        for id in 0..11 {
            let before = progress.rating;
            progress.try_puzzle(id, before, id > 0);
            steps.push(progress.rating - before);
            is_due.push(progress.due().eq([0]));
        }
        assert_eq!((&steps[9..], &is_due[3..5]), (&[40, 16][..], &[false, true][..]));
    }
}
