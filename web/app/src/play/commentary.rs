//! What the status line shows, what a screen reader hears, and which sounds are played.

use reversi_board::{board::LastMove, narration, sound::Sound, text, words::Text};

use super::state::{Event, Play};
use crate::preferences::HintOptions;

#[derive(Debug, PartialEq)]
pub enum Status {
    Plain(Text),
    /// A pass or a refusal, which must not be missed.
    Notable(Text),
    EngineFailed,
    /// Who won, and how.
    Over(Text, Text),
}

fn pass(play: &Play) -> Option<Text> {
    let side = narration::passer(&play.game.record)?;
    Some(match play.game.players.you() {
        Some(you) if you == side => text!("pass-you", side = side),
        Some(_) => text!("pass-computer", side = side),
        None => text!("pass", side = side),
    })
}

fn result(play: &Play) -> Option<(Text, Text)> {
    let ending = narration::ending(&play.game.record).filter(|_| play.is_at_latest())?;
    Some((narration::verdict(&play.game.record, play.game.players.you()), ending))
}

pub fn best_move(play: &Play, hints: HintOptions) -> Option<Text> {
    play.wants_best(hints)
        .then(|| play.values().first().map_or(text!("hint-wait"), |best| text!("hint-best", square = best.square)))
}

pub fn status(play: &Play, hints: HintOptions) -> Status {
    let record = &play.game.record;
    if let Some((verdict, ending)) = result(play) {
        return Status::Over(verdict, ending);
    }
    if play.engine_failed {
        return Status::EngineFailed;
    }
    if let Event::Refused(why) = &play.event {
        return Status::Notable(why.clone());
    }
    if let Some(best) = best_move(play, hints) {
        return Status::Plain(best);
    }
    if let Some(pass) = pass(play) {
        return Status::Notable(pass);
    }
    Status::Plain(match record.shown().turn() {
        _ if play.dealing => text!("status-dealing"),
        Some(side) if play.is_at_latest() && play.game.players.you().is_none() => text!("status-turn", side = side),
        side if play.is_at_latest() && side == play.game.players.you() => text!("status-your-turn"),
        _ if play.is_at_latest() => text!("status-thinking"),
        _ => text!("status-looking", number = record.cursor(), total = record.played()),
    })
}

/// The sentences that tell of the last event. A screen that has just opened tells only of a pass or a result.
pub fn announcement(play: &Play) -> Vec<Text> {
    let first = match &play.event {
        Event::Refused(why) => return vec![why.clone()],
        Event::Moved | Event::Jumped => Some(narration::last_move(&play.game.record)),
        Event::Quiet | Event::Declared => None,
    };
    let rest = result(play).map_or_else(|| pass(play).into_iter().collect(), |(verdict, ending)| vec![verdict, ending]);
    first.into_iter().chain(rest).collect()
}

pub fn sounds(play: &Play) -> Vec<Sound> {
    let record = &play.game.record;
    let step = record.steps().take(record.cursor()).last().filter(|_| play.event == Event::Moved);
    let mut sounds = Vec::new();
    if let Some(step) = &step {
        let last = LastMove { square: step.mv, flipped: step.before.flips(step.mv), animate: true };
        sounds.push(Sound::Move {
            waves: last.flipped.into_iter().map(|square| last.distance(square)).max().unwrap_or(0),
        });
        sounds.extend(step.forces_pass().then_some(Sound::Pass));
    }
    if result(play).is_some() && matches!(play.event, Event::Moved | Event::Declared) {
        let won = record.winner().is_some_and(|winner| play.game.players.level_of(winner).is_none());
        sounds.push(if won { Sound::Won } else { Sound::Ended });
    }
    sounds
}
