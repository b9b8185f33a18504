//! Ringo's handicap through rematches, matches and changes of level.

use reversi_board::{ringo::Ringo, table::Input};
use reversi_engine::{Color, Level, RuleSet, internal::record::Ending, ringo::even_starts};

use super::state::{Action, Play};
use crate::model::preferences::{GameOptions, Start};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn fresh(attackers: u8, number: u8, is_match: bool) -> Play<Ringo> {
    let options =
        GameOptions { rules: RuleSet::Ringo, attackers, level: level(number), is_match, ..Default::default() };
    Play::fresh(options, 0x1234_5678_9abc_def0)
}

fn start(play: &Play<Ringo>) -> Ringo {
    *play.game.record.start()
}

fn begin(play: &mut Play<Ringo>) {
    play.apply(Input::Choose(start(play).legal_moves()[0]));
}

#[test]
fn a_rematch_deals_anew_and_both_games_of_a_match_have_one_start() {
    let mut play = fresh(0, 5, true);
    let first = start(&play);
    begin(&mut play);
    play.apply(Action::SetLevel(level(0)));
    play.apply(Input::Declare(Ending::Resigned(Color::Black)));
    play.apply(Action::Rematch(Start::Usual));
    play.apply(Action::SetLevel(level(6)));
    assert_eq!(start(&play), first);
    play.apply(Action::Rematch(Start::Usual));
    assert!(start(&play) != first && even_starts(level(6)).contains(&start(&play)));
}

#[test]
fn an_even_start_follows_the_level_and_a_chosen_number_does_not() {
    for (attackers, follows) in [(0, true), (3, false)] {
        for has_begun in [false, true] {
            let mut play = fresh(attackers, 0, false);
            if has_begun {
                begin(&mut play);
            }
            play.apply(Action::SetLevel(level(7)));
            if has_begun {
                assert_eq!(Some(start(&play)), Ringo::start_with(3));
                play.apply(Action::Rematch(Start::Usual));
            }
            assert_eq!(even_starts(level(7)).contains(&start(&play)), follows, "{attackers} {has_begun}");
        }
    }
}
