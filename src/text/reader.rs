use crate::rules::{Error, Result};
use std::io::{self, BufRead, Read};

const MAX_LINE_BYTES: usize = 16 << 20;

/// The next line, or why it cannot be one. An overlong line is skipped without being held in memory.
pub(super) fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String>>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let is_whole = bytes.pop_if(|byte| *byte == b'\n').is_some();
    bytes.pop_if(|byte| *byte == b'\r');
    if bytes.len() > MAX_LINE_BYTES {
        if !is_whole {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Err(Error::new("the line is longer than 16 MiB"))));
    }
    Ok(Some(String::from_utf8(bytes).map_err(|error| {
        Error::new(format!("the line is not UTF-8: byte {} is invalid", error.utf8_error().valid_up_to() + 1))
    })))
}
