use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// A refusal, in words. It remembers the board row or key at fault, so that a level file can name the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    pub(super) row: Option<usize>,
    pub(super) key: Option<&'static str>,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            row: None,
            key: None,
        }
    }

    pub(super) fn in_row(self, row: usize) -> Self {
        Self {
            row: Some(row),
            ..self
        }
    }

    pub(super) fn in_key(self, key: &'static str) -> Self {
        Self {
            key: Some(key),
            ..self
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::rules::Error::new(format!($($message)*))) };
}
pub(crate) use refuse;

/// Outside text as a message shows it: in quotes, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("'{}…'", &text[..end]),
        None => format!("'{text}'"),
    }
}
