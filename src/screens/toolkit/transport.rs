//! The slider and buttons that play recorded moves.

use super::ui::{Command, Ui};
use crate::session::Speed;
use crate::ui::{vec2, Key, Rect, Role, Sprite};
use std::hash::Hash;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Control {
    PlayOrPause,
    StepBack,
    StepOn,
    ChangeSpeed,
}

impl Control {
    pub fn of_key(key: Key, focus: Option<Role>) -> Option<Self> {
        match (key, focus?) {
            (Key::Arrow(-1, 0), Role::Slider) => Some(Self::StepBack),
            (Key::Arrow(1, 0), Role::Slider) => Some(Self::StepOn),
            _ => None,
        }
    }
}

/// Its screen shows whatever move it stands at.
pub struct Transport {
    pub at: usize,
    pub length: usize,
    pub is_playing: bool,
    pub speed: Speed,
    last_step: f64,
}

impl Transport {
    pub const HEIGHT: f32 = 90.0;

    pub fn playing(length: usize, clock: f64) -> Self {
        Self {
            at: 0,
            length,
            is_playing: true,
            speed: Speed::default(),
            last_step: clock,
        }
    }

    pub fn act(&mut self, control: Control, clock: f64) {
        match control {
            Control::ChangeSpeed => self.speed = self.speed.next(),
            Control::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.at == self.length {
                    self.at = 0;
                    self.last_step = clock;
                }
            }
            Control::StepBack => self.stop_at(self.at.saturating_sub(1)),
            Control::StepOn => self.stop_at(self.at + 1),
        }
    }

    pub fn slide(&mut self, share: f32) {
        self.stop_at((share.clamp(0.0, 1.0) * self.length as f32).round() as usize);
    }

    fn stop_at(&mut self, at: usize) {
        self.is_playing = false;
        self.at = at.min(self.length);
    }

    /// Steps on if that is due. Returns whether it is still playing.
    pub fn run(&mut self, clock: f64, shown_until: f64) -> bool {
        self.is_playing &= self.at < self.length;
        if self.is_playing && clock >= self.speed.next_move_at(self.last_step, shown_until) {
            self.at += 1;
            self.last_step = clock;
        }
        self.is_playing
    }

    /// `place` tells where it stands.
    pub fn draw<A: Eq + Hash + 'static>(
        &self,
        ui: &mut Ui<A>,
        mut room: Rect,
        place: &str,
        action: fn(Control) -> A,
    ) {
        let row = room.cut_bottom(46.0);
        self.draw_track(ui, room.padded(14.0, 0.0), place);
        let (key, icon) = if self.is_playing {
            ("button.pause", Sprite::PAUSE)
        } else {
            ("button.play", Sprite::PLAY)
        };
        let buttons = [
            ui.button("button.step-back", action(Control::StepBack))
                .icon_only(Sprite::BACK)
                .repeating()
                .enabled(self.at > 0),
            ui.button(key, action(Control::PlayOrPause))
                .icon_only(icon)
                .primary(),
            ui.button("button.step-on", action(Control::StepOn))
                .icon_only(Sprite::FORWARD)
                .repeating()
                .enabled(self.at < self.length),
            ui.button(self.speed.string_key(), action(Control::ChangeSpeed))
                .icon(Sprite::SKIP),
        ];
        for (button, place) in buttons.into_iter().zip(row.grid(4, 1, 6.0)) {
            button.show(ui, place);
        }
    }

    fn draw_track<A: Eq + Hash + 'static>(&self, ui: &mut Ui<A>, track: Rect, label: &str) {
        let theme = ui.theme;
        let share = self.at as f32 / self.length.max(1) as f32;
        let knob = vec2(track.x + track.w * share, track.centre().y);
        ui.hit(track, label, Command::<A>::Slide);
        let to_come = theme.background.mix(theme.accent, 0.25);
        ui.line(knob, vec2(track.right(), knob.y), 6.0, to_come);
        ui.line(vec2(track.x, knob.y), knob, 6.0, theme.accent);
        ui.disc(knob, 11.0, theme.accent);
    }
}
