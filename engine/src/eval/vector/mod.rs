//! Sixteen 16-bit numbers. Arithmetic wraps, so every version gives the same result for any weights.

#[cfg(any(test, not(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod sse2;

#[cfg(not(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128"))))]
pub use portable::Vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128::Vector;
#[cfg(target_arch = "x86_64")]
pub use sse2::Vector;

#[test]
fn this_processors_version_agrees_with_the_portable_one() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let row = super::Row(std::array::from_fn(|_| rng.i8(..)));
        let [numbers, a, b, c] = [(); 4].map(|()| std::array::from_fn(|_| rng.i16(..)));
        macro_rules! value {
            ($vector:ty) => {{
                let (row, numbers) = (<$vector>::from_row(&row), <$vector>::new(&numbers));
                <$vector>::sum_of_products([(row, &a), (row + numbers, &b), (numbers.rectified(), &c)])
            }};
        }
        assert_eq!(value!(Vector), value!(portable::Vector));
    }
}
