//! Which games the history lists. No browser is needed here.

use std::rc::Rc;

use reversi_engine::{Color, Level, RuleSet, internal::openings::Opening};
use reversi_words::names::{folded, has_words};

use crate::model::{
    meeting::SIDES,
    overview::Overview,
    saved::Summary,
    viewer::{Against, Outcome, Viewer},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    pub outcome: Outcome,
    pub against: Against,
    pub starred: bool,
    pub name: String,
    /// Those in whose words the name is found.
    pub labels: Vec<Label>,
}

/// What a row says of a game in the player's language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Computer(Level),
    /// A side that has no name.
    Side(Color),
    Rules(RuleSet),
    Opening(Opening),
}

impl Label {
    /// An opening is found by its English name too.
    pub fn matching(name: &str, say: impl Fn(Self) -> String) -> Vec<Self> {
        let (name, rules) = (folded(name), [RuleSet::Classic, RuleSet::Boxed, RuleSet::Ringo]);
        let levels = Level::all().map(Self::Computer);
        let openings = Opening::all().map(Self::Opening);
        let all = levels.chain(SIDES.map(Self::Side)).chain(rules.map(Self::Rules)).chain(openings);
        let is_english = |label| matches!(label, Self::Opening(opening) if folded(opening.name()).contains(&name));
        all.filter(|&label| !name.is_empty() && (is_english(label) || folded(&say(label)).contains(&name))).collect()
    }

    fn is_of(self, game: &Summary, own: Option<Color>) -> bool {
        match self {
            Self::Computer(level) => SIDES.into_iter().any(|side| game.players.level_of(side) == Some(level)),
            Self::Side(side) => {
                game.names[side as usize].is_empty() && game.players.you().is_none() && own != Some(side)
            }
            Self::Rules(rules) => game.rules == rules,
            Self::Opening(opening) => game.opening == Some(opening),
        }
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            outcome: Outcome::Any,
            against: Against::Anyone,
            starred: false,
            name: String::new(),
            labels: Vec::new(),
        }
    }
}

impl Filter {
    /// Whether a game's [kind](Summary::kind) tells if it passes.
    fn asks_only_kind(&self) -> bool {
        !self.starred && self.name.trim().is_empty()
    }

    /// Those of some games that the viewer sees and that pass.
    pub fn pick(&self, games: &[Rc<Summary>], viewer: &Viewer) -> Vec<Rc<Summary>> {
        let passes = self.test(viewer);
        games.iter().filter(|game| viewer.sees(game) && passes(game)).cloned().collect()
    }

    /// The words may be spread over a game's names, event, date and tags.
    pub fn test(&self, viewer: &Viewer) -> impl Fn(&Summary) -> bool {
        let words = folded(&self.name);
        move |summary| {
            let is_named = || {
                let texts = summary.names.iter().chain(&summary.occasion).chain([&summary.facts.tags]);
                has_words(&folded(&texts.map(String::as_str).collect::<Vec<_>>().join(" ")), &words)
                    || self.labels.iter().any(|label| label.is_of(summary, viewer.side(summary)))
            };
            [Outcome::Any, viewer.outcome(summary)].contains(&self.outcome)
                && self.against.takes(summary.players)
                && (summary.facts.star || !self.starred)
                && (words.is_empty() || is_named())
        }
    }
}

/// The games that pass a filter, as far as they are known.
#[derive(Debug, Default, PartialEq)]
pub struct Listing {
    /// The latest of them.
    pub games: Vec<Rc<Summary>>,
    /// How many there are.
    pub total: Option<usize>,
}

impl Listing {
    /// From the overview, unless `all` games have been read.
    pub fn new(overview: &Overview, all: Option<&[Rc<Summary>]>, filter: &Filter, viewer: &Viewer) -> Self {
        let games = filter.pick(all.unwrap_or(&overview.latest), viewer);
        let total = if all.is_some() || overview.horizon.is_none() {
            Some(games.len())
        } else {
            let passes = filter.test(viewer);
            let counts = viewer.kinds(overview).filter(|(kind, _)| passes(kind)).map(|(_, count)| count);
            filter.asks_only_kind().then(|| counts.sum())
        };
        Self { games, total }
    }

    /// Whether it has its total, and all that a page of this length shows.
    pub fn fills(&self, page: usize) -> bool {
        self.total.is_some_and(|total| self.games.len() >= page.min(total))
    }
}
