//! Random actions of every screen in two tabs, beside a model that knows only what was once finished or imported.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use reversi_board::{game::GameId, table::Input};
use reversi_engine::{
    Color, Level,
    internal::{record::Ending, rules::SIDES},
};
use serde_json::Value;

use super::{
    RESIGNED,
    tab::{Screen, Tab},
};
use crate::model::overview::Overview;
use crate::{
    model::meeting::{Act, LastWord, Via, tests::at_one_device},
    route::{Route, Source},
    screens::{
        analysis::{self, state::Edit},
        play,
    },
    storage::{archive::memory::at_once, tests::Memory},
};

const FILES: [&str; 3] =
    [RESIGNED, "f5d6c3d3c4", "[Black \"Ann\"] [Site \"Lviv\"] e6 f4 {Hm} e3 (c3) f6 g5 d6 e7 f5 c5"];
const LINKS: [&str; 3] = ["moves=e6f4e3f6g5d6e7", "moves=f5d6c3&end=agreed", "moves=e6f4e3f6g5d6e7f5c5"];

/// It reads the stored texts itself, and so shares nothing with the rule that it tests.
#[derive(Default)]
struct Model {
    /// The moves, players and result of each game that must keep them.
    fixed: BTreeMap<GameId, Value>,
    imported: BTreeSet<GameId>,
    deleted: BTreeSet<GameId>,
    /// Those made in play, and those made on the analysis board.
    copies: [BTreeSet<GameId>; 2],
}

/// The working set's text of each game, or else the archive's.
fn stored(local: &Memory) -> BTreeMap<GameId, Value> {
    let archived = local.archive.records.borrow().clone().into_iter();
    let texts =
        archived.filter_map(|(key, value)| Some((key, value.text()?.to_owned()))).chain(local.texts.borrow().clone());
    let game =
        |(key, text): (String, String)| Some((key.strip_prefix("reversi:game:")?.parse().ok()?, text.parse().ok()?));
    let mut games: BTreeMap<GameId, Value> = texts.filter_map(game).collect();
    games.retain(|_, game| game["deleted"] != true);
    games
}

fn essence(game: &Value) -> Value {
    let moves = game["moves"].as_str().unwrap();
    let played = game["played"].as_u64().map_or(moves.len(), |played| 2 * played as usize);
    let side = if game["meeting"]["via"] == "link" { &game["mine"] } else { &Value::Null };
    let fields = ["rules", "from", "end", "black", "white", "study", "tags", "names", "stands"].map(|name| &game[name]);
    fields.into_iter().chain([&game["meeting"]["seats"], side, &moves[..played].into()]).cloned().collect()
}

impl Model {
    fn check(&mut self, local: &Memory, step: &str) {
        let games = stored(local);
        for (id, was) in &self.fixed {
            assert_eq!(games.get(id).map(essence).as_ref(), Some(was), "{step}");
        }
        for (id, game) in games {
            assert!(!self.deleted.contains(&id), "{step}: a deleted game is back");
            let is_over = ["black-won", "white-won", "drawn"].contains(&game["stands"][0].as_str().unwrap());
            if is_over || self.imported.contains(&id) {
                self.fixed.insert(id, essence(&game));
            }
            self.copies[usize::from(game.get("study").is_some())].extend(game.get("copy_of").map(|_| id));
        }
    }
}

fn act_on_screen(tab: &mut Tab, rng: &mut Rng, local: &Memory) {
    match &tab.screen {
        Screen::Play(_) if rng.u8(..12) == 0 => {
            tab.play(Input::Declare(rng.choice([Ending::Agreed, Ending::Resigned(Color::Black)]).unwrap()))
        }
        Screen::Play(_) if rng.u8(..8) == 0 => tab.play(Input::Undo),
        Screen::Play(screen) => tab.play(play::tests::random_action(screen, rng)),
        Screen::Analysis(_) if rng.u8(..8) == 0 => {
            let comment = format!("Note {}.", rng.u32(..));
            tab.edit(Edit::Comment(comment.clone()));
            let is_deleted = matches!(&tab.screen, Screen::Analysis(screen) if !screen.is_saved);
            let is_stored = local.texts.borrow().values().any(|text| text.contains(&comment));
            assert!(is_stored || is_deleted, "a note was dropped");
        }
        Screen::Analysis(screen) => tab.edit(analysis::tests::random_action(screen, rng)),
    }
}

