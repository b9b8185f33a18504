//! Presence, clocks, claims and refusals, as time goes by.

use reversi_engine::{Color::White, internal::record::Ending};

use super::{network::*, *};
use crate::online::{Countdown, Exchange, Reach, Release, Trouble};

/// A game in which both have moved, and it is Ann's turn.
fn under_way(addresses: &[&str], minutes: u8) -> Network {
    let mut network = Network::new(addresses, minutes, |_| {});
    assert_eq!([network.make_move(), network.make_move()], [Some(0), Some(1)]);
    network
}

fn sees_other(network: &Network) -> [bool; 2] {
    [0, 1].map(|index| !network.outlook(index).present.is_empty())
}

#[test]
fn a_move_every_20_seconds_a_side_goes_through_at_8_events_a_minute() {
    let mut network = Network::new(&[RELAY], 30, |network| network.relay(RELAY).rate = Some(8));
    network.wait(10_000);
    while network.make_move().is_some() {
        assert_eq!(network.game(0).moves(), network.game(1).moves(), "each move arrives at once");
        assert_eq!(sees_other(&network), [true; 2]);
        network.wait(10_000);
    }
    assert_eq!([0, 1].map(|index| network.game(index).ending()), [Some(Ending::PlayedOut); 2]);
}

#[test]
fn signs_of_life_slow_down_for_a_relay_that_limits_the_rate() {
    let mut network = under_way(&[RELAY], 30);
    let mut signs_in_five_minutes = |rate| {
        network.relay(RELAY).rate = rate;
        network.wait(200_000);
        let before = network.relay(RELAY).log.len();
        network.wait(300_000);
        (network.relay(RELAY).log.len() - before, sees_other(&network))
    };
    assert_eq!(signs_in_five_minutes(None), (24, [true; 2]));
    let (signs, present) = signs_in_five_minutes(Some(4));
    assert!(signs <= 18 && present == [true; 2], "{signs} {present:?}");
}

#[test]
fn an_opponent_is_away_after_40_seconds_and_unheard_signs_hold_nothing_up() {
    let mut network = under_way(&[RELAY], 0);
    network.peers[1].is_awake = false;
    network.wait(40_000 - TICK);
    assert!(sees_other(&network)[0]);
    network.wait(TICK);
    assert!(!sees_other(&network)[0]);
    network.wait(60_000);
    assert_eq!((network.outlook(0).reach(None), network.outlook(0).countdown), (Some(Reach::Connected), None));
    network.make_move();
    let now = network.now;
    assert_eq!(network.relay(RELAY).log.last(), Some(&(now, 0, false, true)));
}

#[test]
fn a_stored_letter_shows_no_presence() {
    let mut network = under_way(&[RELAY], 1);
    network.peers[1].is_awake = false;
    network.wait(40_000);
    let bob = network.peers[1].exchange.desk.clone();
    network.hand(0, 1, &Incoming { is_live: false, ..wrapped(&bob, &bob.here(ID, true).unwrap()) });
    assert_eq!((sees_other(&network)[0], network.outlook(0).clocks.len()), (false, 0));
}

#[test]
fn the_clock_runs_on_any_screen_and_ends_the_game() {
    let mut network = under_way(&[RELAY], 1);
    network.run(0, |exchange| exchange.watch(None));
    network.wait(59_000);
    assert_eq!((network.game(0).ending(), network.outlook(1).clocks[&ID]), (None, network.outlook(0).clocks[&ID]));
    network.wait(1000);
    assert_eq!([0, 1].map(|index| network.game(index).ending()), [Some(Ending::OutOfTime(Black)); 2]);
}

#[test]
fn a_connection_that_is_lost_unnoticed_or_a_sleep_costs_40_seconds_at_most_and_never_the_game() {
    for (minutes, thinking, left, is_asleep) in [(3, 0, 140_000, false), (3, 0, 140_000, true), (1, 50_000, 0, false)] {
        let mut network = under_way(&[RELAY], minutes);
        network.wait(thinking);
        (network.peers[0].is_cut_off, network.peers[0].is_awake) = (true, !is_asleep);
        network.wait(600_000);
        network.run(0, |_| {});
        let time = network.game(0).meeting.time_left(Black).unwrap();
        assert!(time.abs_diff(left) <= TICK as u32 && network.game(0).ending().is_none(), "{time}");
    }
}

