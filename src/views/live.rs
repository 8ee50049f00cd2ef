//! A board on screen. Play, drills, replays and reviews all show their boards through it.

use super::{About, KeyReply, Scene, View};
use crate::rules::Game;
use crate::ui::{Canvas, Effects, Key, Phase, Sound, Touch};

/// A view with its effects and the fingers that are on it. It does not own the game, so the game's
/// owner decides whether to play a move that the view has read. Every `clock` argument is the time
/// on the animation clock.
pub struct LiveBoard {
    pub about: About,
    pub view: Box<dyn View>,
    /// The touches that began on the board and have not ended.
    pub fingers: Vec<u64>,
    effects: Effects,
}

impl LiveBoard {
    pub fn new(about: About) -> Self {
        Self {
            about,
            view: (about.view)(),
            fingers: Vec::new(),
            effects: Effects::default(),
        }
    }

    /// Returns the effects, set so that their delays count from `clock`.
    pub fn effects(&mut self, clock: f64) -> &mut Effects {
        self.parts(clock).1
    }

    fn parts(&mut self, clock: f64) -> (&mut dyn View, &mut Effects) {
        self.effects.now = clock;
        (&mut *self.view, &mut self.effects)
    }

    /// Returns the move that a touch completes. Pass no game while the board takes no moves: a
    /// touch then only hurries its animation.
    pub fn touch(&mut self, touch: Touch, game: Option<&dyn Game>, clock: f64) -> Option<u32> {
        let (view, effects) = self.parts(clock);
        if touch.phase == Phase::Down {
            view.hurry(effects);
        }
        view.touch(touch, game?, effects)
    }

    /// Returns what a key means on the board. If `game` is None, the key is ignored.
    pub fn key(&mut self, key: Key, game: Option<&dyn Game>, clock: f64) -> KeyReply {
        let (view, effects) = self.parts(clock);
        game.map_or(KeyReply::Ignored, |game| view.key(key, game, effects))
    }

    /// Animates the move just played, or jumps to the position if no move led to it.
    pub fn show(&mut self, game: &dyn Game, clock: f64) {
        let (view, effects) = self.parts(clock);
        if game.has_just_moved() {
            return view.show(game, effects);
        }
        effects.reschedule(|_| None);
        effects.clear();
        view.reset();
        if let Some(&undone) = game.record().moves.get(game.turn()) {
            view.reveal(undone);
        }
    }

    /// Forgets all that the view knew, its zoom too, because another position has taken its place.
    pub fn start_over(&mut self) {
        self.view = (self.about.view)();
        self.clear_effects();
    }

    /// Drops the effects that are drawn, because their places on screen no longer hold.
    pub fn clear_effects(&mut self) {
        self.effects.clear();
    }

    pub fn due_sounds(&mut self, clock: f64) -> Vec<Sound> {
        self.effects(clock).due_sounds()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene) {
        // Ageing the effects first tells the canvas whether another frame will follow. If one will,
        // the board can reuse its labels, which is cheaper.
        self.effects.age(canvas);
        let took_controls = std::mem::replace(&mut canvas.takes_controls, !scene.is_picture);
        let draw = |canvas: &mut Canvas| self.view.draw(canvas, game, scene);
        self.about.with_tiles(canvas, canvas.style.tile_set, draw);
        canvas.takes_controls = took_controls;
    }

    pub fn draw_effects(&mut self, canvas: &mut Canvas) {
        self.effects(canvas.now).draw(canvas);
    }
}
