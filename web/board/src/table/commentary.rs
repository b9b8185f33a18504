//! What the status line shows, what a screen reader hears, and which sounds are played.

use super::{Event, Table};
use crate::{board::LastMove, hints::Switches, narration, sound::Sound, text, words::Text};

#[derive(Debug, PartialEq)]
pub enum Status {
    Plain(Text),
    /// A pass or a refusal, which must not be missed.
    Notable(Text),
    EngineFailed,
    /// Who won, and how.
    Over(Text, Text),
}

fn pass(table: &Table) -> Option<Text> {
    let side = narration::passer(&table.game.record)?;
    Some(match table.game.players.you() {
        Some(you) if you == side => text!("pass-you", side = side),
        Some(_) => text!("pass-computer", side = side),
        None => text!("pass", side = side),
    })
}

fn result(table: &Table) -> Option<(Text, Text)> {
    let ending = narration::ending(&table.game.record).filter(|_| table.is_at_latest())?;
    Some((narration::verdict(&table.game.record, table.game.players.you()), ending))
}

pub fn best_move(table: &Table, switches: Switches) -> Option<Text> {
    table
        .wants_best(switches)
        .then(|| table.values().first().map_or(text!("hint-wait"), |best| text!("hint-best", square = best.square)))
}

pub fn status(table: &Table, switches: Switches) -> Status {
    let record = &table.game.record;
    if let Some((verdict, ending)) = result(table) {
        return Status::Over(verdict, ending);
    }
    if table.engine_failed {
        return Status::EngineFailed;
    }
    if let Event::Refused(why) = &table.event {
        return Status::Notable(why.clone());
    }
    if let Some(best) = best_move(table, switches) {
        return Status::Plain(best);
    }
    if let Some(pass) = pass(table) {
        return Status::Notable(pass);
    }
    Status::Plain(match record.shown().turn() {
        _ if table.dealing => text!("status-dealing"),
        Some(side) if table.is_at_latest() && table.game.players.you().is_none() => text!("status-turn", side = side),
        side if table.is_at_latest() && side == table.game.players.you() => text!("status-your-turn"),
        _ if table.is_at_latest() => text!("status-thinking"),
        _ => text!("status-looking", number = record.cursor(), total = record.played()),
    })
}

/// The sentences that tell of the last event. A screen that has just opened tells only of a pass or a result.
pub fn announcement(table: &Table) -> Vec<Text> {
    let first = match &table.event {
        Event::Refused(why) => return vec![why.clone()],
        Event::Moved | Event::Jumped => Some(narration::last_move(&table.game.record)),
        Event::Quiet | Event::Declared => None,
    };
    let rest =
        result(table).map_or_else(|| pass(table).into_iter().collect(), |(verdict, ending)| vec![verdict, ending]);
    first.into_iter().chain(rest).collect()
}

pub fn sounds(table: &Table) -> Vec<Sound> {
    let record = &table.game.record;
    let step = record.shown_step().filter(|_| table.event == Event::Moved);
    let mut sounds = Vec::new();
    if let Some(step) = &step {
        let last = LastMove { square: step.mv, flipped: step.before.flips(step.mv), animate: true };
        sounds.push(Sound::Move {
            waves: last.flipped.into_iter().map(|square| last.distance(square)).max().unwrap_or(0),
        });
        sounds.extend(step.forces_pass().then_some(Sound::Pass));
    }
    if result(table).is_some() && matches!(table.event, Event::Moved | Event::Declared) {
        let won = record.winner().is_some_and(|winner| table.game.players.level_of(winner).is_none());
        sounds.push(if won { Sound::Won } else { Sound::Ended });
    }
    sounds
}
