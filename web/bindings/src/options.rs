//! Search options: those that a page's goal stands for, and those that JavaScript gives, checked.

use std::time::Duration;

use js_sys::Reflect;
use reversi_engine::{Level, SearchOptions, internal::search::Effort};
use reversi_protocol::Goal;
use wasm_bindgen::prelude::*;

use crate::Failure;

/// How long a search runs that is given no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// How long the engine looks for hints. What it has found so far is shown meanwhile.
const HINT_TIME: Duration = Duration::from_millis(1500);

pub fn of_goal(goal: &Goal) -> SearchOptions {
    let mut options = SearchOptions::default();
    (options.book, options.lines) = (false, usize::MAX);
    match *goal {
        Goal::Move { level, seed, time } => {
            (options.book, options.lines, options.time) = (true, 1, Some(Duration::from_millis(time.into())));
            (options.level, options.seed) = (Level::new(level), f64::from(seed).to_bits());
        }
        Goal::Hint { every_move } => {
            (options.time, options.lines) = (Some(HINT_TIME), if every_move { usize::MAX } else { 1 })
        }
        Goal::Solve => {}
    }
    options
}

/// With `to_the_end`, the options of a solve: no book and no limit.
pub fn read(given: &JsValue, to_the_end: bool) -> Result<SearchOptions, Failure> {
    let count = |number: f64| (number >= 1.0 && (number.fract() == 0.0 || number.is_infinite())).then_some(number);
    let count_of = |name| field(given, name, "a whole number from 1 up", |value| count(value.as_f64()?));

    let mut options = SearchOptions::default();
    options.lines = count_of("lines")?.map_or(1, |lines| lines as usize);
    if to_the_end {
        options.book = false;
        return Ok(options);
    }
    options.depth = count_of("depth")?.map(|depth| depth as u32);
    options.level = field(given, "level", "a whole number from 0 to 10", |value| {
        Level::all().find(|level| value.as_f64() == Some(level.number().into()))
    })?;
    options.time = field(given, "timeMs", "a number from 0 up", |value| {
        let milliseconds = value.as_f64().filter(|&milliseconds| milliseconds >= 0.0)?;
        Some(Duration::from_micros((milliseconds * 1000.0) as u64))
    })?;
    options.book = field(given, "book", "true or false", JsValue::as_bool)?.unwrap_or(true);
    options.seed = field(given, "seed", "a number", JsValue::as_f64)?.map_or(0, f64::to_bits);
    if (options.level, options.depth, options.time) == (None, None, None) {
        options.time = Some(DEFAULT_TIME);
    }
    Ok(options)
}

/// How hard a review or an explanation looks.
pub fn effort(given: &JsValue) -> Result<Effort, Failure> {
    let step = |value: &JsValue| (0..).zip(Effort::STEPS).find(|(step, _)| value.as_f64() == Some(f64::from(*step)));
    Ok(field(given, "deeper", "0, 1 or 2", step)?.map_or(Effort::STEPS[0], |(_, effort)| effort))
}

fn field<T>(
    given: &JsValue,
    name: &str,
    kind: &str,
    read: impl Fn(&JsValue) -> Option<T>,
) -> Result<Option<T>, Failure> {
    let value = Reflect::get(given, &name.into()).map_err(|_| Failure::argument("the options must be an object"))?;
    if value.is_undefined() || value.is_null() {
        return Ok(None);
    }
    read(&value).map(Some).ok_or_else(|| Failure::argument(format!("the option \"{name}\" must be {kind}")))
}
