//! Exercises one after another, which keep their place through Back and a reload.

use std::rc::Rc;

use reversi_board::table::Input;
use yew::prelude::*;

use super::{Exercise, Place, use_exercise};
use crate::ui::{recall, use_place};

#[derive(Clone, PartialEq)]
pub struct Series {
    pub index: usize,
    /// There is none after the last.
    pub exercise: Option<Exercise>,
}

pub enum Step {
    Input(Input),
    Open(Box<Series>),
}

impl Reducible for Series {
    type Action = Step;

    fn reduce(self: Rc<Self>, step: Step) -> Rc<Self> {
        let mut series = Rc::unwrap_or_clone(self);
        match (step, &mut series.exercise) {
            (Step::Input(input), exercise) => exercise.iter_mut().for_each(|exercise| exercise.apply(input.clone())),
            (Step::Open(next), last) => {
                let follow = |next: Exercise| last.iter().fold(next, |next, last| next.after(&last.table));
                series = Self { index: next.index, exercise: next.exercise.map(follow) };
            }
        }
        series.into()
    }
}

/// `stamp` tells this list from any other. `outcomes` are those recorded so far, and `make` gives the exercise with an index.
#[hook]
pub fn use_series<F>(stamp: String, outcomes: &[bool], make: F) -> (UseReducerHandle<Series>, Callback<Input>)
where
    F: Fn(usize) -> Option<Exercise>,
{
    let series = use_reducer_eq(|| {
        // The player may have been on the last that they have answered, and on no earlier one.
        let kept =
            recall::<(String, usize, Place)>().filter(|(own, index, _)| *own == stamp && index + 1 == outcomes.len());
        let Some((_, index, place)) = kept else {
            return Series { index: outcomes.len(), exercise: make(outcomes.len()) };
        };
        let mut exercise = make(index);
        exercise.iter_mut().for_each(|exercise| exercise.return_to((!outcomes[index], place.1)));
        Series { index, exercise }
    });
    let on_input = use_callback(series.dispatcher(), |input, series| series.dispatch(Step::Input(input)));
    use_exercise(series.exercise.as_ref(), &on_input);
    use_place(&(stamp, series.index, series.exercise.as_ref().map(Exercise::place).unwrap_or_default()));
    (series, on_input)
}
