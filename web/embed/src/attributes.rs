//! The element's attributes, checked.

use reversi_board::{game::GENTLE, hints::Switches, playable::Playable};
use reversi_engine::{
    Color, Level, RuleSet,
    internal::{
        notation::write_link,
        record::{Ending, Header, LONGEST_LABEL, Marks, Record},
    },
};

use crate::extras;

/// A position with a whole game after it is a fifth of this. `study` and the content have limits of their own.
const LONGEST: usize = 2000;
/// The game that is written inside the tag is read as an attribute of this name.
pub const CONTENT: &str = "content";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    View,
    Play,
    Computer,
    Puzzle,
    /// The visitor plays one side, and the page the other.
    Remote,
}

/// The attributes that decide the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup<P: Playable> {
    pub mode: Mode,
    /// With its cursor at the move to show.
    pub record: Record<P>,
    pub header: Header,
    /// The fragment that opens the record in the app, with its variations and notes.
    pub link: Option<String>,
    /// How many moves the author has asked to show.
    pub at: Option<usize>,
    /// The visitor's side against the computer or the page.
    pub side: Option<Color>,
    /// A puzzle's right lines.
    pub solutions: Vec<Vec<P::Move>>,
}

/// The attributes that can change while a game goes on.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub level: Level,
    pub hints: Switches,
    pub marks: Marks,
    pub caption: Option<String>,
    pub move_list: bool,
    pub controls: bool,
    pub coordinates: bool,
    pub sound: bool,
    /// The names of the page's, the board's and the discs' theme.
    pub theme: [&'static str; 3],
    /// The address of the full app, or nothing.
    pub site: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BadAttribute {
    pub name: &'static str,
    pub reason: String,
}

const THEMES: [&[&str]; 3] =
    [&["light", "dark", "system"], &["green", "blue", "wood", "slate"], &["classic", "gold", "flat"]];

/// Gives an attribute's value, if the element has it.
pub struct Attributes<'a>(pub &'a dyn Fn(&str) -> Option<String>);

