//! Lists the files of the bundles, and keeps those that a host has handed over.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A function by which the host, the web page or Android, hands over an asset's file, given its
/// path under `assets/bundles`. It returns `None` if the host does not have the file yet.
pub(crate) type BundleSource = fn(path: &str) -> Option<Vec<u8>>;

pub(super) struct BundleFile {
    /// The file's path under `assets/bundles`, or in the build's own folder if it is a translation.
    pub path: &'static str,
    /// The kind of bundle that the file belongs to, such as `tiles`. It is the first part of the
    /// file's path.
    pub kind: &'static str,
    /// The name of the bundle that the file belongs to. It is the second part of the file's path,
    /// without any extension.
    pub bundle: &'static str,
    contents: Contents,
}

#[allow(dead_code, reason = "each platform makes only one of them")]
enum Contents {
    BuiltIn(&'static [u8]),
    /// The file is not built in, and the web page or Android supplies it. The checksum is its
    /// CRC-32, which keeps out a damaged file or one from another release.
    Hosted {
        checksum: u32,
    },
}

impl BundleFile {
    pub(super) const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/bundles.rs"));

    pub(super) fn bytes(&self) -> Option<&'static [u8]> {
        match self.contents {
            Contents::BuiltIn(bytes) => Some(bytes),
            Contents::Hosted { checksum } => stock().get(self.path, checksum),
        }
    }
}

pub(crate) fn load_bundles_from(source: BundleSource) {
    *stock() = Stock::new(source);
}

/// Forgets which asset files were missing, so that the web page or Android is asked again when each
/// is next needed. Without this call, each file is asked for only once.
pub(crate) fn retry_missing_bundles() {
    stock().forget_missing();
}

fn stock() -> MutexGuard<'static, Stock> {
    static STOCK: Mutex<Stock> = Mutex::new(Stock::new(|_| None));
    STOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Stock {
    source: BundleSource,
    /// The contents that the web page or Android gave for each path that it was asked for. `None`
    /// means that the file was missing or failed its checksum.
    answers: BTreeMap<&'static str, Option<&'static [u8]>>,
}

impl Stock {
    const fn new(source: BundleSource) -> Self {
        Self {
            source,
            answers: BTreeMap::new(),
        }
    }

    fn get(&mut self, path: &'static str, checksum: u32) -> Option<&'static [u8]> {
        *self.answers.entry(path).or_insert_with(|| {
            let bytes = (self.source)(path)?;
            if crc32fast::hash(&bytes) != checksum {
                return None;
            }
            // The file is leaked, so that it lives as long as a built-in file would.
            Some(bytes.leak())
        })
    }

    fn forget_missing(&mut self) {
        self.answers.retain(|_, bytes| bytes.is_some());
    }
}

#[cfg(test)]
mod tests {
    use super::Stock;

    const WHOLE: &[u8] = b"123456789";
    const CHECKSUM: u32 = 0xCBF4_3926;

    #[test]
    fn a_damaged_file_counts_as_missing_until_a_retry_brings_a_whole_one() {
        let mut stock = Stock::new(|_| Some(b"12345678".into()));
        assert_eq!(stock.get("file", CHECKSUM), None);
        stock.source = |_| Some(WHOLE.into());
        assert_eq!(stock.get("file", CHECKSUM), None);
        stock.forget_missing();
        assert_eq!(stock.get("file", CHECKSUM), Some(WHOLE));
        stock.source = |_| None;
        stock.forget_missing();
        assert_eq!(stock.get("file", CHECKSUM), Some(WHOLE));
    }
}
