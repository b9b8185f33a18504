//! What a list shows of a game.

use reversi_engine::{
    Color, ParseError, RuleSet,
    internal::{
        self,
        notation::{Document, Written, write_link},
        record::{Ending, Header, Record, Tag},
    },
};
use reversi_protocol::{
    files::{Fault, Row},
    library::Listed,
};

pub fn fault(error: &ParseError) -> Fault {
    let internal::notation::Fault { kind, number, text, why } = error.into();
    Fault { kind: kind.into(), number, text, why: why.into() }
}

pub fn row<P: Written>(index: usize, header: &Header, game: Result<&Record<P>, &ParseError>) -> Row {
    let (record, ending) = (game.ok(), game.ok().and_then(Record::ending));
    let end = record.and_then(P::on_squares).map(Record::latest).filter(|_| ending == Some(Ending::PlayedOut));
    Row {
        index,
        header: Tag::ALL.map(|tag| header.get(tag).into()),
        is_ringo: P::start_of(RuleSet::Ringo).is_some(),
        moves: record.map_or(0, Record::played),
        score: end.map(|end| [end.score(Color::Black), end.score(Color::White)]),
        ending: ending.map_or("", Ending::word).into(),
        black_wins: record.and_then(Record::winner).map(|side| side == Color::Black),
        fault: game.err().map(fault),
    }
}

/// Its link shows the position after so many moves.
pub(crate) fn listed(index: usize, mut document: Document, at: usize) -> Listed {
    document.record.look_at(at);
    let Document { header, record } = &document;
    Listed {
        row: row(index, header, Ok(record)),
        link: document.link().unwrap_or_else(|| write_link(record)),
        next: record.steps().nth(at).map(|step| step.mv.to_string()),
    }
}