/// Begins a game between named people, or has one of its players act, or brings a version of it that went another way.
fn act_in_meeting(tab: &Tab, rng: &mut Rng) {
    let mut fresh = at_one_device();
    fresh.id = GameId(rng.u64(1..4));
    fresh.meeting.terms.rated = fresh.id == GameId(1);
    if fresh.id == GameId(2) {
        (fresh.meeting.via, fresh.mine) = (Via::Link, Some(Color::White));
    }
    let Some(duel) = tab.store.duel(fresh.id).filter(|_| rng.u8(..8) > 0) else {
        return tab.store.save_duel(&fresh, 1);
    };
    let position = *duel.game::<reversi_engine::Position>().unwrap().record.latest();
    let square = rng.choice(position.legal_moves().into_iter().collect::<Vec<_>>());
    let play = Act::Play(square.map(|square| square.to_string()).unwrap_or_default());
    let acts = [play.clone(), play, Act::Undo, Act::OfferDraw, Act::Say(LastWord::Drew), Act::Say(LastWord::Resigned)];
    tab.store.act(duel.id, rng.choice(SIDES).unwrap(), &rng.choice(acts).unwrap(), 1);
}

#[test]
fn no_finished_imported_or_rated_game_ever_changes() {
    let (mut fixed, mut copies, mut hidden) = (0, [0; 2], 0);
    for seed in 0..12 {
        let (local, mut rng, mut model) = (Memory::default(), Rng::with_seed(seed), Model::default());
        let mut tabs = [1, 2].map(|number| Tab::new(local.another_tab(), 2 * seed + number));
        let mut backup = None;
        for step in 0..400 {
            let (tab, games) = (&mut tabs[rng.usize(..2)], stored(&local));
            let id = rng.choice(games.keys().copied().collect::<Vec<_>>()).unwrap_or(GameId(0));
            let link = rng.choice(LINKS).unwrap().to_owned();
            tab.store.forget();
            at_once(tab.store.catch_up()).unwrap();
            at_once(tab.store.fetch_games(&[id, GameId(1), GameId(2), GameId(3)])).unwrap();
            match rng.u8(..100) {
                0..4 => tab.visit(&Route::Game(id)),
                4..8 => tab.visit(&Route::Analysis(Source::Saved(id))),
                8 => tab.visit(&Route::Review(Source::Saved(id))),
                9 => tab.visit(&Route::Review(Source::Link(link))),
                10 => tab.visit(&Route::Link(link)),
                11 => tab.visit(&Route::Home),
                12..15 => tab.reload(),
                // The other tab's changes are heard of only now and then, as by a tab that sleeps.
                15..20 => tab.settle(),
                20 => {
                    let id = tab.import(rng.choice(FILES).unwrap());
                    // A file may turn out to be one of the player's own games.
                    model.imported.extend((!games.contains_key(&id)).then_some(id));
                    model.deleted.remove(&id);
                }
                21 => tab.store.set_star(id, rng.bool()),
                22..24 => tab.store.set_any_level(id, Level::new(rng.u8(1..=10)).unwrap(), 1),
                24 => {
                    tab.store.delete(id);
                    if games.get(&id).is_some_and(|game| game.get("meeting").is_none()) {
                        model.deleted.insert(id);
                    }
                    if games.get(&id).is_some_and(|game| game["meeting"]["terms"]["rated"] != true) {
                        model.fixed.remove(&id);
                    }
                }
                // The rated game is one among many, and would seldom be chosen.
                40..42 if model.fixed.contains_key(&GameId(1)) => {
                    tab.store.delete(GameId(1));
                    hidden += 1;
                }
                25 => backup = Some(tab.store.backup()),
                26 if let Some(backup) = &backup => {
                    tab.store.restore(backup).unwrap();
                    model.deleted.clear();
                }
                35..40 => at_once(tab.store.sweep(rng.choice([0, u64::from(u32::MAX)]).unwrap())).unwrap(),
                27..35 => act_in_meeting(tab, &mut rng),
                _ => act_on_screen(tab, &mut rng, &local),
            }
            model.check(&local, &format!("seed {seed}, step {step}"));
        }
        let store = &tabs[0].store;
        store.forget();
        let all = at_once(store.all_games());
        assert_eq!(*at_once(store.overview()), Overview::of(&all));
        let listed: BTreeSet<_> = all.iter().map(|game| game.id).collect();
        assert_eq!(listed, stored(&local).into_keys().collect(), "seed {seed}");
        fixed += model.fixed.len();
        copies.iter_mut().zip(&model.copies).for_each(|(count, made)| *count += made.len());
    }
    assert!(
        fixed > 60 && copies.iter().all(|&count| count > 15) && hidden > 15,
        "only {fixed} fixed games, {copies:?} copies and {hidden} deletions of a rated game were met"
    );
}
