use std::collections::BTreeMap;

use reversi_engine::{
    Color, Level, Position, RuleSet,
    internal::{
        record::{Ending, Tag, record_of},
        review::Judgement,
    },
};
use serde_json::Value;

use super::{
    archive::memory::{MemoryArchive, at_once},
    games::NotSaved,
    local::Refused,
    *,
};
use crate::model::preferences::{Preferences, Theme};
use crate::model::ratings::Ratings;
use crate::model::saved::{Facts, Saved, State};
use reversi_board::{
    game::{Game, Origin, Players},
    playable::Playable,
    ringo::Ringo,
};

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    for_tab: Rc<RefCell<Option<String>>>,
    pub full: Rc<Cell<bool>>,
    pub archive: MemoryArchive,
}

impl LocalStorage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        (!self.full.get()).then(|| drop(self.texts.borrow_mut().insert(key.into(), text.into()))).ok_or(Refused)
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get_own(&self, key: &str) -> Option<String> {
        self.for_tab.borrow().clone().filter(|_| key == people::SESSION_KEY).or_else(|| self.get(key))
    }

    fn set_for_tab(&self, _: &str, text: Option<&str>) -> Result<(), Refused> {
        self.for_tab.replace(text.map(Into::into));
        Ok(())
    }
}

impl Memory {
    pub fn another_tab(&self) -> Self {
        Self { for_tab: Rc::default(), ..self.clone() }
    }
}

/// Holds that what is written has all that an older text had.
#[track_caller]
pub fn assert_keeps(written: &str, old: &str) {
    fn keeps(new: &Value, old: &Value) -> bool {
        old.as_object().map_or(new == old, |old| old.iter().all(|(key, old)| key == "v" || keeps(&new[key], old)))
    }
    assert!(keeps(&written.parse().unwrap(), &old.parse().unwrap()), "{written}\nlacks something of\n{old}");
}

impl Store {
    /// A tab of the whole app.
    pub fn on(local: &Memory) -> Self {
        let store = Self::new(local.clone());
        store.attach(local.archive.clone());
        store
    }

    pub fn ratings(&self) -> Ratings {
        at_once(self.current_ratings())
    }

    pub fn backup(&self) -> String {
        self.backup_from(self.backup_head(None))
    }

    pub fn backup_with_keys(&self, lock: String, seal: &dyn Fn(&str) -> String) -> String {
        self.backup_from(self.backup_head(Some((lock, seal))))
    }

    fn backup_from(&self, head: String) -> String {
        (0..PAGES).fold(head, |file, page| file + &at_once(self.backup_page(page)).0)
    }

    pub fn backup_lock(&self, file: &str) -> Result<Option<String>, BadBackup> {
        Head::read(file.lines().next().unwrap()).map(|head| self.lock_of(&head))
    }

    pub fn restore(&self, file: &str) -> Result<Restored, BadBackup> {
        self.restore_with_keys(file, &|_| None)
    }

