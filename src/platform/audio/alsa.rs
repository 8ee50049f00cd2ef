//! Plays sound on Linux through ALSA. The library is loaded at run time, so the build needs no
//! headers, and a machine without it is merely silent.

use crate::ui::SAMPLE_RATE;
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

const PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const BLOCKING: c_int = 0;
const CHANNELS: c_uint = 1;
const ALLOW_RESAMPLING: c_int = 1;
const LATENCY_MICROSECONDS: c_uint = 40_000;

/// ALSA, the library that plays sound on Linux, or `None` if it is not installed. It is never
/// closed, so pointers to its functions stay valid.
static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: it is a system library, which is sound to load at any time.
    unsafe { Library::new("libasound.so.2") }.ok()
});

type Pcm = *mut c_void;

pub(super) struct Device {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

/// Discards ALSA's error messages. It replaces ALSA's own handler, which floods the terminal when
/// there is no device.
extern "C" fn ignore_error() {}

impl Device {
    pub(super) fn open() -> Option<Self> {
        let alsa = ALSA.as_ref()?;
        // SAFETY: the types are those of alsa/pcm.h. The error handler ignores its arguments, which
        // C's calling convention allows, and `pcm` is used only after it was opened.
        unsafe {
            let set_handler: unsafe extern "C" fn(extern "C" fn()) -> c_int =
                *alsa.get(c"snd_lib_error_set_handler").ok()?;
            let open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int =
                *alsa.get(c"snd_pcm_open").ok()?;
            let configure: unsafe extern "C" fn(
                Pcm,
                c_int,
                c_int,
                c_uint,
                c_uint,
                c_int,
                c_uint,
            ) -> c_int = *alsa.get(c"snd_pcm_set_params").ok()?;
            let write = *alsa.get(c"snd_pcm_writei").ok()?;
            let recover = *alsa.get(c"snd_pcm_recover").ok()?;
            let close = *alsa.get(c"snd_pcm_close").ok()?;
            set_handler(ignore_error);
            let mut pcm = std::ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING) != 0 {
                return None;
            }
            let device = Self {
                pcm,
                write,
                recover,
                close,
            };
            let status = configure(
                pcm,
                FORMAT_S16,
                ACCESS_RW_INTERLEAVED,
                CHANNELS,
                SAMPLE_RATE,
                ALLOW_RESAMPLING,
                LATENCY_MICROSECONDS,
            );
            (status == 0).then_some(device)
        }
    }

    /// Queues samples, waiting until the device has room for them. Returns false if the device has
    /// gone.
    pub(super) fn write(&mut self, samples: &[i16]) -> bool {
        // SAFETY: the device is open, and a frame is one sample.
        unsafe {
            let written = (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong);
            written >= 0 || (self.recover)(self.pcm, written as c_int, 1) == 0
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
