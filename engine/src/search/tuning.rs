//! The search's tuned numbers.

#[cfg(not(feature = "tune"))]
#[inline(always)]
pub const fn t(_: usize, default: i32) -> i32 {
    default
}
#[cfg(feature = "tune")]
pub static T: [std::sync::atomic::AtomicI32; 64] = [const { std::sync::atomic::AtomicI32::new(i32::MIN) }; 64];
#[cfg(feature = "tune")]
#[inline(always)]
pub fn t(i: usize, default: i32) -> i32 {
    match T[i].load(std::sync::atomic::Ordering::Relaxed) {
        i32::MIN => default,
        v => v,
    }
}

pub const CERTAINTIES: [f32; 3] = [1.1, 1.7, 2.5];
pub const MIDGAME_ERROR: [f32; 6] = [3.572, -0.954, 0.079, -0.450, 0.871, 0.106];
pub const ENDGAME_ERROR: [f32; 6] = [1.561, 0.711, -1.130, -0.596, 1.997, -0.305];
pub const MIN_ERROR: f32 = 1.0;

#[inline(always)]
pub fn ordering_depth(depth: u32) -> u32 {
    depth.saturating_sub(t(20, 5) as u32) / t(21, 3) as u32
}

#[inline(always)]
pub fn endgame_ordering_depth(empties: u32) -> u32 {
    empties.saturating_sub(t(22, 16) as u32) * 4 / t(23, 10) as u32
}
