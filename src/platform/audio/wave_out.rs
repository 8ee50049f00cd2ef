//! Plays sound on Windows through waveOut, which also converts the sample rate. The tinyaudio crate
//! is not used, because it panics when its device is lost.

use super::BLOCK;
use crate::ui::SAMPLE_RATE;
use std::ptr::null_mut;
use std::time::{Duration, Instant};
use windows_sys::Win32::Media::Audio::{
    waveOutClose, waveOutOpen, waveOutPrepareHeader, waveOutReset, waveOutUnprepareHeader,
    waveOutWrite, CALLBACK_NULL, HWAVEOUT, WAVEFORMATEX, WAVEHDR, WAVE_FORMAT_PCM, WAVE_MAPPER,
    WHDR_INQUEUE,
};

/// The number of blocks of samples that can be queued on the sound device. They last 80 ms in all,
/// since even a short sleep on Windows may take 16 ms.
const BUFFERS: usize = 10;
const HEADER_BYTES: u32 = size_of::<WAVEHDR>() as u32;
const SAMPLE_BYTES: u32 = 2;
const NAP: Duration = Duration::from_millis(4);
/// A sound device that accepts no samples for this long is taken to have gone.
const PATIENCE: Duration = Duration::from_secs(1);

struct Buffer {
    header: WAVEHDR,
    samples: [i16; BLOCK],
}

pub(super) struct Device {
    handle: HWAVEOUT,
    /// The buffers that carry samples to the sound driver, and are filled in turn. They are raw
    /// pointers, because the driver writes to a queued buffer, so no reference to one may be kept.
    buffers: [*mut Buffer; BUFFERS],
    next: usize,
}

impl Device {
    pub(super) fn open() -> Option<Self> {
        let format = WAVEFORMATEX {
            wFormatTag: WAVE_FORMAT_PCM as u16,
            nChannels: 1,
            nSamplesPerSec: SAMPLE_RATE,
            nAvgBytesPerSec: SAMPLE_RATE * SAMPLE_BYTES,
            nBlockAlign: SAMPLE_BYTES as u16,
            wBitsPerSample: 16,
            cbSize: 0,
        };
        let mut handle = null_mut();
        // SAFETY: both pointers are to locals, and no callback is asked for.
        if unsafe { waveOutOpen(&mut handle, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) } != 0 {
            return None;
        }
        let buffers = [(); BUFFERS].map(|()| {
            let buffer = Box::into_raw(Box::new(Buffer {
                header: WAVEHDR::default(),
                samples: [0; BLOCK],
            }));
            // SAFETY: the buffer stays where it is until `drop` has taken it back from the driver.
            unsafe {
                (*buffer).header.lpData = (&raw mut (*buffer).samples).cast();
                (*buffer).header.dwBufferLength = BLOCK as u32 * SAMPLE_BYTES;
                waveOutPrepareHeader(handle, &raw mut (*buffer).header, HEADER_BYTES);
            }
            buffer
        });
        Some(Self {
            handle,
            buffers,
            next: 0,
        })
    }

    /// Queues one block of samples to be played, waiting up to a second for the device to have
    /// room. Returns false if it has none by then or refuses them, which is taken to mean that it
    /// has gone.
    pub(super) fn write(&mut self, samples: &[i16]) -> bool {
        let buffer = self.buffers[self.next];
        self.next = (self.next + 1) % BUFFERS;
        let start = Instant::now();
        // SAFETY: the samples are written only once the driver is done with them.
        unsafe {
            while (&raw const (*buffer).header).read_volatile().dwFlags & WHDR_INQUEUE != 0 {
                if start.elapsed() > PATIENCE {
                    return false;
                }
                std::thread::sleep(NAP);
            }
            (*buffer).samples.copy_from_slice(samples);
            waveOutWrite(self.handle, &raw mut (*buffer).header, HEADER_BYTES) == 0
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: a buffer is freed only if the driver has let go of it.
        unsafe {
            waveOutReset(self.handle);
            for buffer in self.buffers {
                if waveOutUnprepareHeader(self.handle, &raw mut (*buffer).header, HEADER_BYTES) == 0
                {
                    drop(Box::from_raw(buffer));
                }
            }
            waveOutClose(self.handle);
        }
    }
}
