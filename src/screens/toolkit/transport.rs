//! The slider and buttons that play recorded moves.

use super::ui::{Command, Ui};
use super::Context;
use crate::session::Speed;
use crate::ui::{vec2, Key, Rect, Role, Sprite};
use crate::views::LiveBoard;
use std::hash::Hash;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Cue {
    PlayOrPause,
    StepBack,
    StepOn,
    ChangeSpeed,
    /// Pauses the playback at the position after the given number of moves.
    Seek(usize),
}

/// The state of a replay's slider and buttons: which move it is at, whether it is playing, and how
/// fast. It holds no game, and its screen shows the position after `at` moves.
pub(crate) struct Transport {
    pub at: usize,
    pub length: usize,
    pub is_playing: bool,
    pub speed: Speed,
    last_step: f64,
}

impl Transport {
    pub(crate) const HEIGHT: f32 = 90.0;

    pub(crate) fn playing(length: usize, clock: f64) -> Self {
        Self {
            at: 0,
            length,
            is_playing: true,
            speed: Speed::default(),
            last_step: clock,
        }
    }

    pub(crate) fn act(&mut self, cue: Cue, clock: f64) {
        match cue {
            Cue::ChangeSpeed => self.speed = self.speed.next(),
            Cue::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.at == self.length {
                    self.at = 0;
                    self.last_step = clock;
                }
            }
            Cue::StepBack => self.stop_at(self.at.saturating_sub(1)),
            Cue::Seek(at) => self.stop_at(at),
            Cue::StepOn => self.stop_at(self.at + 1),
        }
    }

    fn stop_at(&mut self, at: usize) {
        self.is_playing = false;
        self.at = at.min(self.length);
    }

    /// Advances the playback by one move if that is due, and stops it at the end. `shown_until` is
    /// when the last move's animation ends. Returns whether the playback is still running.
    pub(crate) fn run(&mut self, clock: f64, shown_until: f64) -> bool {
        self.is_playing &= self.at < self.length;
        if self.is_playing && clock >= self.speed.next_move_at(self.last_step, shown_until) {
            self.at += 1;
            self.last_step = clock;
        }
        self.is_playing
    }

    /// Plays the sounds that are due on a board. At the top speed it discards them, since they
    /// would be noise.
    pub(crate) fn sound(&self, board: &mut LiveBoard, context: &mut Context) {
        let mut sounds = board.due_sounds(context.clock);
        sounds.retain(|_| self.speed != Speed::Fastest);
        sounds.into_iter().for_each(|sound| context.sound(sound));
    }

    /// Returns the playback's speed while it is running, and `None` while it is paused.
    pub(crate) fn running_speed(&self) -> Option<Speed> {
        self.is_playing.then_some(self.speed)
    }

    /// Draws the playback's slider and buttons, and lets the arrow keys step the slider. `place` is
    /// the slider's label, which says where the playback stands.
    pub(crate) fn draw<A: Eq + Hash + 'static>(
        &self,
        ui: &mut Ui<A>,
        room: Rect,
        place: &str,
        action: fn(Cue) -> A,
    ) {
        // Players of recordings run to the right in every language.
        ui.unmirrored_with_controls(room, |ui, room| {
            self.draw_in_window(ui, room, place, action)
        });
    }

    fn draw_in_window<A: Eq + Hash + 'static>(
        &self,
        ui: &mut Ui<A>,
        mut room: Rect,
        place: &str,
        action: fn(Cue) -> A,
    ) {
        let length = self.length as f32;
        let seek = move |share: f32| action(Cue::Seek((share.max(0.0) * length).round() as usize));
        ui.inputs.slider = Some(Box::new(seek));
        for (x, cue) in [(-1, Cue::StepBack), (1, Cue::StepOn)] {
            ui.inputs
                .shortcuts
                .push((Key::Arrow(x, 0), Some(Role::Slider), action(cue)));
        }
        let row = room.cut_bottom(46.0);
        self.draw_track(ui, room.padded(14.0, 0.0), place);
        let (key, icon) = if self.is_playing {
            ("button.pause", Sprite::PAUSE)
        } else {
            ("button.play", Sprite::PLAY)
        };
        let buttons = [
            ui.button("button.step-back", action(Cue::StepBack))
                .icon_only(Sprite::BACK)
                .repeating()
                .enabled(self.at > 0),
            ui.button(key, action(Cue::PlayOrPause))
                .icon_only(icon)
                .primary(),
            ui.button("button.step-on", action(Cue::StepOn))
                .icon_only(Sprite::FORWARD)
                .repeating()
                .enabled(self.at < self.length),
            ui.button(self.speed.string_key(), action(Cue::ChangeSpeed))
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
