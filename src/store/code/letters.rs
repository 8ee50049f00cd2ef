//! Writing bytes as letters and digits, which no chat app takes for formatting. Each eight bytes
//! make eleven characters, so any part of a code can be read without the rest.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = ALPHABET.len() as u64;
const BLOCK_BYTES: usize = 8;
const BLOCK_CHARACTERS: usize = 11;

/// Writes bytes as letters and digits. The last block of eight bytes is filled up with zeros.
pub(super) fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for block in bytes.chunks(BLOCK_BYTES) {
        let mut number = block
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 8 | u64::from(byte));
        for _ in 0..BLOCK_CHARACTERS {
            text.push(ALPHABET[(number % BASE) as usize].into());
            number /= BASE;
        }
    }
    text
}

/// Decodes the first `length` bytes that `text` holds. Returns `None` if the text is too short or
/// is not a valid encoding.
pub(super) fn decode(text: &str, length: usize) -> Option<Vec<u8>> {
    let text = text
        .as_bytes()
        .get(..length.div_ceil(BLOCK_BYTES) * BLOCK_CHARACTERS)?;
    let mut bytes = Vec::new();
    for block in text.chunks(BLOCK_CHARACTERS) {
        let number = block.iter().rev().try_fold(0_u64, |number, character| {
            number
                .checked_mul(BASE)?
                .checked_add(ALPHABET.binary_search(character).ok()? as u64)
        })?;
        bytes.extend(number.to_le_bytes());
    }
    let is_filled_with_zeros = bytes.drain(length..).all(|byte| byte == 0);
    is_filled_with_zeros.then_some(bytes)
}
