//! The link that invites whoever opens it to a live game.

use reversi_board::{game::GameId, text, words::Text};
use reversi_engine::{Color, RuleSet, internal::notation::link_rules};

use super::{Duel, Meeting, Round, SIDES, Terms, Via};
use crate::model::{
    faults,
    people::{PlayerId, clean_name},
};

const MOST_RELAYS: usize = 3;

pub(super) struct Parameters<'a>(pub &'a str);

impl Parameters<'_> {
    fn all(&self, name: &str) -> Vec<String> {
        let pairs = form_urlencoded::parse(self.0.as_bytes());
        pairs.filter(|(key, _)| key == name).map(|(_, value)| value.into()).collect()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.all(name).into_iter().next()
    }

    /// A shorter id is one that has been cut off.
    pub fn id(&self) -> Option<GameId> {
        self.get("id").filter(|id| id.len() == 16)?.parse().ok()
    }

    /// The side of whoever the link is for.
    pub fn side(&self) -> Option<Color> {
        SIDES.into_iter().find(|side| self.get("to") == Some(side.to_string()))
    }

    pub fn rules(&self) -> Result<RuleSet, Text> {
        link_rules(self.0).map(Option::unwrap_or_default).map_err(|error| faults::describe(&error.into()))
    }
}

pub(super) fn write_rules(link: &mut form_urlencoded::Serializer<String>, rules: RuleSet) {
    if rules != RuleSet::Standard {
        link.append_pair("rules", &rules.to_string());
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// The game, with the friend's seat empty. Its id is what lets the friend in.
    pub duel: Duel,
    /// The host's public key.
    pub key: String,
    /// As they were written: not yet known to be addresses.
    pub relays: Vec<String>,
}

impl Invitation {
    /// The friend's side.
    pub fn side(&self) -> Color {
        if self.duel.meeting.seat(Color::Black).is_none() { Color::Black } else { Color::White }
    }

    pub fn host_name(&self) -> &str {
        &self.duel.names[!self.side() as usize]
    }

    /// The link's parameters.
    pub fn write(&self) -> String {
        let Terms { rated, minutes, round } = self.duel.meeting.terms;
        let mut link = form_urlencoded::Serializer::new(String::new());
        // With `moves`, it is found in a pasted message as any game link is.
        link.append_pair("join", "2").append_pair("moves", "").append_pair("name", self.host_name());
        write_rules(&mut link, self.duel.rules);
        let numbers = [("rated", rated.into()), ("minutes", minutes), ("games", round.map_or(0, |round| round.of))];
        link.extend_pairs(
            numbers.iter().filter(|(_, number)| *number > 0).map(|(key, number)| (key, number.to_string())),
        );
        link.extend_pairs(self.relays.iter().take(MOST_RELAYS).map(|relay| ("relay", relay)));
        link.append_pair("key", &self.key).append_pair("to", &self.side().to_string());
        link.append_pair("id", &self.duel.id.to_string()).finish()
    }

    pub fn read(parameters: &str) -> Result<Self, Text> {
        let link = Parameters(parameters);
        // The number goes up with that of the letters, so that a release that cannot read those asks to be reloaded.
        if link.get("join").is_some_and(|version| !["1", "2"].contains(&version.as_str())) {
            return Err(text!("join-newer"));
        }
        let rules = link.rules()?;
        let read = || {
            let number = |name| link.get(name).map_or(Some(0), |number| number.parse::<u8>().ok());
            let terms = Terms {
                rated: number("rated")? > 0,
                minutes: number("minutes")?,
                round: Round::first(number("games")?),
            };
            let (key, host) = (link.get("key")?, !link.side()? as usize);
            let (mut seats, mut names) = ([None; 2], <[String; 2]>::default());
            (seats[host], names[host]) =
                (Some(PlayerId::of_key(&key)?), clean_name(&link.get("name").unwrap_or_default()));
            let duel = Duel::new(link.id()?, rules, names, Meeting::new(Via::Live, seats, terms));
            let relays = link.all("relay");
            (terms.is_sound() && (1..=MOST_RELAYS).contains(&relays.len())).then_some(Self { duel, key, relays })
        };
        read().ok_or_else(|| text!("reply-damaged"))
    }
}
