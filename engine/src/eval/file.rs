//! The weights file.
//!
//! It holds `RVWT`, the format's version and the patterns' fingerprint (each a little-endian u32), then a zlib
//! stream: the heads as little-endian i16, and the rows as i8.

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::{HEADS, Head, Row, WIDTH, patterns::fingerprint};

const MAGIC: &[u8] = b"RVWT";
const VERSION: u32 = 2;

/// The bytes given as weights cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They do not start like a weights file.
    #[error("this is not a weights file")]
    NotWeights,
    /// They were made for another version of the engine.
    #[error("these weights were made for another version of the engine")]
    WrongVersion,
    /// They are cut short or corrupt.
    #[error("the weights file is damaged")]
    Damaged,
}

fn header() -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes(), &fingerprint().to_le_bytes()].concat()
}

/// The contents of a weights file.
pub fn encode(heads: &[Head<i16>], rows: &[Row]) -> Vec<u8> {
    let heads = heads.iter().flat_map(Head::to_vectors).flatten().flat_map(i16::to_le_bytes);
    let plain: Vec<u8> = heads.chain(rows.iter().flat_map(|row| row.0.map(i8::cast_unsigned))).collect();
    [header(), compress_to_vec_zlib(&plain, 9)].concat()
}

/// Reads what [`encode`] wrote, which must be [`HEADS`] heads and so many rows.
pub fn decode(bytes: &[u8], rows: usize) -> Result<(Vec<Head<i16>>, Vec<Row>), WeightsError> {
    let refusal = if bytes.starts_with(MAGIC) { WeightsError::WrongVersion } else { WeightsError::NotWeights };
    let packed = bytes.strip_prefix(header().as_slice()).ok_or(refusal)?;
    let head_bytes = HEADS * size_of::<Head<i16>>();
    let plain = decompress_to_vec_zlib_with_limit(packed, head_bytes + rows * WIDTH).ok();
    let plain = plain.filter(|plain| plain.len() == head_bytes + rows * WIDTH).ok_or(WeightsError::Damaged)?;

    let numbers: Vec<i16> = plain[..head_bytes].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    let heads = numbers.as_chunks().0.as_chunks().0.iter().map(|&vectors| Head::from_vectors(vectors));
    let rows = plain[head_bytes..].as_chunks().0.iter().map(|row| Row(row.map(u8::cast_signed)));
    Ok((heads.collect(), rows.collect()))
}
