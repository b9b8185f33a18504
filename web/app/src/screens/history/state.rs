//! Which games the history lists, and how each went for the player. No browser is needed here.

use std::{collections::BTreeMap, rc::Rc};

use reversi_board::game::Players;
use reversi_engine::{Color, Level, RuleSet, internal::openings::Opening};

use crate::model::{
    meeting::{PATIENCE, SIDES, Via},
    overview::Overview,
    people::PlayerId,
    preferences::{Choices, choices},
    saved::{State, Summary},
};

choices! {
    /// `Decided` is for a game in which neither side is the player's.
    Outcome { Any = "any", Win = "win", Loss = "loss", Draw = "draw", Unfinished = "unfinished", Decided = "decided" }
    Against { Anyone = "anyone", Computer = "computer", People = "people", Study = "study" }
}

/// Whose history it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Viewer {
    /// Their side is taken in a game of theirs.
    pub player: Option<PlayerId>,
    /// Whether the games of the device's other players are left out.
    pub only_own: bool,
    pub first: Option<PlayerId>,
    /// The players of this device.
    pub locals: Vec<PlayerId>,
}

impl Viewer {
    pub fn sees(&self, summary: &Summary) -> bool {
        let is_own = || self.player.is_some_and(|player| summary.belongs_to(player, self.first));
        let is_hidden = self.player.is_some_and(|player| summary.facts.hidden.contains(&player));
        summary.state != State::Unbegun && !is_hidden && (!self.only_own || is_own())
    }

    /// The kinds of game that the viewer sees, and how many there are of each.
    pub fn kinds<'a>(&self, overview: &'a Overview) -> impl Iterator<Item = (&'a Summary, usize)> {
        overview.kinds.iter().filter(|(kind, _)| self.sees(kind)).map(|(kind, &count)| (kind, count))
    }

    /// The viewer's own side, or else the only side that was played at this device.
    pub fn side(&self, summary: &Summary) -> Option<Color> {
        let seated = summary.facts.meeting.and_then(|meeting| {
            let locals = SIDES.map(|side| meeting.seat(side).is_some_and(|player| self.locals.contains(&player)));
            let only_local = SIDES.into_iter().find(|&side| locals[side as usize] && !locals[!side as usize]);
            self.player.and_then(|player| meeting.side_of(player)).or(only_local)
        });
        seated.or(summary.players.you()).or(summary.mine)
    }

    pub fn outcome(&self, summary: &Summary) -> Outcome {
        match (summary.state.winner(), self.side(summary)) {
            _ if summary.state == State::Drawn => Outcome::Draw,
            (None, _) => Outcome::Unfinished,
            (Some(_), None) => Outcome::Decided,
            (winner, side) if winner == side => Outcome::Win,
            _ => Outcome::Loss,
        }
    }

    /// Whether a game must stay for now: it is live or rated and has yet to be ended here, or the opponent has yet to
    /// hear of its end.
    pub fn is_bound_by(&self, summary: &Summary, now: u64) -> bool {
        let Some(meeting) = summary.facts.meeting else { return false };
        let (is_live, is_recent) = (meeting.via == Via::Live, summary.updated + PATIENCE > now);
        let binds = |side| {
            if summary.state.is_over() {
                is_live && is_recent && meeting.has_news(side)
            } else {
                is_live || meeting.terms.rated
            }
        };
        SIDES
            .into_iter()
            .any(|side| meeting.seat(side).is_some_and(|player| self.locals.contains(&player)) && binds(side))
    }

    /// Wins, draws and losses against each level, with Ringo apart.
    pub fn against_levels(&self, overview: &Overview) -> BTreeMap<(bool, u8), [usize; 3]> {
        let mut table = BTreeMap::<_, [usize; 3]>::new();
        for (summary, count) in self.kinds(overview) {
            let column =
                [Outcome::Win, Outcome::Draw, Outcome::Loss].iter().position(|&kind| kind == self.outcome(summary));
            if let (Players::Computer { level, .. }, Some(column)) = (summary.players, column) {
                table.entry((summary.rules == RuleSet::Ringo, level.number())).or_default()[column] += count;
            }
        }
        table
    }
}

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

/// In lower case, and with one kind of apostrophe.
fn folded(text: &str) -> String {
    text.trim().to_lowercase().replace(['’', 'ʼ'], "'")
}

impl Label {
    /// An opening is found by its English name too.
    pub fn matching(name: &str, say: impl Fn(Self) -> String) -> Vec<Self> {
        let (name, rules) = (folded(name), [RuleSet::Classic, RuleSet::Boxed, RuleSet::Ringo]);
        let levels = (1..).map_while(Level::new).map(Self::Computer);
        let openings = (0..).map_while(Opening::new).map(Self::Opening);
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
        games.iter().filter(|game| viewer.sees(game) && self.passes(game, viewer)).cloned().collect()
    }

    pub fn passes(&self, summary: &Summary, viewer: &Viewer) -> bool {
        let against = match summary.players {
            Players::Computer { .. } => Against::Computer,
            Players::Friends => Against::People,
            Players::Study => Against::Study,
        };
        let name = folded(&self.name);
        let is_named = || {
            summary.names.iter().any(|known| folded(known).contains(&name))
                || self.labels.iter().any(|label| label.is_of(summary, viewer.side(summary)))
        };
        [Outcome::Any, viewer.outcome(summary)].contains(&self.outcome)
            && [Against::Anyone, against].contains(&self.against)
            && (summary.facts.star || !self.starred)
            && (name.is_empty() || is_named())
    }
}

/// The games that pass a filter, as far as they are known.
#[derive(Debug, Default, PartialEq)]
pub struct Listing {
    /// The latest of them.
    pub games: Vec<Rc<Summary>>,
    /// How many there are of Reversi, and of Ringo.
    pub counts: Option<[usize; 2]>,
}

impl Listing {
    /// From the overview, unless `all` games have been read.
    pub fn new(overview: &Overview, all: Option<&[Rc<Summary>]>, filter: &Filter, viewer: &Viewer) -> Self {
        let games = filter.pick(all.unwrap_or(&overview.latest), viewer);
        let count = |mut counts: [usize; 2], (game, count): (&Summary, usize)| {
            counts[usize::from(game.rules == RuleSet::Ringo)] += count;
            counts
        };
        let counts = if all.is_some() || overview.horizon.is_none() {
            Some(games.iter().map(|game| (&**game, 1)).fold([0; 2], count))
        } else {
            let kinds = viewer.kinds(overview).filter(|(kind, _)| filter.passes(kind, viewer));
            filter.asks_only_kind().then(|| kinds.fold([0; 2], count))
        };
        Self { games, counts }
    }

    pub fn total(&self) -> Option<usize> {
        self.counts.map(|[reversi, ringo]| reversi + ringo)
    }

    /// Whether it has its total, and all that a page of this length shows.
    pub fn fills(&self, page: usize) -> bool {
        self.total().is_some_and(|total| self.games.len() >= page.min(total))
    }
}