    pub fn restore_with_keys(
        &self,
        file: &str,
        unseal: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Restored, BadBackup> {
        let (mut lines, mut head) = (file.split_inclusive('\n'), String::new());
        while let Some(line) = Head::goes_on(&head).then(|| lines.next()).flatten() {
            head += line;
        }
        let mut restoring = at_once(Restoring::begin(self, Head::read(&head)?, unseal, 1));
        lines.for_each(|line| at_once(restoring.line(line)));
        Ok(restoring.end())
    }
}

const ID: GameId = GameId(0xabc);

fn game(moves: &str) -> Game {
    Game::new(ID, Players::Friends, record_of(moves.parse().unwrap()))
}

pub fn empty_store() -> Store {
    Store::new(Memory::default())
}

/// Saves a game in one tab and opens it in another.
pub fn reloaded<P: Playable>(game: &Game<P>) -> Game<P> {
    let local = Memory::default();
    Store::new(local.clone()).save(game, 1).unwrap();
    Store::new(local).open(game.id).unwrap()
}

/// This text is what version 1 wrote. It must open in every later release.
#[test]
fn version_1_of_a_game_opens_whole() {
    let text = r#"{"v":1,"rules":"standard","moves":"f5d6c5f4e3","branches":[[2,"c3d3"]],"played":4,"at":3,"dealt":1,"black":"human","white":{"computer":7},"end":"black-resigned","started":1798000000,"updated":1798000060}"#;
    let saved = format::read_game::<Position>(ID, text).unwrap();
    let record = &saved.game.record;
    assert_eq!((record.transcript().as_str(), record.cursor(), record.dealt()), ("f5d6c5f4", 3, 1));
    assert_eq!(format!("{:?}", record.tree().lines()), "[[f5, d6, c5, f4, e3], [f5, d6, c3, d3]]");
    assert_eq!(record.ending(), Some(Ending::Resigned(Color::Black)));
    assert_eq!(saved.game.players, Players::Computer { human: Color::Black, level: Level::new(7).unwrap() });
    assert_keeps(&format::write_game(&saved, None), text);
}

/// This text is what version 2 wrote. It must open in every later release.
#[test]
fn version_2_of_a_game_opens_whole() {
    let text = r#"{"v":2,"rules":"standard","moves":"f5d6c3","branches":[[1,"f6e6"]],"at":2,"black":"human","white":"human","end":"white-lost","started":1798000000,"updated":1798000060,"study":["Renée","<b>Ігор</b>","Club night","2026"],"mine":"white","notes":[[0,"","","Start"],[1,"f6","a1 b2:cross c3:A","One\nTwo"]],"line":[1,"f6e6"],"review":[1,"f5:0:0 f6:-20:40= -"]}"#;
    let saved = format::read_game::<Position>(ID, text).unwrap();
    let Game { record, header, review, players, mine, .. } = &saved.game;
    assert!(saved.game.origin == Origin::Imported);
    assert_eq!((*players, *mine, header.get(Tag::White)), (Players::Study, Some(Color::White), "<b>Ігор</b>"));
    assert_eq!((record.transcript().as_str(), record.note().comment()), ("f5f6e6", "One\nTwo"));
    assert_eq!(
        (record.note().marks.to_string().as_str(), record.main().winner()),
        ("a1 b2:cross c3:A", Some(Color::Black))
    );
    let judged = Judgement { best: "f6".parse().unwrap(), value: -20, loss: 40, exact: true, idea: None };
    assert_eq!(review.as_ref().map(|review| (review.effort, &review.moves[1..])), Some((1, &[Some(judged), None][..])));
    assert_eq!(reloaded(&saved.game), saved.game);
    assert_keeps(&format::write_game(&saved, None), &format!("{}}}", text.split(",\"review\"").next().unwrap()));
}

/// This text is what version 1 wrote. It must open in every later release.
#[test]
fn version_1_of_the_settings_opens_whole() {
    let text = r#"{"v":1,"settings":{"game":{"opponent":"friend","color":"random","level":9,"start":"balanced"},"hints":{"legal":"black","flips":"white","best":"off","values":"both"},"sound":false,"coordinates":false,"theme":"dark","board":"wood","discs":"gold","language":"uk","tip":false}}"#;
    assert_keeps(&format::write_preferences(&format::read_preferences(text).unwrap()), text);
}

/// These texts are what version 2 wrote. They must open in every later release.
#[test]
fn version_2_of_the_settings_and_the_progress_opens_whole() {
    let text = r#"{"v":2,"settings":{"game":{"opponent":"friend","color":"random","level":9,"start":"balanced"},"hints":{"legal":"black","flips":"white","best":"off","values":"both","stable":"both","danger":"black","reserve":"white","replies":"both"},"sound":false,"coordinates":false,"theme":"dark","board":"wood","discs":"gold","language":"uk","tip":false,"coach":true}}"#;
    assert_keeps(&format::write_preferences(&format::read_preferences(text).unwrap()), text);
    let text = r#"{"v":2,"progress":{"lessons":["corners"],"rating":912,"tried":[7,4000000000],"tries":3,"missed":[[7,5]],"daily":[20812,4]}}"#;
    let progress = format::read_progress(text).unwrap();
    assert_eq!([20812, 20813, 20814].map(|day| progress.streak.days(day)), [4, 4, 0]);
    assert_keeps(&format::write_progress(progress), &text.replace(r#","daily":[20812,4]"#, ""));
}

/// These texts are what version 2 wrote. They must open in every later release.
#[test]
fn games_of_the_other_rule_sets_open_whole_and_neither_kind_disturbs_the_other() {
    let ringo = r#"{"v":2,"rules":"ringo","from":"b3,c5/b2,e1 A","moves":"b3b1e1f1","branches":[[0,"c5c4"]],"black":{"computer":3},"white":"human","started":1,"updated":2}"#;
    assert_keeps(&format::write_game(&format::read_game::<Ringo>(ID, ringo).unwrap(), None), ringo);
    let classic =
        r#"{"v":2,"rules":"classic","moves":"d4e4d5","black":"human","white":"human","started":1,"updated":2}"#;
    assert_keeps(&format::write_game(&format::read_game::<Position>(ID, classic).unwrap(), None), classic);
    for link in ["#rules=boxed&moves=f5", &format!("#rules=classic&from={}X0103", Position::start().cells())] {
        assert_eq!(reloaded(&game(link)), game(link));
    }

    let local = Memory::default();
    local.set(&game_key(ID), ringo).unwrap();
    let store = Store::new(local);
    assert_eq!(
        (store.open::<Position>(ID), store.rules(ID), store.0.trouble.get()),
        (None, Some(RuleSet::Ringo), None)
    );
}

#[test]
fn a_game_from_another_start_keeps_it() {
    assert_eq!(reloaded(&game("c5c6d6")), game("c5c6d6"));
}

#[test]
fn damaged_data_is_set_aside_each_time() {
    let good = format::write_game(&Saved { game: game("f5d6"), facts: Facts::default(), started: 1, updated: 1 }, None);
    let damaged = [
        good[..30].to_owned(),
        good.replace("f5d6", "f5f5"),
        good.replace("f5d6", "f5é"),
        good.replace("\"human\"", "{\"computer\":99}"),
        good.replace("\"black\"", "\"branches\":[[9,\"a1\"]],\"black\""),
        "null".into(),
    ];
    let local = Memory::default();
    for (number, text) in (1..).zip(&damaged) {
        local.set(&game_key(ID), text).unwrap();
        let store = Store::new(local.clone());
        assert_eq!((store.open::<Position>(ID), store.0.trouble.get()), (None, Some(Trouble::Damaged)), "{text}");
        assert_eq!(local.get(&format!("reversi:aside:{number}:{}", game_key(ID))).as_ref(), Some(text));
    }
}

#[test]
fn damaged_data_stays_put_while_there_is_no_room_to_move_it() {
    let local = Memory::default();
    local.set(PREFERENCES_KEY, "{oops").unwrap();
    local.full.set(true);
    Store::new(local.clone()).save_preferences(&Preferences::default());
    assert_eq!(local.get(PREFERENCES_KEY).as_deref(), Some("{oops"));
}

#[test]
fn newer_data_is_left_where_it_is() {
    let (local, newer) = (Memory::default(), r#"{"v":99,"anything":[]}"#);
    for key in [PREFERENCES_KEY, &game_key(ID)] {
        local.set(key, newer).unwrap();
    }
    let (store, before) = (Store::new(local.clone()), local.texts.borrow().clone());
    assert_eq!(
        (store.preferences(), store.open::<Position>(ID), store.working_summaries(|_| true)),
        (empty_store().preferences(), None, vec![])
    );
    store.save_preferences(&Preferences { theme: Theme::Dark, ..Preferences::default() });
    assert_eq!(store.save(&game("f5"), 1), Err(NotSaved));
    assert_eq!((&*local.texts.borrow(), store.0.trouble.get()), (&before, Some(Trouble::Newer)));
}

#[test]
fn full_storage_harms_nothing_and_catches_up() {
    let local = Memory::default();
    let store = Store::new(local.clone());
    store.save(&game("f5"), 1).unwrap();
    local.full.set(true);
    store.save(&game("f5d6"), 2).unwrap();
    assert_eq!((store.open::<Position>(ID), store.0.trouble.get()), (Some(game("f5d6")), Some(Trouble::CannotSave)));
    assert_eq!(Store::new(local.clone()).open(ID), Some(game("f5")));

    local.full.set(false);
    store.save_preferences(&Preferences::default());
    assert_eq!((Store::new(local).open(ID), store.0.trouble.get()), (Some(game("f5d6")), None));
}

#[test]
fn looking_through_a_game_does_not_make_it_recent() {
    let store = Store::new(Memory::default());
    let mut old = game("f5d6");
    store.save(&old, 1).unwrap();
    old.record.look_at(0);
    store.save(&old, 9).unwrap();
    store.save(&Game { id: GameId(1), ..game("e6") }, 5).unwrap();
    assert_eq!(store.working_summaries(|_| true).iter().map(|saved| saved.updated).collect::<Vec<_>>(), [5, 1]);
}

/// These texts are what version 3 wrote. They must open in every later release.
#[test]
fn version_3_opens_whole() {
    let live = r#"{"v":3,"rules":"standard","moves":"f5d6","end":"white-left","started":1,"updated":2,"star":true,"names":["Ann","<b>Ігор</b>"],"meeting":{"via":"live","seats":["0101010101010101","0202020202020202"],"terms":{"rated":true,"minutes":5,"round":{"number":2,"of":4,"before":[0,2]}},"stances":[{"acts":3,"seen":4,"offers":1,"spent":1500},{"acts":4,"seen":3,"answers":1,"last":"left"}]},"stands":["black-won",[3,3]]}"#;
    let link = r#"{"v":3,"rules":"standard","moves":"f5","started":1,"updated":2,"mine":"black","owner":"0101010101010101","names":["Ann",""],"meeting":{"via":"link","seats":[null,null],"stances":[{"acts":2},{"acts":1}]},"stands":["white-to-move",[4,1]]}"#;
    for text in [live, link] {
        assert_keeps(&format::write_game(&format::read_game::<Position>(ID, text).unwrap(), None), text);
    }
}

#[test]
fn the_list_follows_every_change_and_replays_what_an_older_release_wrote() {
    let local = Memory::default();
    let (store, other) = (Store::new(local.clone()), Store::new(local.clone()));
    let states = || {
        store
            .working_summaries(|_| true)
            .iter()
            .map(|summary| (summary.state, summary.counts, summary.facts.star))
            .collect::<Vec<_>>()
    };
    local
        .set(
            &game_key(ID),
            r#"{"v":1,"rules":"standard","moves":"f5","black":"human","white":"human","started":1,"updated":1}"#,
        )
        .unwrap();
    assert_eq!(states(), [(State::WhiteToMove, [4, 1], false)]);
    store.set_star(ID, true);
    other.save(&game("e6f4e3f6g5d6e7f5c5"), 2).unwrap();
    store.changed_elsewhere(&game_key(ID), [None, local.get(&game_key(ID))]);
    assert_eq!(states(), [(State::BlackWon, [13, 0], true)]);
    store.delete(ID);
    assert_eq!(states(), []);
}