impl Attributes<'_> {
    fn read<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, BadAttribute> {
        let checked = |value: String| {
            if value.len() > LONGEST && name != "study" && name != CONTENT {
                Err(format!("it is longer than {LONGEST} bytes"))
            } else {
                parse(value.trim())
            }
        };
        self.0(name).map(checked).transpose().map_err(|reason| BadAttribute { name, reason })
    }

    fn switch(&self, name: &'static str, default: bool) -> Result<bool, BadAttribute> {
        Ok(self.read(name, |value| is_on(name, value).ok_or("it must be on or off".into()))?.unwrap_or(default))
    }

    pub fn rules(&self) -> Result<RuleSet, BadAttribute> {
        Ok(self.read("rules", |value| value.parse().map_err(said))?.unwrap_or_default())
    }

    pub fn setup<P: Playable>(&self) -> Result<Setup<P>, BadAttribute> {
        let modes = [
            ("view", Mode::View),
            ("play", Mode::Play),
            ("computer", Mode::Computer),
            ("puzzle", Mode::Puzzle),
            ("remote", Mode::Remote),
        ];
        let mode = self.read("mode", |value| one_of(value, &modes))?.unwrap_or(Mode::View);
        let rules = self.rules()?;
        let from = self.read("from", |value| P::read_start(value, rules).map_err(said))?;
        let moves = self.read("moves", |value| {
            from.map_or_else(|| P::read_game(value, rules), |_| P::read_moves(value, from)).map_err(said)
        })?;
        let needs_whole = || "it needs the whole element".to_owned();
        let start = from.or(P::start_of(rules)).ok_or_else(|| BadAttribute { name: "rules", reason: needs_whole() })?;
        let mut plain = moves.unwrap_or_else(|| Record::new(start));
        let ending = self.read("end", |value| Ending::from_word(value).ok_or("there is no such ending".into()))?;
        ending.into_iter().for_each(|ending| plain.declare(ending));
        let study = self.read("study", |value| {
            let game = P::on_squares(&plain).ok_or("only games on the square board have one")?;
            let study =
                (extras::installed().ok_or_else(needs_whole)?.unpack_study)(value, game.clone()).map_err(said)?;
            let link = format!("{}&study={value}", write_link(&study.record.main()));
            Ok((study, Some(link)))
        })?;
        let content = self.read(CONTENT, |value| {
            let (document, link) = (extras::installed().ok_or_else(needs_whole)?.read_file)(value)?;
            let has_other_rules = rules != RuleSet::Standard && rules != document.record.start().rules();
            let other = ["moves", "from", "study", "end"].into_iter().find(|name| self.0(name).is_some());
            match other.or(has_other_rules.then_some("rules")) {
                Some(name) => Err(format!("it tells the whole game, so leave out the attribute \"{name}\"")),
                None => Ok((document, link)),
            }
        })?;
        let study =
            content.or(study).and_then(|(study, link)| Some((study.header, P::from_squares(study.record)?, link)));
        let (header, mut record, link) = study.unwrap_or((Header::default(), plain, None));
        let at = self.read("at", |value| value.parse().map_err(|_| "it must be a number of moves".into()))?;
        if mode != Mode::View {
            // Play goes on from there, however the game once ended.
            record = record.plain(record.played());
            record.resume_at(record.played());
        }
        record.look_at(at.unwrap_or(usize::MAX));

        let line = |text: &str| match P::read_moves(text, Some(*record.shown()))
            .map_err(said)?
            .steps()
            .map(|step| step.mv)
            .collect::<Vec<_>>()
        {
            moves if moves.is_empty() => Err("it needs at least one move".into()),
            moves => Ok(moves),
        };
        let solutions = match mode {
            Mode::Puzzle => self.read("solution", |value| value.split('|').map(line).collect())?,
            _ => Some(Vec::new()),
        };
        let solutions = solutions.ok_or(BadAttribute { name: "solution", reason: "a puzzle needs one".into() })?;
        let side = self.read("side", |value| {
            one_of(value, &[Color::Black, Color::White].map(|side| (P::side_name(side), side)))
        })?;
        Ok(Setup { mode, record, header, link, at, side, solutions })
    }

    pub fn look(&self) -> Result<Look, BadAttribute> {
        let level = self
            .read("level", |value| value.parse().ok().and_then(Level::new).ok_or("it must be from 0 to 10".into()))?;
        Ok(Look {
            level: level.unwrap_or(GENTLE),
            hints: self.read("hints", hints)?.unwrap_or_default(),
            marks: self.read("marks", |value| Marks::parse(value).map_err(bad_mark))?.unwrap_or_default(),
            caption: self.read("caption", |value| Ok(value.to_owned()))?.filter(|caption| !caption.is_empty()),
            move_list: self.switch("move-list", false)?,
            controls: self.switch("controls", true)?,
            coordinates: self.switch("coordinates", true)?,
            sound: self.switch("sound", false)?,
            theme: self.read("theme", theme)?.unwrap_or(THEMES.map(|names| names[0])),
            site: self.0("site").unwrap_or_default(),
        })
    }
}

fn said(error: impl std::error::Error) -> String {
    error.to_string()
}

fn words(value: &str) -> impl Iterator<Item = &str> {
    value.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty())
}

fn one_of<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        format!("\"{word:.20}\" is not one of {}", names.join(", "))
    })
}

/// The ways in which people and frameworks write a bare attribute, and its opposite.
fn is_on(name: &str, value: &str) -> Option<bool> {
    let choices =
        [("", true), (name, true), ("on", true), ("true", true), ("off", false), ("false", false), ("none", false)];
    one_of(value, &choices).ok()
}

fn hints(value: &str) -> Result<Switches, String> {
    if let Some(legal) = is_on("hints", value) {
        return Ok(Switches { legal, ..Switches::default() });
    }
    let chosen = words(value).map(|word| one_of(word, &Switches::NAMES.map(|name| (name, name))));
    let chosen: Vec<_> = chosen.collect::<Result<_, _>>()?;
    Ok(Switches::named(|name| chosen.contains(&name)))
}

fn bad_mark(word: &str) -> String {
    format!("\"{word:.20}\" is not a square, with maybe :circle, :cross or a label of up to {LONGEST_LABEL} characters")
}

fn theme(value: &str) -> Result<[&'static str; 3], String> {
    let choices: Vec<_> = (0..3).flat_map(|part| THEMES[part].iter().map(move |&name| (name, (part, name)))).collect();
    let mut theme = THEMES.map(|names| names[0]);
    for word in words(value) {
        let (part, name) = one_of(word, &choices)?;
        theme[part] = name;
    }
    Ok(theme)
}
