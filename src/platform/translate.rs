//! Translates between the hosts' messages and the app's own input and output.

use super::keys::{Place, Stroke};
use super::protocol::{
    Area, ControlTree, Frame, HostEvent, KeyPress, NamedKey, Node, NodeRole, PointerPhase, Reply,
};
use crate::app::{Event, Output, Pad, Report, Wake};
use crate::ui::{vec2, Control, Key, Phase, Rect, Role, Touch};

/// Turns a host's event into the app's. Returns `None` for an event that concerns only the
/// platform, and for a key that means nothing to the game.
pub fn event(reply: Reply<HostEvent>) -> Option<Event> {
    let event = match reply.value {
        HostEvent::Pointer {
            phase,
            finger,
            x,
            y,
        } => Event::Touch(Touch {
            id: finger.map_or(Touch::MOUSE, u64::from),
            phase: touch_phase(phase),
            at: vec2(x, y),
        }),
        HostEvent::Wheel { x, y, notches } => Event::Wheel(vec2(x, y), notches),
        HostEvent::Key { press } => stroke(&press).event()?,
        HostEvent::Pad { buttons, x, y } => Event::Pad(Pad {
            buttons,
            stick: vec2(x, y),
        }),
        HostEvent::LeftFullScreen => Event::LeftFullScreen,
        HostEvent::Activate { id } => Event::Activate(id),
        HostEvent::Focus { id } => Event::Focus(id),
        HostEvent::Hidden => Event::Hidden,
        HostEvent::Shown => Event::Shown,
        HostEvent::Open { text } => Event::Open(text),
        HostEvent::LinkMayBeForApp => Event::LinkMayBeForApp,
        HostEvent::File => Event::File(reply.attached),
        HostEvent::StorageChanged => Event::StorageChanged,
        HostEvent::Copied => Event::Tell(Report::Copied),
        HostEvent::ShareFailed => Event::Tell(Report::ShareFailed),
        HostEvent::Exported => Event::Tell(Report::Exported),
        HostEvent::ExportFailed => Event::Tell(Report::ExportFailed),
        HostEvent::ImportFailed => Event::Tell(Report::ImportFailed),
        HostEvent::ImportTooLarge => Event::Tell(Report::ImportTooLarge),
        HostEvent::ImportDoesNotFit => Event::Tell(Report::ImportDoesNotFit),
        HostEvent::BundleSettled => Event::Redraw,
        HostEvent::DeviceChanged | HostEvent::Redraw => return None,
    };
    Some(event)
}

fn touch_phase(phase: PointerPhase) -> Phase {
    match phase {
        PointerPhase::Down => Phase::Down,
        PointerPhase::Move => Phase::Move,
        PointerPhase::Up => Phase::Up,
        PointerPhase::Cancel => Phase::Cancel,
    }
}

fn stroke(press: &KeyPress) -> Stroke {
    let place = if press.is_keypad {
        Place::Keypad
    } else {
        Place::Main
    };
    Stroke {
        named: press.named.map(key),
        typed: press.typed.parse().ok(),
        place: press.place.parse().ok().map(place),
        is_command: press.is_command,
        is_shifted: press.is_shifted,
        is_repeat: press.is_repeat,
    }
}

fn key(named: NamedKey) -> Key {
    match named {
        NamedKey::Left => Key::Arrow(-1, 0),
        NamedKey::Right => Key::Arrow(1, 0),
        NamedKey::Up => Key::Arrow(0, -1),
        NamedKey::Down => Key::Arrow(0, 1),
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Erase => Key::Erase,
        NamedKey::Tab => Key::Tab,
        NamedKey::Back => Key::Back,
        NamedKey::BackTab => Key::BackTab,
        NamedKey::Undo => Key::Shortcut('z'),
        NamedKey::Hint => Key::Shortcut('h'),
        NamedKey::Menu => Key::Shortcut('m'),
    }
}

/// Returns what the web page or Android activity needs to know about a frame's output. `now` is in
/// seconds, on the same clock as [`Wake::At`].
pub(crate) fn frame(output: &Output, now: f64) -> Frame {
    let alarm = match output.wake {
        Wake::At(time) => Some(((time - now).max(0.0) * 1000.0).ceil() as u32),
        Wake::NextFrame | Wake::OnInput => None,
    };
    let [red, green, blue, _] = output.background.0;
    Frame {
        alarm,
        background: format!("#{red:02x}{green:02x}{blue:02x}"),
        depth: output.depth,
        is_moving: output.wake == Wake::NextFrame,
        game: output.game.map(String::from),
        language: output.language.into(),
        board: area(output.board.unwrap_or_default(), output.scale),
        keeps_screen_on: output.keeps_screen_on,
        is_full_screen: output.is_full_screen,
        orientation: output.orientation.into(),
    }
}

pub(crate) fn control_tree(output: &Output) -> ControlTree {
    let controls = output.controls.iter();
    ControlTree {
        focus: output.focus,
        board_name: output.board_name.into(),
        nodes: controls
            .map(|control| node(control, output.scale))
            .collect(),
    }
}

fn node(control: &Control, scale: f32) -> Node {
    let role = match control.role {
        Role::Button | Role::Piece | Role::ViewButton => NodeRole::Button,
        Role::Slider => NodeRole::Slider,
        Role::Cell(..) => NodeRole::Cell,
        Role::Heading => NodeRole::Heading,
        Role::Text => NodeRole::Text,
    };
    let row = match control.role {
        Role::Cell(row, _) => Some(row),
        _ => None,
    };
    Node {
        id: control.id,
        role,
        row,
        area: area(control.visible, scale),
        is_enabled: control.enabled,
        is_selected: control.selected,
        label: control.label.clone(),
    }
}

fn area(rect: Rect, scale: f32) -> Area {
    let pixels = |length: f32| (length * scale).round() as i32;
    Area {
        x: pixels(rect.x),
        y: pixels(rect.y),
        width: pixels(rect.w),
        height: pixels(rect.h),
    }
}