#[test]
fn an_opponent_who_stays_away_can_be_claimed_against_after_a_countdown_that_both_see() {
    let mut network = under_way(&[RELAY], 30);
    let at = network.now + 160_000;
    network.peers[1].is_cut_off = true;
    network.run(1, |exchange| exchange.down(1, ""));
    network.wait(160_000 - TICK);
    assert_eq!(
        [0, 1].map(|index| network.outlook(index).countdown),
        [Countdown::ToClaim(at), Countdown::ToBeClaimed(at)].map(Some)
    );
    for ending in [None, Some(Ending::Left(White))] {
        network.run(0, Exchange::claim);
        network.wait(5000);
        assert_eq!(network.game(0).ending(), ending);
    }
    network.peers[1].is_cut_off = false;
    network.run(1, Exchange::try_again);
    assert_eq!(network.game(1).ending(), Some(Ending::Left(White)));
}

#[test]
fn no_claim_holds_for_the_claimants_own_lost_connection() {
    let ended = |change: fn(&mut Network)| {
        let mut network = under_way(&[RELAY], 30);
        change(&mut network);
        network.run(0, Exchange::claim);
        network.wait(30_000);
        network.game(0).ending().is_some()
    };
    fn stay_away(network: &mut Network) {
        network.peers[1].is_awake = false;
        network.wait(170_000);
    }
    assert!(ended(stay_away));
    assert!(!ended(|network| {
        network.peers[0].is_cut_off = true;
        network.wait(170_000);
    }));
    assert!(!ended(|network| {
        stay_away(network);
        network.peers[0].is_cut_off = true;
    }));
    // The opponent is back, and has yet to send anything.
    assert!(!ended(|network| {
        stay_away(network);
        network.peers[1].is_awake = true;
    }));
}

#[test]
fn no_claim_rests_on_a_relay_that_the_opponent_does_not_use_or_comes_before_their_first_move() {
    let mut network = Network::new(&[RELAY, SECOND_RELAY], 30, |network| {
        network.relay(SECOND_RELAY).refuses[1] = [Some("blocked: no"); 2]
    });
    assert_eq!([network.make_move(), network.make_move()], [Some(0), Some(1)]);
    network.relay(RELAY).is_down = true;
    network.wait(170_000);
    assert_eq!((network.outlook(0).reach(None), network.outlook(0).countdown), (Some(Reach::Connected), None));

    let mut network = Network::new(&[RELAY], 30, |_| {});
    network.make_move();
    network.peers[1].is_awake = false;
    network.wait(170_000);
    assert_eq!(network.outlook(0).countdown, None);
}

#[test]
fn no_claim_rests_on_a_relay_that_the_opponent_has_stopped_using() {
    let mut network = under_way(&[RELAY, SECOND_RELAY], 30);
    network.relay(SECOND_RELAY).refuses[1] = [Some("blocked: no"); 2];
    network.wait(10_000);
    assert_eq!([network.make_move(), network.make_move()], [Some(0), Some(1)]);
    network.relay(RELAY).is_down = true;
    network.wait(170_000);
    assert_eq!((network.outlook(0).reach(None), network.outlook(0).countdown), (Some(Reach::Connected), None));
}

#[test]
fn a_player_whose_letters_all_fail_sees_the_countdown_and_one_whose_signs_pass_stays_present() {
    let mut network = under_way(&[RELAY], 30);
    network.make_move();
    network.relay(RELAY).refuses[1] = [Some("error: the disk is full"); 2];
    network.make_move();
    network.wait(60_000);
    let [Some(Countdown::ToClaim(at)), threat] = [0, 1].map(|index| network.outlook(index).countdown) else { panic!() };
    assert_eq!(threat, Some(Countdown::ToBeClaimed(at)));
    network.relay(RELAY).refuses[1][0] = None;
    network.wait(30_000);
    assert_eq!(([0, 1].map(|index| network.outlook(index).countdown), network.game(0).played()), ([None; 2], 4));
}

