//! Plays sound on macOS. It calls AudioToolbox directly, because the crates for that need Apple's
//! SDK even to be type-checked.

use super::BLOCK;
use crate::ui::SAMPLE_RATE;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::time::Duration;

const BUFFERS: usize = 6;
const SIGNED_AND_PACKED: u32 = 4 | 8;

type Queue = *mut c_void;

#[repr(C)]
struct Format {
    sample_rate: f64,
    id: u32,
    flags: u32,
    /// The last six fields of AudioToolbox's description of a sound format: bytes per packet,
    /// frames per packet, bytes per frame, channels, bits per channel, and a reserved zero.
    layout: [u32; 6],
}

/// A buffer that carries samples to the macOS audio queue. It declares only the first fields of
/// AudioToolbox's `AudioQueueBuffer`.
#[repr(C)]
struct Buffer {
    capacity: u32,
    data: *mut i16,
    byte_size: u32,
}

#[link(name = "AudioToolbox", kind = "framework")]
extern "C" {
    fn AudioQueueNewOutput(
        format: *const Format,
        played: extern "C" fn(*const c_void, Queue, *mut Buffer),
        context: *const c_void,
        run_loop: *const c_void,
        mode: *const c_void,
        flags: u32,
        queue: *mut Queue,
    ) -> i32;
    fn AudioQueueAllocateBuffer(queue: Queue, bytes: u32, buffer: *mut *mut Buffer) -> i32;
    fn AudioQueueEnqueueBuffer(
        queue: Queue,
        buffer: *mut Buffer,
        descriptions: u32,
        list: *const c_void,
    ) -> i32;
    fn AudioQueueStart(queue: Queue, time: *const c_void) -> i32;
    fn AudioQueueDispose(queue: Queue, at_once: u8) -> i32;
}

extern "C" fn played(context: *const c_void, _: Queue, buffer: *mut Buffer) {
    // SAFETY: the context is the device's sender, which outlives the queue.
    let _ = unsafe { &*context.cast::<Sender<usize>>() }.send(buffer as usize);
}

pub(super) struct Device {
    queue: Queue,
    /// Receives the address of each buffer that the audio queue is not playing, and that can be
    /// filled.
    free: Receiver<usize>,
    _context: Box<Sender<usize>>,
}

impl Device {
    pub(super) fn open() -> Option<Self> {
        let format = Format {
            sample_rate: SAMPLE_RATE.into(),
            id: u32::from_be_bytes(*b"lpcm"),
            flags: SIGNED_AND_PACKED,
            layout: [2, 1, 2, 1, 16, 0],
        };
        let (sender, free) = channel();
        let (context, mut queue) = (Box::new(sender.clone()), null_mut());
        // SAFETY: the types are those of AudioQueue.h, and the context outlives the queue, which
        // `drop` disposes of.
        unsafe {
            (AudioQueueNewOutput(
                &format,
                played,
                (&raw const *context).cast(),
                null(),
                null(),
                0,
                &mut queue,
            ) == 0)
                .then_some(())?;
            let device = Self {
                queue,
                free,
                _context: context,
            };
            for _ in 0..BUFFERS {
                let mut buffer = null_mut();
                (AudioQueueAllocateBuffer(queue, 2 * BLOCK as u32, &mut buffer) == 0)
                    .then_some(())?;
                sender.send(buffer as usize).ok()?;
            }
            (AudioQueueStart(queue, null()) == 0).then_some(device)
        }
    }

    /// Queues samples to be played, waiting up to a second for the device to have room. Returns
    /// false if it has none by then or refuses them, which is taken to mean that it has gone.
    pub(super) fn write(&mut self, samples: &[i16; BLOCK]) -> bool {
        let Ok(address) = self.free.recv_timeout(Duration::from_secs(1)) else {
            return false;
        };
        let buffer = address as *mut Buffer;
        // SAFETY: the queue has handed this buffer back, and it was made to hold one block.
        unsafe {
            (*buffer)
                .data
                .copy_from_nonoverlapping(samples.as_ptr(), BLOCK);
            (*buffer).byte_size = 2 * BLOCK as u32;
            AudioQueueEnqueueBuffer(self.queue, buffer, 0, null()) == 0
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the queue is open, and makes no more callbacks once this call has returned.
        unsafe { AudioQueueDispose(self.queue, 1) };
    }
}
