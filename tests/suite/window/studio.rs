//! A PulseAudio server of the test's own, and a recording of all that it plays.

use super::rig::{eventually, Running};
use quadrille::testing::ui::SAMPLE_RATE;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

pub fn loudest(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, it| most.max(it.abs()))
}

pub fn samples(seconds: f64) -> usize {
    (seconds * f64::from(SAMPLE_RATE)) as usize
}

pub struct Studio<'a> {
    home: &'a Path,
    heard: Arc<Mutex<Vec<f32>>>,
    _running: Vec<Running>,
}

impl<'a> Studio<'a> {
    pub fn open(home: &'a Path) -> Self {
        std::fs::write(home.join(".asoundrc"), "pcm.!default { type pulse }").unwrap();
        let mut studio = Self {
            home,
            heard: Arc::default(),
            _running: Vec::new(),
        };
        let server = studio
            .command("pulseaudio")
            .args([
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--disable-shm",
            ])
            .arg(format!(
                "--load=module-native-protocol-unix socket={}/socket",
                home.display()
            ))
            // A rewind for a new stream would keep the start of its first sound from the recorder.
            .arg(format!(
                "--load=module-null-sink rate={SAMPLE_RATE} channels=1 format=s16le norewinds=1"
            ))
            .stderr(Stdio::null())
            .spawn();
        let server = Running(server.unwrap());
        eventually("the server answers", || {
            studio.list("sinks").contains("null")
        });
        let recorder = studio
            .command("parec")
            .args([
                "--device=null.monitor",
                "--channels=1",
                "--format=s16le",
                "--latency-msec=10",
            ])
            .arg(format!("--rate={SAMPLE_RATE}"))
            .stdout(Stdio::piped())
            .spawn();
        let mut recorder = Running(recorder.unwrap());
        let (mut stream, heard) = (recorder.0.stdout.take().unwrap(), studio.heard.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 128];
            while stream.read_exact(&mut bytes).is_ok() {
                let sample =
                    |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / 32_767.0;
                heard.lock().unwrap().extend(bytes.chunks(2).map(sample));
            }
        });
        studio._running = vec![recorder, server];
        eventually("the recording runs", || studio.now() > samples(2.0));
        studio
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("HOME", self.home)
            .env("XDG_RUNTIME_DIR", self.home)
            .env("LANG", "C");
        command.env(
            "PULSE_SERVER",
            format!("unix:{}/socket", self.home.display()),
        );
        command
    }

    pub fn list(&self, things: &str) -> String {
        let listing = self
            .command("pactl")
            .args(["list", "short", things])
            .output();
        String::from_utf8(listing.unwrap().stdout).unwrap()
    }

    pub fn recording(&self) -> Vec<f32> {
        self.heard.lock().unwrap().clone()
    }

    pub fn wait_until_the_device_closes(&self) {
        eventually("the device closes", || self.list("sink-inputs").is_empty());
    }

    /// In samples.
    pub fn now(&self) -> usize {
        self.heard.lock().unwrap().len()
    }
}
