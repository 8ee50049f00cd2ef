//! Makes the game's calls to the web page, which `web/src/main.js` answers.

use super::protocol::{Command, FileReply, FileRequest, Reply};
use crate::store::Storage;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use nanoserde::SerJson;
use std::io;

#[link(wasm_import_module = "env")]
extern "C" {
    /// Sends a command and its attached bytes to the page. Returns the length of the reply in
    /// bytes, which `quadrille_reply` then copies out.
    fn quadrille_call(
        command: *const u8,
        command_length: usize,
        attached: *const u8,
        attached_length: usize,
    ) -> usize;
    fn quadrille_reply(into: *mut u8);
    fn quadrille_time() -> f64;
}

pub(super) fn call(command: &Command, attached: &[u8]) -> Vec<u8> {
    let json = command.serialize_json();
    // SAFETY: the page only reads the two slices, and then writes exactly as many bytes as it
    // announced.
    unsafe {
        let length = quadrille_call(json.as_ptr(), json.len(), attached.as_ptr(), attached.len());
        let mut reply = vec![0; length];
        quadrille_reply(reply.as_mut_ptr());
        reply
    }
}

pub(super) fn is_fetching() -> bool {
    Reply::read(call(&Command::IsFetching, &[])).is_some_and(|reply| reply.value)
}

pub(super) fn wake() {
    miniquad::window::schedule_update();
}

pub(super) fn is_surface_going() -> bool {
    false
}

pub(super) fn time() -> f64 {
    // SAFETY: the function takes no arguments and cannot fail.
    unsafe { quadrille_time() }
}

pub(super) fn storage() -> Box<dyn Storage> {
    Box::new(Browser)
}

/// Keeps the store's files in the browser, through `web/src/storage.js`.
struct Browser;

/// The marker by which a compressed file in the browser's storage is recognised. Save format 2
/// deflated the archive's files to fit them into `localStorage`, and began them with this. A file's
/// last bytes are repeated after the deflated data, so that it has the same ending as the original.
const SHRUNK: &[u8] = b"\0deflated\0";
const LONGEST_SHRUNK_FILE: usize = 1 << 20;

fn ask_storage(request: FileRequest, bytes: &[u8]) -> io::Result<Reply<FileReply>> {
    let reply = Reply::read(call(&Command::Storage { request }, bytes));
    let reply = reply.ok_or(io::ErrorKind::InvalidData)?;
    match reply.value {
        FileReply::Full => Err(io::ErrorKind::QuotaExceeded.into()),
        FileReply::NotYet => Err(io::ErrorKind::WouldBlock.into()),
        FileReply::Failed { reason } => Err(io::Error::other(reason)),
        _ => Ok(reply),
    }
}

fn is_granted(request: FileRequest, bytes: &[u8]) -> io::Result<bool> {
    let reply = ask_storage(request, bytes)?;
    Ok(matches!(reply.value, FileReply::Yes))
}

impl Storage for Browser {
    fn list(&mut self) -> io::Result<Vec<(String, u64)>> {
        match ask_storage(FileRequest::List, &[])?.value {
            FileReply::Listed { files } => Ok(files),
            _ => Err(io::ErrorKind::InvalidData.into()),
        }
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let reply = ask_storage(FileRequest::Read { name: name.into() }, &[])?;
        if !matches!(reply.value, FileReply::Yes) {
            return Ok(None);
        }
        let Some(deflated) = reply.attached.strip_prefix(SHRUNK) else {
            return Ok(Some(reply.attached));
        };
        // If the volume is damaged, the part that inflates is kept, and is still read line by line.
        let inflated = decompress_to_vec_with_limit(deflated, LONGEST_SHRUNK_FILE);
        Ok(Some(inflated.unwrap_or_else(|cut| cut.output)))
    }

    fn ends_with(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        let name = name.into();
        let ending = ending.into();
        is_granted(FileRequest::EndsWith { name, ending }, &[])
    }

    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool> {
        let name = name.into();
        let ending = ending.into();
        is_granted(FileRequest::Append { name, ending }, bytes)
    }

    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
        let name = name.into();
        let ending = ending.map(Vec::from);
        is_granted(FileRequest::Replace { name, ending }, bytes)
    }

    fn remove(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        let name = name.into();
        let ending = ending.into();
        is_granted(FileRequest::Remove { name, ending }, &[])
    }

    fn check_writes(&mut self) -> io::Result<()> {
        ask_storage(FileRequest::CheckWrites, &[]).map(drop)
    }
}
