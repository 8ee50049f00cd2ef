//! The web page and the Android activity, which both host the game through one call: a command and some bytes in,
//! some bytes out. `docs/platforms.md` lists the commands and events.

#[cfg(target_os = "android")]
use super::android as glue;
#[cfg(target_arch = "wasm32")]
use super::web as glue;

use super::keys::Stroke;
use super::{window_size, Host};
use crate::app::{Effect, Event, Output, System, Wake};
use crate::rules::joined;
use crate::store::Storage;
use crate::ui::{vec2, Control, Language, Phase, Rect, Role, Strings, Touch, Vec2};
use macroquad::conf::UpdateTrigger;
use std::process::ExitCode;

/// After a change of size the first swap can be lost, and the second is known to be through only in the third frame.
const FRAMES_TO_REDRAW: u8 = 3;

pub fn main() -> ExitCode {
    // On Android the defaults would hide the bars, and ask for multisampling, which some phones lack.
    let mut conf = miniquad::conf::Conf {
        fullscreen: false,
        sample_count: 0,
        ..Default::default()
    };
    conf.platform.blocking_event_loop = true;
    conf.platform.webgl_version = miniquad::conf::WebGLVersion::WebGL2;
    // All input comes from the host, which asks for one frame however much there is.
    super::run(conf, UpdateTrigger::default(), Hosted::new);
    ExitCode::SUCCESS
}

pub(super) fn ask(command: &str, argument: &str) -> String {
    String::from_utf8_lossy(&glue::call(command, argument.as_bytes())).into()
}

#[derive(Default)]
struct Hosted {
    system: System,
    /// A screen reader may be listening, so the controls are worth sending.
    is_assisted: bool,
    speaker: glue::Speaker,
    /// What was last sent, so that the same is not sent again.
    state: String,
    controls: String,
    size: Vec2,
    redraws_left: u8,
}

impl Hosted {
    fn new() -> Self {
        let mut host = Self::default();
        host.read_system();
        let message = Strings::new(Language::for_locale(&host.system.locale)).get("app.crashed");
        std::panic::set_hook(Box::new(move |panic| {
            drop(ask("crash", &format!("{message}\n{panic}")))
        }));
        host
    }

    fn read_system(&mut self) {
        let text = ask("system", "");
        if text.is_empty() {
            return;
        }
        let value = |key: &str| {
            text.split_whitespace()
                .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
                .unwrap_or_default()
        };
        let (number, flag) = (
            |key: &str| {
                value(key)
                    .parse::<f32>()
                    .ok()
                    .filter(|number| number.is_finite())
            },
            |key: &str| value(key) == "true",
        );
        self.is_assisted = flag("assisted");
        self.system = System {
            density: number("density").unwrap_or(1.0).max(0.1),
            insets: ["left", "top", "right", "bottom"].map(|side| number(side).unwrap_or(0.0)),
            locale: value("locale").into(),
            utc_offset: number("offset").unwrap_or(0.0) as i32,
            dark: flag("dark"),
            high_contrast: flag("contrast"),
            reduced_motion: flag("calm"),
            text_scale: number("text").unwrap_or(1.0),
            has_haptics: flag("haptics"),
            can_keep_screen_on: flag("awake"),
            storage_is_fragile: flag("fragile"),
        };
    }

    fn perform(&mut self, effect: &Effect) {
        let (command, argument) = match effect {
            Effect::Sound(sound, volume) => return self.speaker.play(*sound, *volume),
            Effect::Haptic(strength) => ("haptic", strength.to_string()),
            Effect::Share { text, code } => ("share", format!("{text}\n{code}")),
            Effect::Copy(text) => ("copy", text.clone()),
            Effect::Paste => ("paste", String::new()),
            Effect::Export { name, text } => ("export", format!("{name}\n{text}")),
            Effect::Import => ("import", String::new()),
            Effect::Leave => ("leave", String::new()),
        };
        ask(command, &argument);
    }
}

fn read_event(kind: &str, payload: &[u8]) -> Option<Event> {
    if kind == "file" {
        return Some(Event::File(payload.into()));
    }
    let text = String::from_utf8_lossy(payload);
    let number = |index: usize| {
        text.split(' ')
            .nth(index)?
            .parse::<f32>()
            .ok()
            .filter(|number| number.is_finite())
    };
    let touch = |phase| {
        let id = text
            .split(' ')
            .next()
            .map(|id| id.parse().unwrap_or(Touch::MOUSE))?;
        Some(Event::Touch(Touch {
            id,
            phase,
            at: vec2(number(1)?, number(2)?),
        }))
    };
    match kind {
        "down" => touch(Phase::Down),
        "move" => touch(Phase::Move),
        "up" => touch(Phase::Up),
        "cancel" => touch(Phase::Cancel),
        "wheel" => Some(Event::Wheel(vec2(number(0)?, number(1)?), number(2)?)),
        "key" => Stroke::read(&text).event(),
        "activate" => text.parse().ok().map(Event::Activate),
        "focus" => text.parse().ok().map(Event::Focus),
        "hidden" => Some(Event::Hidden),
        "shown" => Some(Event::Shown),
        "stored" => Some(Event::StorageChanged),
        "open" => Some(Event::Open(text.into())),
        "tell" => text
            .split_once('\n')
            .map(|(key, value)| Event::Tell(key.into(), value.into())),
        _ => None,
    }
}

