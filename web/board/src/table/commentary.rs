//! What the status line shows, what a screen reader hears, and which sounds are played.

use super::{Event, Table};
use crate::{hints::Switches, narration, playable::Playable, sound::Sound, text, words::Text};

#[derive(Debug, PartialEq)]
pub enum Status {
    Plain(Text),
    /// A pass or a refusal, which must not be missed.
    Notable(Text),
    EngineFailed,
    /// Who won, and how.
    Over(Text, Text),
}

fn pass<P: Playable>(table: &Table<P>) -> Option<Text> {
    let side = narration::passer(&table.game.record)?;
    Some(match table.game.players.you() {
        _ if table.game.record.shown().in_hand(side) == Some(0) => text!("pass-no-discs", side = P::side_name(side)),
        Some(you) if you == side => text!("pass-you", side = P::side_name(side)),
        Some(_) => text!("pass-computer", side = P::side_name(side)),
        None => text!("pass", side = P::side_name(side)),
    })
}

fn result<P: Playable>(table: &Table<P>) -> Option<(Text, Text)> {
    let ending = narration::ending(&table.game.record).filter(|_| table.is_at_latest())?;
    Some((narration::verdict(&table.game.record, table.game.players.you()), ending))
}

pub fn best_move<P: Playable>(table: &Table<P>, switches: Switches) -> Option<Text> {
    table.wants_best(switches).then(|| {
        table.values().first().map_or(text!("hint-wait"), |best| text!("hint-best", square = best.mv.to_string()))
    })
}

pub fn status<P: Playable>(table: &Table<P>, switches: Switches) -> Status {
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
    if let Some(news) = pass(table).or(record.shown().warning()) {
        return Status::Notable(news);
    }
    Status::Plain(match record.shown().turn() {
        _ if table.dealing => text!("status-dealing"),
        Some(side) if table.is_at_latest() && table.game.players.you().is_none() => {
            text!("status-turn", side = P::side_name(side))
        }
        side if table.is_at_latest() && side == table.game.players.you() => text!("status-your-turn"),
        _ if table.is_at_latest() => text!("status-thinking"),
        _ => text!("status-looking", number = record.cursor(), total = record.played()),
    })
}

/// The sentences that tell of the last event. A screen that has just opened tells only of a pass or a result.
pub fn announcement<P: Playable>(table: &Table<P>) -> Vec<Text> {
    let first = match &table.event {
        Event::Refused(why) => return vec![why.clone()],
        Event::Moved | Event::Jumped => Some(narration::last_move(&table.game.record)),
        Event::Quiet | Event::Declared => None,
    };
    let rest = result(table).map_or_else(
        || pass(table).into_iter().chain(table.game.record.shown().warning()).collect(),
        |(verdict, ending)| vec![verdict, ending],
    );
    first.into_iter().chain(rest).collect()
}

pub fn sounds<P: Playable>(table: &Table<P>) -> Vec<Sound> {
    let record = &table.game.record;
    let step = record.shown_step().filter(|_| table.event == Event::Moved);
    let mut sounds = Vec::new();
    if let Some(step) = &step {
        sounds.push(Sound::Move { waves: P::waves(step) });
        sounds.extend(step.forces_pass().then_some(Sound::Pass));
    }
    if result(table).is_some() && matches!(table.event, Event::Moved | Event::Declared) {
        let won = record.winner().is_some_and(|winner| table.game.my_side().is_none_or(|mine| mine == winner));
        sounds.push(if won { Sound::Won } else { Sound::Ended });
    }
    sounds
}
