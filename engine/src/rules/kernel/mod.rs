//! Finding moves and flips, the two operations that the search spends its time on, once for each instruction set.
//!
//! All kernels give the same answers, so a search visits the same nodes everywhere.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lines;
#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
mod portable;
mod runs;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use lines::last_flips;
#[cfg(test)]
pub use portable::Portable;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub use portable::Portable as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128::Simd128 as Baseline;

use super::{Board, Square};

/// Holding a kernel proves that the processor has its instructions.
pub trait Kernel: Copy {
    /// Where the mover may play.
    fn moves(self, board: Board) -> u64;

    /// What a disc on this empty square would flip.
    fn flips(self, board: Board, square: Square) -> u64;

    /// The board after a legal move, and the replies to it.
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> (Board, u64) {
        let child = board.after(square, self.flips(board, square));
        (child, self.moves(child))
    }

    /// Calls `body`, compiled for this kernel's instructions.
    ///
    /// A generic function cannot enable a target feature for one of its instances alone, so each function of
    /// the search that is not inlined wraps its body in this.
    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// Evaluates `$body` with `$kernel` bound to the fastest kernel that this processor runs.
macro_rules! with_best_kernel {
    (|$kernel:ident| $body:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::rules::kernel::Avx2::detect() {
                break 'chosen ($body);
            }
            let $kernel = $crate::rules::kernel::Baseline;
            break 'chosen ($body);
        }
    };
}
pub(crate) use with_best_kernel;