fn in_pixels(rect: Rect, scale: f32) -> String {
    joined(
        [rect.x, rect.y, rect.w, rect.h].map(|length| (length * scale).round() as i32),
        " ",
    )
}

fn write_control(control: &Control, scale: f32) -> String {
    let (role, row) = match control.role {
        Role::Button | Role::Piece | Role::ViewButton => ("button", 0),
        Role::Slider => ("slider", 0),
        Role::Cell(row, _) => ("cell", row),
        Role::Heading => ("heading", 0),
        Role::Text => ("text", 0),
    };
    let selected = control
        .selected
        .map_or("-", |selected| if selected { "true" } else { "false" });
    let label = control.label.replace(['\n', '\t'], " ");
    format!(
        "{}\t{role}\t{row}\t{}\t{}\t{selected}\t{label}",
        control.id,
        in_pixels(control.visible, scale),
        control.enabled
    )
}

impl Host for Hosted {
    fn storage(&mut self) -> Box<dyn Storage> {
        glue::storage()
    }

    fn system(&self) -> &System {
        &self.system
    }

    fn entropy(&mut self) -> u64 {
        ask("entropy", "")
            .parse()
            .unwrap_or_else(|_| super::wall_clock())
    }

    fn time(&self) -> f64 {
        glue::time()
    }

    fn poll(&mut self, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.size, window_size()) != self.size {
            self.redraws_left = FRAMES_TO_REDRAW;
        }
        for message in std::iter::repeat_with(|| glue::call("event", &[]))
            .take_while(|message| !message.is_empty())
        {
            let (kind, payload) = message.split_at(
                message
                    .iter()
                    .position(|&byte| byte == b'\n')
                    .map_or(0, |end| end + 1),
            );
            let kind = std::str::from_utf8(kind).unwrap_or_default().trim_end();
            match kind {
                "system" | "shown" => self.read_system(),
                "redraw" => {
                    self.redraws_left = FRAMES_TO_REDRAW;
                    // The host may have a new view, which has been told nothing.
                    self.state.clear();
                    self.controls.clear();
                }
                _ => {}
            }
            events.extend(read_event(kind, payload));
        }
    }

    fn present(&mut self, output: &Output) {
        output
            .effects
            .iter()
            .for_each(|effect| self.perform(effect));
        if self.redraws_left == 1 {
            ask("redrawn", "");
        }
        self.redraws_left = self.redraws_left.saturating_sub(1);
        if output.wake == Wake::NextFrame || self.redraws_left > 0 {
            glue::wake();
        }
        let alarm = match output.wake {
            Wake::At(time) => ((time - self.time()).max(0.0) * 1000.0).ceil() as i64,
            Wake::NextFrame | Wake::OnInput => -1,
        };
        let [red, green, blue, _] = output.background.0;
        let (game, board) = (
            output.game.unwrap_or("-"),
            in_pixels(output.board.unwrap_or_default(), output.scale),
        );
        let state = format!(
            "{alarm} #{red:02x}{green:02x}{blue:02x} {} {game} {} {board} {}",
            output.can_go_back, output.language, output.keeps_screen_on
        );
        if state != self.state || alarm >= 0 || output.has_news {
            ask("frame", &state);
            self.state = state;
        }
        // Between input and rest, controls only move about, which nobody needs to hear of.
        if self.is_assisted && (output.wake != Wake::NextFrame || output.has_news) {
            let focus = output.focus.map_or_else(|| "-".into(), |id| id.to_string());
            let lines = output
                .controls
                .iter()
                .map(|control| write_control(control, output.scale));
            let controls = format!("{focus}\t{}\n{}", output.board_name, joined(lines, "\n"));
            if controls != self.controls {
                ask("controls", &controls);
                self.controls = controls;
            }
        }
        if self.is_assisted && !output.announcement.is_empty() {
            ask("announce", output.announcement.trim());
        }
        if glue::is_surface_going() {
            ask("released", "");
        }
    }
}
