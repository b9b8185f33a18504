//! The screens and the store together, in several tabs and without a browser.

mod random;
mod tab;

use reversi_board::{
    game::{Origin, Players},
    table::Input,
};
use reversi_engine::{Color, Level, internal::record::Ending};
use tab::Tab;

use crate::model::overview::Overview;
use crate::{
    model::{
        meeting::{
            Act, LastWord, Via,
            tests::{ANN, BOB, at_one_device},
        },
        people::{Identity, Person, Secret},
        saved::State,
    },
    route::{Route, Source},
    screens::{analysis::state::Edit, play::state::Action},
    storage::tests::Memory,
};

const RESIGNED: &str =
    "(;GM[2]PB[Anna]PW[Boris]RE[W+R];B[f5];W[f4];B[f3];W[g4];B[h3];W[f6];B[g5];W[g6];B[e6];W[h6];B[h5];W[e7])";

fn two_tabs() -> [Tab; 2] {
    let local = Memory::default();
    [Tab::new(local.another_tab(), 1), Tab::new(local, 2)]
}

fn states(tab: &Tab) -> Vec<State> {
    tab.store.forget();
    tab.store.working_summaries(|_| true).iter().rev().map(|summary| summary.state).collect()
}

fn choose(name: &str) -> Input {
    Input::Choose(name.parse().unwrap())
}

#[test]
fn undo_in_a_finished_game_leaves_its_result_and_redo_does_not_count_it_twice() {
    let [mut tab, _] = two_tabs();
    tab.play_moves("e6f4e3f6g5d6e7f5c5");
    let won = tab.game().clone();
    tab.play(Input::Undo);
    assert_eq!(
        (states(&tab), tab.store.open(won.id).as_ref()),
        (vec![State::BlackWon, State::BlackToMove], Some(&won))
    );
    tab.reload();
    tab.play(Input::Redo);
    assert_eq!((states(&tab), tab.game()), (vec![State::BlackWon], &won));

    tab.visit(&Route::Link("moves=".into()));
    tab.play(Action::PlayOn(Players::Friends));
    tab.play_moves("f5");
    tab.play(Input::Declare(Ending::Resigned(Color::Black)));
    tab.play(Input::Undo);
    assert_eq!(states(&tab), [State::BlackWon, State::WhiteWon, State::WhiteToMove]);
}

#[test]
fn an_imported_game_keeps_its_moves_result_and_review_through_a_move_a_deletion_and_a_promotion() {
    let changes: [&[Edit]; 3] = [
        &[Edit::Table(choose("e3"))],
        &[Edit::Delete],
        &[Edit::Table(Input::Look(1)), Edit::Table(choose("d6")), Edit::Promote],
    ];
    for change in changes {
        let [mut tab, _] = two_tabs();
        let id = tab.import(RESIGNED);
        tab.finish_review();
        let before = tab.store.open::<reversi_engine::Position>(id).unwrap();
        change.iter().for_each(|edit| tab.edit(edit.clone()));
        let after = tab.store.open(id).unwrap();
        assert!(before.record.is_same_game(&after.record) && after.review.is_some() && after.review == before.review);
        assert_eq!((tab.game().origin, tab.game().record.ending()), (Origin::CopyOf(id), None));
        assert_eq!(states(&tab), [State::WhiteWon]);
    }
}

#[test]
fn a_change_of_level_does_not_drop_the_next_edit_of_a_study() {
    let [mut tab, _] = two_tabs();
    tab.play_moves("f5");
    let id = tab.import(RESIGNED);
    tab.store.set_any_level(tab.store.current().unwrap(), Level::STRONGEST, 9);
    tab.edit(Edit::Comment("Kept".into()));
    assert_eq!(tab.store.open::<reversi_engine::Position>(id).unwrap().record.note().comment(), "Kept");
}

#[test]
fn a_game_that_one_tab_deletes_stays_deleted_whatever_another_does() {
    for is_analysed in [false, true] {
        let [mut first, mut second] = two_tabs();
        first.play_moves("e6f4e3f6g5d6e7f5c5");
        let id = first.game().id;
        second.visit(&if is_analysed { Route::Analysis(Source::Saved(id)) } else { Route::Game(id) });
        first.store.delete(id);
        for _ in 0..2 {
            if is_analysed { second.edit(Input::Step(-1)) } else { second.play(Input::Step(-1)) }
        }
        assert_eq!((states(&first), second.game().record.cursor()), (vec![], 7));
    }
}

#[test]
fn a_tab_that_fell_behind_does_not_undo_the_others_moves() {
    let [mut first, mut second] = two_tabs();
    first.play_moves("f5");
    second.visit(&Route::Game(first.game().id));
    first.play_moves("d6c3");
    second.play_moves("f6");
    assert_eq!(format!("{:?}", second.game().record.tree().lines()), "[[f5, d6, c3], [f5, f6]]");
    assert_eq!(first.store.open(first.game().id).as_ref(), Some(second.game()));
}

#[test]
fn two_tabs_keep_each_others_notes_and_their_own_places() {
    let [mut first, mut second] = two_tabs();
    second.visit(&Route::Analysis(Source::Saved(first.import(RESIGNED))));
    first.edit(Edit::Comment("Too soon".into()));
    second.edit(Edit::Comment("Why?".into()));
    second.edit(Input::Look(1));
    second.edit(choose("d6"));
    first.settle();
    assert_eq!((first.game().record.note().comment(), first.game().record.cursor()), ("Why?\nToo soon", 12));
    assert_eq!(first.game().record.tree(), second.game().record.tree());
    assert_eq!(second.game().record.transcript(), "f5d6");
}

#[test]
fn a_rated_game_that_its_loser_deletes_is_only_hidden_from_them() {
    let [Tab { store, .. }, _] = two_tabs();
    let mut duel = at_one_device().after(Color::Black, &Act::Say(LastWord::Resigned)).unwrap();
    duel.meeting.terms.rated = true;
    store.save_duel(&duel, 1);
    store.save_person(ANN, &Person::new("01", "Ann", Some(Secret::Absent)));
    store.sign_in(&Identity { player: ANN, secret: None }, false);
    store.delete(duel.id);
    let entries = store.working_summaries(|_| true);
    assert_eq!([ANN, BOB].map(|player| Overview::of(&entries).ratings(&[]).rating(player)), [1184, 1216]);
    assert_eq!(entries[0].facts.hidden, [ANN]);
}

#[test]
fn no_later_version_of_a_game_between_people_changes_its_result_or_its_names() {
    for via in [Via::Device, Via::Link, Via::Live] {
        let [Tab { store, .. }, _] = two_tabs();
        let mut ended = at_one_device().after(Color::Black, &Act::Say(LastWord::Resigned)).unwrap();
        ended.meeting.via = via;
        [ended.meeting.side_states[1].seen, ended.meeting.side_states[0].seen] =
            ended.meeting.side_states.map(|side_state| side_state.acts);
        store.save_duel(&ended, 1);
        let mut renamed = ended.clone();
        renamed.names[0] = "Someone else".into();
        for later in [renamed, ended.with_moves("f5").unwrap(), at_one_device()] {
            store.save_duel(&later, 2);
            assert_eq!(store.duel(ended.id).as_ref(), Some(&ended));
        }
    }
}
