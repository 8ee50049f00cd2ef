//! AAudio, which Android has from API 26, loaded at run time so that a failure is merely silence.

use crate::ui::SAMPLE_RATE;
use libloading::Library;
use std::ffi::{c_void, CStr};
use std::sync::LazyLock;

const FORMAT_PCM_I16: i32 = 1;
const PERFORMANCE_MODE_LOW_LATENCY: i32 = 12;
/// On API 26, closing a stream can crash the app.
const FIRST_RELIABLE_API: u32 = 27;
/// Writes keep the buffer full, so its length is the delay of every sound. Fewer bursts than this would crackle.
const BURSTS: i32 = 2;
const WRITE_TIMEOUT_NANOSECONDS: i64 = 200_000_000;

/// Never closed, so its functions stay valid.
static AAUDIO: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: it is a system library, which is sound to load at any time.
    unsafe { Library::new("libaaudio.so") }.ok()
});

type Handle = *mut c_void;
type Command = unsafe extern "C" fn(Handle) -> i32;

pub struct Device {
    stream: Handle,
    write: unsafe extern "C" fn(Handle, *const i16, i32, i64) -> i32,
    stop: Command,
    close: Command,
}

impl Device {
    pub fn open() -> Option<Self> {
        if api_level() < FIRST_RELIABLE_API {
            return None;
        }
        let aaudio = AAUDIO.as_ref()?;
        let settings: [(&CStr, i32); 4] = [
            (c"AAudioStreamBuilder_setFormat", FORMAT_PCM_I16),
            (c"AAudioStreamBuilder_setChannelCount", 1),
            (c"AAudioStreamBuilder_setSampleRate", SAMPLE_RATE as i32),
            (
                c"AAudioStreamBuilder_setPerformanceMode",
                PERFORMANCE_MODE_LOW_LATENCY,
            ),
        ];
        // SAFETY: the types are those of aaudio/AAudio.h, and each handle is used only after it was made.
        unsafe {
            let create: unsafe extern "C" fn(*mut Handle) -> i32 =
                *aaudio.get(c"AAudio_createStreamBuilder").ok()?;
            let open: unsafe extern "C" fn(Handle, *mut Handle) -> i32 =
                *aaudio.get(c"AAudioStreamBuilder_openStream").ok()?;
            let delete: Command = *aaudio.get(c"AAudioStreamBuilder_delete").ok()?;
            let start: Command = *aaudio.get(c"AAudioStream_requestStart").ok()?;
            let write = *aaudio.get(c"AAudioStream_write").ok()?;
            let stop = *aaudio.get(c"AAudioStream_requestStop").ok()?;
            let close = *aaudio.get(c"AAudioStream_close").ok()?;
            let burst: Command = *aaudio.get(c"AAudioStream_getFramesPerBurst").ok()?;
            let set_buffer: unsafe extern "C" fn(Handle, i32) -> i32 =
                *aaudio.get(c"AAudioStream_setBufferSizeInFrames").ok()?;
            let mut builder = std::ptr::null_mut();
            if create(&mut builder) != 0 {
                return None;
            }
            for (name, value) in settings {
                let set: unsafe extern "C" fn(Handle, i32) = *aaudio.get(name).ok()?;
                set(builder, value);
            }
            let mut stream = std::ptr::null_mut();
            let device = (open(builder, &mut stream) == 0).then(|| Self {
                stream,
                write,
                stop,
                close,
            });
            delete(builder);
            let device = device?;
            set_buffer(stream, BURSTS * burst(stream));
            (start(stream) == 0).then_some(device)
        }
    }

    /// Waits for room. Returns false if the device has gone.
    pub fn write(&mut self, samples: &[i16]) -> bool {
        // SAFETY: the stream is open, and a frame is one sample.
        unsafe {
            (self.write)(
                self.stream,
                samples.as_ptr(),
                samples.len() as i32,
                WRITE_TIMEOUT_NANOSECONDS,
            ) > 0
        }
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

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe {
            (self.stop)(self.stream);
            (self.close)(self.stream);
        }
    }
}
