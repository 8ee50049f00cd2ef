//! Binds AAudio, which Android has from API 26. It is loaded at run time, so that a failure only
//! leaves the game silent.
//!
//! Only a stream with a data callback, at the device's own rate, gets Android's fast path.

use libloading::Library;
use std::ffi::{c_void, CStr};
use std::sync::LazyLock;

const FORMAT_PCM_FLOAT: i32 = 2;
const PERFORMANCE_MODE_LOW_LATENCY: i32 = 12;
const USAGE_GAME: i32 = 14;
const CALLBACK_RESULT_CONTINUE: i32 = 0;
/// The lowest API level on which sound is played. On API 26, closing a stream can crash the app.
const FIRST_RELIABLE_API: u32 = 27;
/// The length of the stream's buffer, in bursts, which are the blocks that the device reads at a
/// time. The buffer is kept full, so its length delays every sound. A shorter one would crackle.
const BURSTS: i32 = 2;

/// AAudio, the library that plays sound on Android, or `None` if it is missing. It is never closed,
/// so pointers to its functions stay valid.
static AAUDIO: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: it is a system library, which is sound to load at any time.
    unsafe { Library::new("libaaudio.so") }.ok()
});

type Handle = *mut c_void;
type Command = unsafe extern "C" fn(Handle) -> i32;
type Set = unsafe extern "C" fn(Handle, i32);
type SetCallback = unsafe extern "C" fn(Handle, *const (), *mut c_void);

/// Supplies an Android audio stream with samples, and hears of its loss. Both functions are called
/// on the system's own threads, where they must not stop or close the stream.
pub(super) trait Source {
    fn fill(block: &mut [f32]);
    /// Handles the loss of the audio stream. The system calls this when the stream has died, as it
    /// does when headphones are pulled out.
    fn lose();
}

pub(super) struct Stream(Handle);

/// Looks up one of AAudio's functions, or returns `None` if it or the library is missing. `T` must
/// be the type that `aaudio/AAudio.h` gives it.
unsafe fn function<T: Copy>(name: &CStr) -> Option<T> {
    AAUDIO.as_ref()?.get::<T>(name).ok().map(|symbol| *symbol)
}

unsafe extern "C" fn on_data<S: Source>(
    _: Handle,
    _: *mut c_void,
    data: *mut f32,
    frames: i32,
) -> i32 {
    S::fill(std::slice::from_raw_parts_mut(data, frames as usize));
    CALLBACK_RESULT_CONTINUE
}

extern "C" fn on_error<S: Source>(_: Handle, _: *mut c_void, _error: i32) {
    S::lose();
}

impl Stream {
    /// Opens a mono stream that `S` fills, without starting it. Returns `None` if AAudio is
    /// missing, is unreliable on this API level, or refuses.
    pub(super) fn open<S: Source>() -> Option<Self> {
        if api_level() < FIRST_RELIABLE_API {
            return None;
        }
        let nothing = std::ptr::null_mut();
        // SAFETY: the types are the header's, and each handle is used only after it was made.
        unsafe {
            let create: unsafe extern "C" fn(*mut Handle) -> i32 =
                function(c"AAudio_createStreamBuilder")?;
            let open: unsafe extern "C" fn(Handle, *mut Handle) -> i32 =
                function(c"AAudioStreamBuilder_openStream")?;
            let set_buffer: unsafe extern "C" fn(Handle, i32) -> i32 =
                function(c"AAudioStream_setBufferSizeInFrames")?;
            let (mut builder, mut handle) = (nothing, nothing);
            if create(&mut builder) != 0 {
                return None;
            }
            let set = |name, value| function::<Set>(name).map(|set| set(builder, value));
            set(c"AAudioStreamBuilder_setFormat", FORMAT_PCM_FLOAT)?;
            set(c"AAudioStreamBuilder_setChannelCount", 1)?;
            set(
                c"AAudioStreamBuilder_setPerformanceMode",
                PERFORMANCE_MODE_LOW_LATENCY,
            )?;
            // API 27 cannot set a usage, so a failure here is ignored.
            set(c"AAudioStreamBuilder_setUsage", USAGE_GAME);
            let set = |name, callback| {
                function::<SetCallback>(name).map(|set| set(builder, callback, nothing))
            };
            set(c"AAudioStreamBuilder_setDataCallback", on_data::<S> as _)?;
            set(c"AAudioStreamBuilder_setErrorCallback", on_error::<S> as _)?;
            let stream = (open(builder, &mut handle) == 0).then(|| Self(handle));
            function::<Command>(c"AAudioStreamBuilder_delete")?(builder);
            let stream = stream?;
            set_buffer(
                handle,
                BURSTS * stream.command(c"AAudioStream_getFramesPerBurst")?,
            );
            Some(stream)
        }
    }

    fn command(&self, name: &CStr) -> Option<i32> {
        // SAFETY: the stream is open, and every function that callers name takes only the stream.
        unsafe { Some(function::<Command>(name)?(self.0)) }
    }

    pub(super) fn rate(&self) -> Option<u32> {
        let rate = self.command(c"AAudioStream_getSampleRate")?;
        (rate > 0).then_some(rate as u32)
    }

    /// Asks the audio stream to start playing, and returns whether the request was accepted.
    pub(super) fn start(&self) -> bool {
        self.command(c"AAudioStream_requestStart") == Some(0)
    }

    pub(super) fn stop(&self) {
        self.command(c"AAudioStream_requestStop");
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.stop();
        self.command(c"AAudioStream_close");
    }
}

fn api_level() -> u32 {
    let mut value = [0; libc::PROP_VALUE_MAX as usize];
    // SAFETY: the buffer is as long as any property, and is left with a closing zero.
    let level = unsafe {
        libc::__system_property_get(c"ro.build.version.sdk".as_ptr(), value.as_mut_ptr());
        CStr::from_ptr(value.as_ptr())
    };
    level.to_string_lossy().parse().unwrap_or(0)
}
