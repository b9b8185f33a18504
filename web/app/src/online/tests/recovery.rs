//! A device that has been restored from an earlier backup, and a live game that goes on by link.

use reversi_engine::{Color::White, internal::record::Ending};

use super::*;
use crate::{
    model::meeting::{Arrival, LastWord, PATIENCE, Reply},
    online::{News, letter::Letter},
};

#[test]
fn moves_that_a_device_has_forgotten_come_back_even_if_it_has_made_another() {
    let (ann, bob) = begun(RuleSet::Standard);
    let backup = ann.store.backup();
    play(&ann, &bob, "f5d6c3d3");
    let ann = ann.restored(&backup);
    act(&ann, Act::Play("e6".into()));
    settle(&ann, &bob);
    play(&ann, &bob, "c4");
    assert_eq!([&ann, &bob].map(|desk| game(desk).moves().to_owned()), ["f5d6c3d3c4"; 2]);
}

#[test]
fn a_game_that_has_ended_since_the_backup_is_no_invitation() {
    for order in [[0, 1], [1, 0]] {
        let (ann, bob) = begun(RuleSet::Standard);
        let (backup, id) = (bob.store.backup(), GameId(20));
        propose(&ann, id.0, Black);
        let invitation = wrapped(&ann, &ann.due(NOW).pop().unwrap());
        take(&bob, &invitation);
        for act in [Act::Join, Act::Say(LastWord::Resigned)] {
            bob.store.act(id, White, &act, NOW);
        }
        let kept = [invitation, converse(&bob, &ann, bob.due(NOW).pop().unwrap()).remove(0)];

        let bob = bob.restored(&backup);
        order.into_iter().for_each(|index| drop(bob.take_at(&kept[index], NOW + 500)));
        let (duel, summary) = (bob.store.duel(id).unwrap(), bob.store.summary(id).unwrap());
        assert_eq!(
            (duel.ending(), summary.updated, News::of(&bob.store, BOB).invitations),
            (Some(Ending::Resigned(White)), NOW, 0)
        );

        bob.store.delete(id);
        kept.iter().for_each(|letter| drop(take(&bob, letter)));
        assert_eq!(bob.store.duel(id), None, "what the player deletes stays deleted");
        let late = bob.restored(&backup);
        late.take_at(&kept[0], NOW + PATIENCE);
        assert_eq!(late.store.duel(id), None, "an invitation lapses");
    }
}

#[test]
fn a_result_stands_against_what_a_restored_device_does_later() {
    let (ann, bob) = begun(RuleSet::Standard);
    let backup = bob.store.backup();
    act(&ann, Act::Say(LastWord::Resigned));
    settle(&ann, &bob);
    let bob = bob.restored(&backup);
    act(&bob, Act::Say(LastWord::Left));
    settle(&ann, &bob);
    assert_eq!([&ann, &bob].map(|desk| game(desk).ending()), [Some(Ending::Resigned(Black)); 2]);
}

#[test]
fn two_restored_devices_agree_on_a_game_whose_endings_crossed() {
    let (ann, bob) = begun(RuleSet::Standard);
    let backups = [&ann, &bob].map(|desk| desk.store.backup());
    act(&ann, Act::Say(LastWord::Resigned));
    act(&bob, Act::Say(LastWord::Left));
    let [resignation, leaving] = [&ann, &bob].map(|desk| wrapped(desk, &desk.due(NOW)[0]));
    let receipt = wrapped(&bob, &take(&bob, &resignation).unwrap());
    // Ann answers before she has heard of her own resignation again, and Bob then closes the game on that answer.
    let (ann, bob) = (ann.restored(&backups[0]), bob.restored(&backups[1]));
    take(&bob, &wrapped(&ann, &take(&ann, &leaving).unwrap()));
    converse(&ann, &bob, take(&ann, &receipt).unwrap());
    converse(&bob, &ann, take(&bob, &resignation).unwrap());
    assert_eq!([&ann, &bob].map(|desk| game(desk).ending()), [Some(Ending::Left(White)); 2]);
}

#[test]
fn forgotten_moves_without_a_proof_are_for_the_player_to_take() {
    let (ann, bob) = begun(RuleSet::Standard);
    let backup = ann.store.backup();
    play(&ann, &bob, "f5d6");
    let (ann, mut report) =
        (ann.restored(&backup), bob.here(ID, false).unwrap().letter().unwrap().report().unwrap().clone());
    report.echo.proof ^= 1;
    let outcome = ann.take_at(&wrapped(&bob, &Outgoing::answer(ANN, "", Letter::News(report))), NOW);
    assert_eq!((game(&ann).moves(), outcome.dispute.unwrap().1.unwrap().moves()), ("", "f5d6"));
}

#[test]
fn an_old_proof_takes_back_no_move() {
    let (ann, bob) = begun(RuleSet::Standard);
    play(&ann, &bob, "f5");
    let earlier = bob.store.backup();
    play(&ann, &bob, "d6c3");
    let cheat = bob.restored(&earlier);
    act(&cheat, Act::Play("f6".into()));
    take(&ann, &wrapped(&cheat, &cheat.due(NOW)[0]));
    assert_eq!(game(&ann).moves(), "f5d6c3");
}

#[test]
fn a_live_game_goes_on_by_link_and_then_live_again() {
    let (ann, bob) = begun(RuleSet::Standard);
    let send =
        |from: &Desk, to: &Desk, side| to.store.take_reply(&Reply::write(&game(from), side, None), NOW).unwrap().1;
    act(&ann, Act::OfferDraw);
    for (from, to, mv, side) in [(&ann, &bob, "f5", White), (&bob, &ann, "d6", Black), (&ann, &bob, "c3", White)] {
        act(from, Act::Play(mv.into()));
        assert_eq!(
            [send(from, to, side), send(from, to, side), send(from, from, side)],
            [Arrival::Fits, Arrival::Fits, Arrival::Own]
        );
    }
    let forged = Reply::write(&game(&ann).with_moves("f5d6c3d3c4").unwrap(), White, None);
    assert_eq!(bob.store.take_reply(&forged, NOW).unwrap().1, Arrival::Rewrites(4));
    settle(&ann, &bob);
    play(&ann, &bob, "d3");
    act(&bob, Act::Say(LastWord::Resigned));
    send(&bob, &ann, Black);
    let ends = || [&ann, &bob].map(|desk| (game(desk).played(), desk.store.ratings().rating(ANN)));
    assert_eq!(ends(), [(4, 1216); 2]);
    settle(&ann, &bob);
    assert_eq!((ends(), ann.due(NOW), bob.due(NOW)), ([(4, 1216); 2], vec![], vec![]));
}