#[test]
fn a_move_that_comes_by_link_starts_the_countdown_again() {
    let mut network = under_way(&[RELAY], 30);
    network.make_move();
    network.peers[1].is_cut_off = true;
    network.wait(150_000);
    network.make_move();
    let (moved, at) = (network.game(1), network.now + 120_000);
    network.run(0, |exchange| {
        exchange.desk.store.save_duel(&moved, NOW);
        exchange.refresh();
    });
    assert_eq!(network.outlook(0).countdown, Some(Countdown::ToClaim(at)));
}

#[test]
fn a_player_whose_signs_are_refused_can_claim() {
    let mut network = under_way(&[RELAY], 30);
    network.relay(RELAY).refuses[0][0] = Some("blocked: kind not allowed");
    network.peers[1].is_awake = false;
    network.wait(170_000);
    network.run(0, Exchange::claim);
    network.wait(5000);
    assert_eq!(network.game(0).ending(), Some(Ending::Left(White)));
}

#[test]
fn a_lasting_refusal_is_shown_and_ends_the_sending_and_another_relay_carries_on() {
    for reason in ["blocked: no", "restricted: members only", "pow: difficulty 0<20", "invalid: no"] {
        let mut network = under_way(&[RELAY, SECOND_RELAY], 30);
        network.relay(RELAY).refuses[0] = [Some(reason); 2];
        network.make_move();
        let offered =
            |network: &mut Network| network.relay(RELAY).log.iter().filter(|(_, from, ..)| *from == 0).count();
        let before = offered(&mut network);
        for _ in 0..4 {
            network.wait(60_000);
            network.make_move();
        }
        assert_eq!((network.game(1).played(), offered(&mut network)), (7, before));
        assert_eq!(network.outlook(0).relays[RELAY], (Reach::Refused, Some(Trouble::Refuses(reason.into()))));
        network.relay(RELAY).refuses = Default::default();
        network.run(0, Exchange::try_again);
        assert_eq!(network.outlook(0).relays[RELAY], (Reach::Connected, None));
    }
}

#[test]
fn a_wrong_clock_is_told_of_and_its_player_stays_present() {
    let mut network = under_way(&[RELAY], 30);
    network.relay(RELAY).refuses[0][0] = Some("invalid: ephemeral event expired");
    for _ in 0..60 {
        network.wait(5000);
        assert_eq!(sees_other(&network), [true; 2]);
    }
    assert_eq!(network.outlook(0).relays[RELAY], (Reach::Connected, Some(Trouble::WrongClock)));
}

#[test]
fn a_device_whose_clock_is_set_back_goes_on() {
    let mut network = under_way(&[RELAY], 3);
    network.now -= 3_600_000;
    network.wait(60_000);
    assert_eq!(sees_other(&network), [true; 2]);
    assert!(network.game(0).meeting.time_left(Black).unwrap().abs_diff(120_000) <= 2000);
}

#[test]
fn someone_on_an_older_release_is_asked_once_to_reload() {
    let mut network = under_way(&[RELAY], 0);
    let old = |is_live| Incoming {
        from: key(BOB),
        body: Body::read(GAME_KIND, r#"{"v":1,"letter":{"got-card":1}}"#),
        at: NOW,
        is_live,
    };
    let told = |network: &Network| network.peers[1].exchange.desk.store.messages(BOB, ANN, 9).0;
    network.hand(0, 1, &old(false));
    assert_eq!(told(&network), 0, "a stored letter may be from before they reloaded");
    network.peers[1].is_awake = false;
    let before = network.relay(RELAY).log.len();
    (0..3).for_each(|_| network.hand(0, 1, &old(true)));
    assert_eq!((network.relay(RELAY).log.len() - before, network.outlook(0).releases[&BOB]), (1, Release::Older));
    network.peers[1].is_awake = true;
    network.wait(25_000);
    assert!(network.outlook(0).releases.is_empty());
}
