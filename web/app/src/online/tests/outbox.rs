//! The order in which letters go to a relay.

use super::*;
use crate::online::outbox::Outbox;

#[test]
fn a_refused_letter_waits_its_turn_and_a_taken_one_is_sent_again_only_if_it_seems_lost() {
    let due = [1, 2].map(|at| Outgoing {
        recipient: BOB,
        to: "bob".into(),
        topic: at.to_string(),
        content: Content::Message(at, String::new()),
    });
    let mut outbox = Outbox::default();
    outbox.refused(&due[0], 0);
    assert_eq!(
        (outbox.next(&due, |_| true, 2499), outbox.next(&due, |_| true, 2500), outbox.is_held_up()),
        (None, Some(due[0].clone()), true)
    );
    outbox.refused(&due[0], 2500);
    assert_eq!(outbox.next(&due, |_| true, 5000), Some(due[1].clone()));
    due.iter().for_each(|letter| outbox.taken(letter, 8000));
    outbox.heard_from("bob", 9000);
    assert_eq!((outbox.next(&due, |_| true, 99_000), outbox.is_held_up()), (None, false));
    outbox.heard_from("bob", 99_000);
    assert_eq!(outbox.next(&due, |_| true, 99_000), Some(due[0].clone()));
}

#[test]
fn a_refused_letter_waits_half_a_minute_at_most() {
    let due =
        [Outgoing { recipient: BOB, to: key(BOB), topic: "a".into(), content: Content::Message(1, String::new()) }];
    let mut outbox = Outbox::default();
    (0..9).for_each(|_| outbox.refused(&due[0], 0));
    assert_eq!([29_999, 30_000].map(|now| outbox.next(&due, |_| true, now).is_some()), [false, true]);
}

#[test]
fn while_a_relay_limits_the_rate_the_first_letter_keeps_its_place() {
    let due = [1, 2].map(|at| Outgoing {
        recipient: BOB,
        to: key(BOB),
        topic: at.to_string(),
        content: Content::Message(at, String::new()),
    });
    let mut outbox = Outbox::default();
    for pause in [2500, 5000, 10_000, 20_000, 20_000] {
        outbox.slow_down(0);
        assert_eq!([pause - 1, pause].map(|now| outbox.next(&due, |_| true, now)), [None, Some(due[0].clone())]);
    }
    outbox.taken(&due[0], 20_000);
    assert!(!outbox.is_held_up());
}
