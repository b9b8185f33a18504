//! Writing PGN.

use super::TAGS;
use crate::{
    notation::{
        Written,
        files::{date, escape::escape, fen, variant::XOT_MOVES},
    },
    record::{Ending, Header, NodeId, Note, ROOT, Record, Tag},
    rules::{Color, RuleSet},
};

const LINE_WIDTH: usize = 79;

fn write_note(note: &Note) -> Option<String> {
    let escaped = |text: &str| escape(text, &['{', '}', '[', ']', '\n']);
    let marks =
        if note.marks.is_empty() { String::new() } else { format!("[%marks {}] ", escaped(&note.marks.to_string())) };
    (!note.is_empty()).then(|| format!("{{{}}}", (marks + &escaped(note.comment())).trim_end()))
}

/// The words of a game. Moves are numbered in pairs, so a pass has a place too.
struct Movetext<'a, P: Written> {
    record: &'a Record<P>,
    words: Vec<String>,
    /// Whether something has come between the last move and the next, which then needs its number.
    interrupted: bool,
}

impl<P: Written> Movetext<'_, P> {
    /// `turns` counts the moves and passes before this one, from Black's first.
    fn turn(&mut self, turns: usize, mv: Option<P::Move>) {
        let name = mv.map_or("--".into(), |mv| mv.to_string());
        self.words.push(match (turns % 2, std::mem::take(&mut self.interrupted)) {
            (0, _) => format!("{}. {name}", turns / 2 + 1),
            (_, true) => format!("{}... {name}", turns / 2 + 1),
            _ => name,
        });
    }

    fn note(&mut self, node: NodeId) {
        if let Some(note) = write_note(self.record.tree().note(node)) {
            self.words.push(note);
            self.interrupted = true;
        }
    }

    /// A move, the variations that replace it, and all that follows it.
    fn line(&mut self, choices: &[NodeId], mut turns: usize) {
        let Some(step) = choices.first().and_then(|&node| self.record.step_to(node)) else { return };
        self.turn(turns, Some(step.mv));
        self.note(step.node);
        for &other in &choices[1..] {
            let first = self.words.len();
            self.interrupted = true;
            self.line(&[other], turns);
            self.words[first].insert(0, '(');
            self.words.last_mut().into_iter().for_each(|last| last.push(')'));
            self.interrupted = true;
        }
        if step.forces_pass() {
            turns += 1;
            self.turn(turns, None);
        }
        self.line(self.record.tree().children(step.node), turns + 1);
    }
}

fn result<P: Written>(record: &Record<P>) -> String {
    let [black, white] = [Color::Black, Color::White].map(|side| record.latest().points(side));
    let has_score = P::on_squares(record).is_some();
    match (record.ending(), record.winner()) {
        (None, _) => "*".into(),
        // The score of a tie that the boxed rules give to White would say that it was a draw.
        (Some(Ending::PlayedOut), winner) if has_score && (black != white || winner.is_none()) => {
            format!("{black}-{white}")
        }
        (_, Some(winner)) => if winner == Color::Black { "1-0" } else { "0-1" }.into(),
        (_, None) => "1/2-1/2".into(),
    }
}

fn tags<'a, P: Written>(header: &'a Header, record: &Record<P>) -> Vec<(&'a str, String)> {
    let value = |tag| if tag == Tag::Date { date::write_pgn(header.get(tag)) } else { header.get(tag).into() };
    let mut tags: Vec<(&str, String)> = TAGS.iter().map(|&(tag, name)| (name, value(tag))).collect();
    tags.push(("Result", result(record)));
    let termination = match record.ending() {
        Some(Ending::Resigned(_)) => Some("resignation"),
        Some(Ending::OutOfTime(_)) => Some("time forfeit"),
        Some(Ending::Left(_)) => Some("abandoned"),
        Some(Ending::Forfeited(_)) => Some("forfeit"),
        _ => None,
    };
    tags.extend(termination.map(|words| ("Termination", words.into())));

    let (start, dealt) = (record.start(), record.dealt());
    let is_usual = P::start_of(start.rule_set()) == Some(*start);
    let has_variant = header.extras().any(|(name, _)| name.eq_ignore_ascii_case("Variant"));
    if start.rule_set() == RuleSet::Standard && is_usual && dealt == XOT_MOVES && !has_variant {
        tags.push(("Variant", "xot".into()));
    } else {
        tags.extend((start.rule_set() != RuleSet::Standard).then(|| ("Variant", start.rule_set().to_string())));
        tags.extend((dealt > 0).then(|| ("Dealt", dealt.to_string())));
    }
    if !is_usual {
        // FEN has no place for the discs left to each side, or for Ringo, so those positions are written as our own text.
        let board = P::on_squares(record).filter(|_| start.rule_set() != RuleSet::Classic);
        let fen = board.map_or_else(|| start.to_string(), |record| fen::write(record.start()));
        tags.extend([("SetUp", "1".into()), ("FEN", fen)]);
    }

    // A tag that came from elsewhere may not stand in for one of those that tell the game.
    let own = tags.iter().map(|&(name, _)| name).chain(["FEN", "Position", "SetUp", "Size", "BoardSize", "Dealt"]);
    let own: Vec<_> = own.collect();
    let extras = header.extras().filter(|(name, _)| !own.iter().any(|own| own.eq_ignore_ascii_case(name)));
    tags.extend(extras.map(|(name, value)| (name, value.into())));
    tags
}

pub fn write<P: Written>(header: &Header, record: &Record<P>) -> String {
    let tags = tags(header, record);
    let quoted = |value: &str| {
        if value.is_empty() {
            "?".into()
        } else {
            value.replace('\\', "\\\\").replace('"', "\\\"").replace('”', "\\”").replace('“', "\\“")
        }
    };
    let mut text: String = tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", quoted(value))).collect();

    let mut moves = Movetext { record, words: Vec::new(), interrupted: true };
    moves.note(ROOT);
    moves.line(record.tree().children(ROOT), usize::from(record.start().turn() == Some(Color::White)));
    let mut width = LINE_WIDTH;
    for word in moves.words.into_iter().chain([result(record)]) {
        let wraps = width + word.len() >= LINE_WIDTH;
        width = word.len() + if wraps { 0 } else { width + 1 };
        text.extend([if wraps { "\n" } else { " " }, &word]);
    }
    text
}
