//! Who played each game, where, when and how, in one record that a search reads whole.

use std::collections::HashMap;

use reversi_engine::internal::openings::Opening;
use reversi_protocol::{
    library::{Search, Trouble, Wanted},
    pack,
};
use reversi_words::names::{folded, has_words, identity};
use serde::{Deserialize, Serialize};

use crate::{
    Outcome,
    entry::{Games, Verdict},
    shelf::unpack,
};

#[derive(Serialize, Deserialize)]
struct Card {
    /// The places among the names of Black, White, the event and the opening.
    names: [u32; 4],
    year: u16,
    verdict: Verdict,
}

pub struct Catalogue {
    names: Vec<String>,
    folded: Vec<String>,
    cards: Vec<Card>,
}

/// One person, under every spelling that differs only in case, accents or order.
pub struct Player {
    pub identity: String,
    pub name: String,
    /// The number of each game, and whether they had Black in it.
    pub games: Vec<(u32, bool)>,
}

impl Catalogue {
    pub fn write(games: &Games) -> Outcome<Vec<u8>> {
        let (mut names, mut places, mut cards) = (Vec::new(), HashMap::new(), Vec::with_capacity(games.len()));
        for entry in games.iter() {
            let opening = Opening::after(entry.start()?, entry.squares()).map_or("", Opening::name);
            let own = [entry.facts[0], entry.facts[1], entry.facts[2], opening].map(|name| {
                *places.entry(name).or_insert_with(|| {
                    names.push(name);
                    names.len() as u32 - 1
                })
            });
            cards.push(Card { names: own, year: entry.day()[0], verdict: entry.verdict });
        }
        Ok(pack(&(names, cards)))
    }

    pub fn read(bytes: &[u8]) -> Outcome<Self> {
        let (names, cards): (Vec<String>, Vec<Card>) = unpack(bytes)?;
        let is_sound = cards.iter().flat_map(|card| card.names).all(|place| (place as usize) < names.len());
        is_sound
            .then(|| Self { folded: names.iter().map(|name| folded(name)).collect(), names, cards })
            .ok_or(Trouble::Damaged)
    }

    /// For each name, whether it has all these words.
    fn fitting(&self, words: &str) -> Vec<bool> {
        let words = folded(words);
        self.folded.iter().map(|name| has_words(name, &words)).collect()
    }

    /// The numbers of the games that it asks for.
    pub fn search(&self, search: &Search) -> Vec<u32> {
        let (players, events) = (self.fitting(&search.player), self.fitting(&search.event));
        let sought = Opening::all().find(|opening| opening.name() == search.opening);
        let family: Vec<_> = Opening::all()
            .filter(|own| sought.is_some_and(|sought| own.continues(sought)))
            .map(Opening::name)
            .collect();
        let openings: Vec<_> =
            self.names.iter().map(|name| search.opening.is_empty() || family.contains(&name.as_str())).collect();
        let passes = |card: &Card| {
            let [black, white, event, opening] = card.names.map(|place| place as usize);
            let plays = |(name, is_black, won, lost)| {
                let verdict = match search.result {
                    Wanted::Any => card.verdict,
                    Wanted::BlackWon => Verdict::BlackWon,
                    Wanted::WhiteWon => Verdict::WhiteWon,
                    Wanted::Drawn => Verdict::Drawn,
                    Wanted::PlayerWon => won,
                    Wanted::PlayerLost => lost,
                };
                players[name] && search.as_black.is_none_or(|wanted| wanted == is_black) && card.verdict == verdict
            };
            let sides = [
                (black, true, Verdict::BlackWon, Verdict::WhiteWon),
                (white, false, Verdict::WhiteWon, Verdict::BlackWon),
            ];
            let is_in_time = search.years.is_none_or(|[first, last]| (first..=last).contains(&card.year));
            sides.into_iter().any(plays) && events[event] && openings[opening] && is_in_time
        };
        (0..).zip(&self.cards).filter(|(_, card)| passes(card)).map(|(number, _)| number).collect()
    }

    /// Those whose names have all these words, the busiest first. Whoever has just that name is the only one.
    pub fn players(&self, words: &str) -> Vec<Player> {
        let (fits, mut players, mut places) = (self.fitting(words), Vec::<Player>::new(), HashMap::new());
        let mut place_of_name = vec![None; self.names.len()];
        for (number, card) in (0..).zip(&self.cards) {
            for (name, is_black) in [(card.names[0] as usize, true), (card.names[1] as usize, false)] {
                if !fits[name] {
                    continue;
                }
                let place = *place_of_name[name].get_or_insert_with(|| {
                    *places.entry(identity(&self.names[name])).or_insert_with_key(|identity| {
                        players.push(Player {
                            identity: identity.clone(),
                            name: self.names[name].clone(),
                            games: Vec::new(),
                        });
                        players.len() - 1
                    })
                });
                players[place].games.push((number, is_black));
            }
        }
        if let Some(&place) = places.get(&identity(words)) {
            return vec![players.swap_remove(place)];
        }
        players.sort_by_key(|player| std::cmp::Reverse(player.games.len()));
        players
    }
}
