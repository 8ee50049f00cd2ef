//! The calls into `web/main.js`.

use crate::store::Storage;
use crate::ui::{Mixer, Sound, SAMPLE_RATE};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use std::io;

#[link(wasm_import_module = "env")]
extern "C" {
    /// Returns the length of the reply.
    fn quadrille_call(
        command: *const u8,
        command_length: usize,
        argument: *const u8,
        argument_length: usize,
    ) -> usize;
    fn quadrille_reply(into: *mut u8);
    fn quadrille_time() -> f64;
}

pub(super) fn call(command: &str, argument: &[u8]) -> Vec<u8> {
    // SAFETY: the page only reads the two slices, and then writes exactly as many bytes as it announced.
    unsafe {
        let mut reply = vec![
            0;
            quadrille_call(
                command.as_ptr(),
                command.len(),
                argument.as_ptr(),
                argument.len()
            )
        ];
        quadrille_reply(reply.as_mut_ptr());
        reply
    }
}

pub(super) fn wake() {
    miniquad::window::schedule_update();
}

pub(super) fn is_surface_going() -> bool {
    false
}

pub(super) fn time() -> f64 {
    // SAFETY: it takes no arguments and cannot fail.
    unsafe { quadrille_time() }
}

#[derive(Default)]
pub(super) struct Speaker(Mixer);

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: f32) {
        self.0.play(sound, volume);
        let samples = self.0.finish();
        call(
            "sound",
            &[SAMPLE_RATE as f32]
                .into_iter()
                .chain(samples)
                .flat_map(f32::to_le_bytes)
                .collect::<Vec<u8>>(),
        );
    }
}

pub(super) fn storage() -> Box<dyn Storage> {
    Box::new(Browser)
}

/// Local storage, by way of `web/storage.js`.
struct Browser;

/// Begins a file that is deflated. Its last bytes are repeated after that, so that it ends as it did.
const SHRUNK: &[u8] = b"\0deflated\0";
const KEPT_ENDING: usize = 16;
const LONGEST_SHRUNK_FILE: usize = 1 << 20;

impl Browser {
    /// A reply starts with `y` and its bytes, or `n`, or `!` and why it failed.
    fn request(
        command: &str,
        name: &str,
        ending: Option<&[u8]>,
        bytes: &[u8],
    ) -> io::Result<Option<Vec<u8>>> {
        let heading = format!(
            "{name} {}\n",
            ending.map_or(-1, |ending| ending.len() as i32)
        );
        match call(
            command,
            &[heading.as_bytes(), ending.unwrap_or_default(), bytes].concat(),
        )
        .split_first()
        {
            Some((b'y', reply)) => Ok(Some(reply.into())),
            Some((b'!', b"QuotaExceededError")) => Err(io::ErrorKind::QuotaExceeded.into()),
            Some((b'!', why)) => Err(io::Error::other(String::from_utf8_lossy(why))),
            _ => Ok(None),
        }
    }
}

impl Storage for Browser {
    fn list(&mut self) -> io::Result<Vec<(String, u64)>> {
        let files = Self::request("list", "", None, &[])?.unwrap_or_default();
        let read = |line: &str| {
            line.split_once(' ')
                .and_then(|(length, name)| Some((name.into(), length.parse().ok()?)))
        };
        Ok(String::from_utf8_lossy(&files)
            .lines()
            .filter_map(read)
            .collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(
            Self::request("read", name, None, &[])?.map(|bytes| match bytes.strip_prefix(SHRUNK) {
                // What is left of a damaged one is still read line by line.
                Some(deflated) => decompress_to_vec_with_limit(deflated, LONGEST_SHRUNK_FILE)
                    .unwrap_or_else(|cut| cut.output),
                None => bytes,
            }),
        )
    }

    fn ends_with(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        Ok(Self::request("ends", name, Some(ending), &[])?.is_some())
    }

    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool> {
        Ok(Self::request("append", name, Some(ending), bytes)?.is_some())
    }

    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
        Ok(Self::request("replace", name, ending, bytes)?.is_some())
    }

    fn remove(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        Ok(Self::request("remove", name, Some(ending), &[])?.is_some())
    }

    fn shrink(&mut self, name: &str) -> io::Result<()> {
        let Some(bytes) = self
            .read(name)?
            .filter(|bytes| bytes.len() <= LONGEST_SHRUNK_FILE)
        else {
            return Ok(());
        };
        let ending = &bytes[bytes.len().saturating_sub(KEPT_ENDING)..];
        self.replace(
            name,
            Some(ending),
            &[SHRUNK, &compress_to_vec(&bytes, 9), ending].concat(),
        )
        .map(drop)
    }
}
