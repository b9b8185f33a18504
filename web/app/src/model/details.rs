//! What a player can say of a game. Editing these is the one way in which a finished or imported game changes.

use reversi_board::game::{Game, Players};
use reversi_engine::{
    Color,
    internal::{
        record::{Ending, Record, Tag},
        rules::{Rules, SIDES},
    },
};
use reversi_words::names::folded;

/// In characters.
pub const LONGEST_TAG: usize = 40;
pub const MOST_TAGS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// Black, White, the event and the date.
    pub facts: [String; 4],
    /// One that the board does not show.
    pub ending: Option<Ending>,
    pub mine: Option<Color>,
}

impl Details {
    pub fn of<P: Rules>(game: &Game<P>) -> Self {
        let ending = game.record.main_ending().filter(|&ending| ending != Ending::PlayedOut);
        Self { facts: Tag::ALL.map(|tag| game.header.get(tag).into()), ending, mine: game.mine }
    }

    /// The endings that a game's moves allow. One that is played out can still have been lost in another way.
    pub fn endings<P: Rules>(record: &Record<P>) -> Vec<Option<Ending>> {
        let main = record.main();
        let is_open = main.latest().turn().is_some();
        let losses = |loser| {
            [Ending::Lost, Ending::Resigned, Ending::OutOfTime, Ending::Forfeited, Ending::Left].map(|loss| loss(loser))
        };
        let all = SIDES.into_iter().rev().flat_map(losses).chain([Ending::Agreed]);
        let fits = |ending: &Ending| match ending {
            _ if main.ending() == Some(*ending) => true,
            Ending::Lost(_) | Ending::Agreed => is_open,
            ending => !matches!(ending, Ending::Left(_)),
        };
        [None].into_iter().chain(all.filter(fits).map(Some)).collect()
    }

    /// The players and the result of a game that was played here are facts, and stay.
    pub fn apply<P: Rules>(&self, game: &mut Game<P>) {
        if game.players != Players::Study {
            return;
        }
        Tag::ALL.into_iter().zip(&self.facts).for_each(|(tag, text)| game.header.set(tag, text));
        game.mine = self.mine;
        if Self::of(game).ending != self.ending {
            let before = game.record.clone();
            game.record.resume_at(before.main().played());
            self.ending.into_iter().for_each(|ending| game.record.declare(ending));
            game.record.look_as(&before);
        }
    }
}

/// The tags of a text, which commas part, each once. `None` if there are too many, or one is too long.
pub fn clean_tags(text: &str) -> Option<String> {
    let tags = distinct(text);
    (tags.len() <= MOST_TAGS && tags.iter().all(|tag| tag.chars().count() <= LONGEST_TAG)).then(|| tags.join(", "))
}

/// Those of both.
pub fn joined_tags(one: &str, other: &str) -> String {
    distinct(&format!("{one},{other}")).join(", ")
}

pub fn without_tags(tags: &str, unwanted: &str) -> String {
    let unwanted: Vec<_> = distinct(unwanted).iter().map(|tag| folded(tag)).collect();
    distinct(tags).into_iter().filter(|tag| !unwanted.contains(&folded(tag))).collect::<Vec<_>>().join(", ")
}

fn distinct(text: &str) -> Vec<String> {
    let mut tags = Vec::<String>::new();
    for tag in text.split([',', '、', '，']).map(|tag| tag.split_whitespace().collect::<Vec<_>>().join(" ")) {
        if !tag.is_empty() && tags.iter().all(|known| folded(known) != folded(&tag)) {
            tags.push(tag);
        }
    }
    tags
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_up_to_20_tags_of_40_letters_and_each_is_there_once() {
        assert_eq!(clean_tags(" club  night,, Été ,ete").unwrap(), "club night, Été");
        assert_eq!([40, 41].map(|length| clean_tags(&"é".repeat(length)).is_some()), [true, false]);
        let many = |count| (0..count).map(|tag: u8| format!("{tag},")).collect::<String>();
        assert_eq!([20, 21].map(|count| clean_tags(&many(count)).is_some()), [true, false]);
        assert_eq!((joined_tags("a, b", "B,c"), without_tags("a, b, c", "B")), ("a, b, c".into(), "a, c".into()));
    }
}
