//! Finding a code's bytes in whatever a chat app has made of it.

use super::letters;
use crate::store::lines;
use base64::engine::{general_purpose::URL_SAFE_NO_PAD, Engine};
use percent_encoding::percent_decode_str;

/// The most places in one text that are tried as the start of a code, for each version.
const MAX_STARTS: usize = 16;
/// The number of bytes in which a code gives its own length.
pub(super) const LENGTH_BYTES: usize = 3;
pub(super) const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    /// A code of the first version, which begins with `Q1`. It is in URL-safe Base64, whose `-` and
    /// `_` some chat apps change.
    First,
    Second,
}

impl Version {
    pub(super) fn prefix(self) -> &'static str {
        ["Q1", "Q2"][self as usize]
    }

    /// Decodes the code at the start of `word`, and returns its bytes without the checksum. Returns
    /// `None` if the code is cut short or fails its check.
    fn checked_bytes(self, word: &str) -> Option<Vec<u8>> {
        let decode = |length: usize| match self {
            Self::First => URL_SAFE_NO_PAD
                .decode(word.get(..(4 * length).div_ceil(3))?)
                .ok(),
            Self::Second => letters::decode(word, length),
        };
        let first_block = if self == Self::First { LENGTH_BYTES } else { 8 };
        let length = length_at(&decode(first_block)?);
        let mut bytes = decode(length)?;
        let stated = bytes.split_off(length.checked_sub(CHECKSUM_BYTES)?);
        let is_sound =
            bytes.len() > LENGTH_BYTES && stated == crc32fast::hash(&bytes).to_le_bytes();
        is_sound.then_some(bytes)
    }
}

pub(super) fn length_at(bytes: &[u8]) -> usize {
    let digits = bytes.iter().take(LENGTH_BYTES).rev();
    digits.fold(0, |length, &byte| length << 8 | usize::from(byte))
}

pub(super) enum Failure {
    Missing,
    Damaged,
    Newer,
}

pub(super) fn find(text: &str) -> Result<(Version, Vec<u8>), Failure> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let kept = |text: &str, signs: &str| {
        let is_kept = |c: &char| c.is_ascii_alphanumeric() || signs.contains(*c);
        String::from_iter(lines::plain(text).chars().filter(is_kept))
    };
    let search = |version: Version, word: &str| {
        let mut starts = word.match_indices(version.prefix()).take(MAX_STARTS);
        let bytes =
            starts.find_map(|(at, prefix)| version.checked_bytes(&word[at + prefix.len()..]));
        Some((version, bytes?))
    };
    // Chat apps often turn two hyphens in a row into a long dash, and sometimes into a short one.
    let first = |dashes: &[char]| search(Version::First, &kept(&text.replace(dashes, "--"), "-_"));
    let word = kept(&text, "#");
    let found = search(Version::Second, &word).or_else(|| first(&['—']));
    found.or_else(|| first(&['—', '–'])).ok_or_else(|| {
        let is_later_code = |part: &str| match part.as_bytes() {
            [b'Q', b'3'..=b'9', rest @ ..] => rest.len() > 20,
            _ => false,
        };
        let versions = [Version::First, Version::Second];
        if word.split('#').any(is_later_code) {
            Failure::Newer
        } else if versions
            .iter()
            .any(|version| word.contains(version.prefix()))
        {
            Failure::Damaged
        } else {
            Failure::Missing
        }
    })
}
