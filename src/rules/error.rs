use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// A message that says why a move, a command or a record was refused. A faulty level gives a typed
/// [`Fault`](super::Fault) instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Returns from the function with an [`Error`] that has this formatted message.
macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::rules::Error::new(format!($($message)*))) };
}
pub(crate) use refuse;

/// Prepares text from a player or a file for use in a message: puts it in quotes, and cuts it short
/// after 40 characters.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("'{}…'", &text[..end]),
        None => format!("'{text}'"),
    }
}
