use crate::rules::{Error, Result};
use std::io::{self, BufRead};

const MAX_LINE_BYTES: usize = 16 << 20;

/// Reads the next line. Returns None at the end of the input, and an inner error for a line that is
/// too long or is not UTF-8. An overlong line is skipped without being held in memory whole.
///
/// A line ends at CR or LF. CRLF therefore leaves a blank line, which gets no reply.
pub(super) fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String>>> {
    let mut bytes = Vec::new();
    loop {
        let buffer = match input.fill_buf() {
            Ok([]) if bytes.is_empty() => return Ok(None),
            Ok([]) => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            buffer => buffer?,
        };
        let end = buffer
            .iter()
            .position(|&byte| byte == b'\n' || byte == b'\r');
        if bytes.len() <= MAX_LINE_BYTES {
            bytes.extend(&buffer[..end.unwrap_or(buffer.len())]);
        }
        let used = end.map_or(buffer.len(), |end| end + 1);
        input.consume(used);
        if end.is_some() {
            break;
        }
    }
    if bytes.len() > MAX_LINE_BYTES {
        return Ok(Some(Err(Error::new("the line is longer than 16 MiB"))));
    }
    Ok(Some(String::from_utf8(bytes).map_err(|error| {
        Error::new(format!(
            "the line is not UTF-8: byte {} is invalid",
            error.utf8_error().valid_up_to() + 1
        ))
    })))
}
