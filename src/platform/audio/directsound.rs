//! Sound on Windows.

use super::BLOCK;
use crate::ui::SAMPLE_RATE;
use std::sync::mpsc::{sync_channel, SyncSender};
use tinyaudio::{run_output_device, OutputDevice, OutputDeviceParameters};

/// DirectSound stutters with less.
const BLOCKS_PER_BUFFER: usize = 5;

pub struct Device {
    blocks: SyncSender<Vec<i16>>,
    _output: OutputDevice,
}

impl Device {
    pub fn open() -> Option<Self> {
        let (blocks, queue) = sync_channel::<Vec<i16>>(BLOCKS_PER_BUFFER);
        let parameters = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE as usize,
            channels_count: 2,
            channel_sample_count: BLOCKS_PER_BUFFER * BLOCK,
        };
        let fill = move |buffer: &mut [f32]| {
            let mut samples = queue.try_iter().flatten();
            buffer
                .chunks_mut(2)
                .for_each(|frame| frame.fill(f32::from(samples.next().unwrap_or(0)) / 32_768.0));
        };
        Some(Self {
            blocks,
            _output: run_output_device(parameters, fill).ok()?,
        })
    }

    /// Waits for room. Returns false if the device has gone.
    pub fn write(&mut self, samples: &[i16]) -> bool {
        self.blocks.send(samples.to_vec()).is_ok()
    }
}
