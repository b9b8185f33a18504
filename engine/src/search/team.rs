//! One search on several threads, by ABDADA (Weill, 1996).
//!
//! Every thread searches the whole tree, and they share the table. At a node, all help with the first move, which
//! mostly settles it. After that each puts off the moves that another is at, and comes back to them last.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use arrayvec::ArrayVec;

use super::{
    Host,
    deepening::Deepening,
    ordering::MovePicker,
    searcher::{Limits, Memory, Node, Searcher, Value},
    table::{Draft, ProofTable, hash, place},
};
use crate::rules::{
    Board, Square,
    kernel::{Kernel, with_best_kernel},
};

/// A browser spreads its work over workers, each with an engine of its own.
pub const HAS_THREADS: bool = !cfg!(target_family = "wasm");
const CLAIMS: usize = 1 << 12;

/// What the threads of a search tell each other. All of it is advice: no value depends on it.
pub struct Team {
    /// The hashes of boards that somebody is searching.
    claims: [AtomicU64; CLAIMS],
    nodes: AtomicU64,
    is_dismissed: AtomicBool,
}

/// One thread's part in a team.
pub struct Member<'a> {
    team: &'a Team,
    /// The team's nodes when this thread last added its own.
    counted: u64,
    /// What is asked at each shared node above the one being searched, from the root down.
    questions: Vec<(Board, i32, Draft)>,
    /// The first of those that another thread has answered, and the answer.
    answered: Option<(usize, i32)>,
}

impl Team {
    /// Runs `lead` on this thread, while a thread for each of `helpers` makes the passes of `search`. Gives its result,
    /// and `nodes` with those that all have pooled.
    pub fn run<R>(
        (memory, helpers): (&Memory, &mut [ProofTable]),
        search: Deepening,
        nodes: u64,
        lead: impl FnOnce(Member) -> R,
    ) -> (R, u64) {
        let claims = [const { AtomicU64::new(0) }; CLAIMS];
        let team = &Self { claims, nodes: nodes.into(), is_dismissed: false.into() };
        let member = move || Member { team, counted: nodes, questions: Vec::new(), answered: None };
        let result = std::thread::scope(|scope| {
            for proofs in helpers {
                let (mut search, mut host) = (search.clone(), team);
                scope.spawn(move || {
                    with_best_kernel!(|kernel| {
                        let mut searcher = Searcher::new(kernel, memory, proofs, &mut host, nodes);
                        searcher.member = Some(member());
                        searcher.limits = Some(Limits { nodes: u64::MAX, time: Duration::MAX });
                        while !search.is_finished() && search.deepen(&mut searcher).is_ok() {}
                        searcher.pool_nodes();
                    });
                });
            }
            let led = lead(member());
            team.is_dismissed.store(true, Relaxed);
            led
        });
        (result, team.nodes.load(Relaxed))
    }
}

impl Host for &Team {
    fn elapsed(&mut self) -> Duration {
        Duration::ZERO
    }

    fn should_stop(&mut self) -> bool {
        self.is_dismissed.load(Relaxed)
    }
}

impl<'a, K: Kernel> Searcher<'a, K> {
    #[inline(always)]
    pub fn team(&self) -> Option<&'a Team> {
        self.member.as_ref().filter(|_| HAS_THREADS).map(|member| member.team)
    }

    /// Adds this thread's nodes to the team's, and takes the sum for its own count.
    pub fn pool_nodes(&mut self) {
        if let Some(member) = &mut self.member {
            let own = self.nodes - member.counted;
            self.nodes = member.team.nodes.fetch_add(own, Relaxed) + own;
            member.counted = self.nodes;
        }
    }

    /// Whether another thread has answered what this one works for. If so, an interruption ends at that node.
    pub fn is_overtaken(&mut self) -> bool {
        let Some(member) = &mut self.member else { return false };
        member.answered = member.questions.iter().enumerate().find_map(|(level, &(board, alpha, draft))| {
            Some((level, self.memory.table.find(board)?.settles(alpha, draft)?))
        });
        member.answered.is_some()
    }

    /// A lower bound above `alpha`, or an upper bound that is not, from the moves that `picker` has.
    #[inline(never)]
    pub fn share_moves(
        &mut self,
        team: &Team,
        node: &Node,
        picker: &mut MovePicker,
        alpha: i32,
        draft: Draft,
    ) -> Value {
        self.member.iter_mut().for_each(|member| member.questions.push((node.board, alpha, draft)));
        let value = self.kernel.enter(
            #[inline(always)]
            || self.take_turns(team, node, picker, alpha, draft),
        );
        let answered = self.member.as_mut().and_then(|member| {
            member.questions.pop();
            member.answered.take_if(|(level, _)| *level == member.questions.len())
        });
        answered.map_or(value, |(_, bound)| Ok(bound))
    }

    #[inline(always)]
    fn take_turns(&mut self, team: &Team, node: &Node, picker: &mut MovePicker, alpha: i32, draft: Draft) -> Value {
        let (mut best, mut put_off) = (None::<(i32, Square)>, ArrayVec::<_, 64>::new());
        while best.is_none_or(|(value, _)| value <= alpha) {
            let fresh = self.pick(picker, node, alpha, draft)?;
            let Some(candidate) = fresh.or_else(|| put_off.pop_at(0)) else { break };
            let child = node.after(candidate.square, candidate.flips);
            let name = hash(child.board.mover, child.board.other);
            let claim = &team.claims[place::<CLAIMS>(name)];
            let is_own = claim.swap(name, Relaxed) != name;
            if !is_own && fresh.is_some() && best.is_some() {
                put_off.push(candidate);
                continue;
            }
            let value = self.null_window(&child, -alpha - 1, draft.below());
            claim.compare_exchange(name, 0, Relaxed, Relaxed).ok();
            let value = -value?;
            if best.is_none_or(|(best, _)| value > best) {
                best = Some((value, candidate.square));
            }
            if let Some(bound) = self.memory.table.find(node.board).and_then(|entry| entry.settles(alpha, draft)) {
                return Ok(bound);
            }
        }
        let (value, square) = best.expect("a node that is shared has a move");
        self.memory.table.store(node.board, draft, (alpha, alpha + 1), value, square);
        Ok(value)
    }
}
