//! A board on screen. Play, drills, replays and reviews all show their boards through it.

use super::{About, KeyReply, Scene, View};
use crate::rules::Game;
use crate::ui::{Canvas, Effects, Key, Phase, Sound, Touch};

/// A board on screen: a game's view, with its effects and the fingers that are on it. It does not
/// own the game, so the game's owner decides whether to play a move that the view has read. Every
/// `clock` argument is the time on the animation clock, in seconds.
pub struct LiveBoard {
    pub about: &'static About,
    pub view: Box<dyn View>,
    /// The ids of the touches that began on the board and have not ended.
    pub fingers: Vec<u64>,
    effects: Effects,
}

impl LiveBoard {
    pub fn new(about: &'static About) -> Self {
        Self {
            about,
            view: (about.view)(),
            fingers: Vec::new(),
            effects: Effects::default(),
        }
    }

    /// Returns the board's queue of particles, words and sounds, set so that delays count from
    /// `clock`.
    pub fn effects(&mut self, clock: f64) -> &mut Effects {
        self.parts(clock).1
    }

    fn parts(&mut self, clock: f64) -> (&mut dyn View, &mut Effects) {
        self.effects.now = clock;
        (&mut *self.view, &mut self.effects)
    }

    /// Passes a touch to the view, and returns the move that it completes, if any. A finger that
    /// lands also hurries the animation. Pass no game while the board takes no moves: a touch then
    /// does nothing else.
    pub fn touch(&mut self, touch: Touch, game: Option<&dyn Game>, clock: f64) -> Option<u32> {
        let (view, effects) = self.parts(clock);
        if touch.phase == Phase::Down {
            view.hurry(effects);
        }
        view.touch(touch, game?, effects)
    }

    /// Passes a key press to the view, and returns the view's answer, which may be a move. If
    /// `game` is None, the key is ignored.
    pub fn key(&mut self, key: Key, game: Option<&dyn Game>, clock: f64) -> KeyReply {
        let (view, effects) = self.parts(clock);
        game.map_or(KeyReply::Ignored, |game| view.key(key, game, effects))
    }

    /// Animates the move just played. If no move led to the position, as after an undo, it jumps
    /// there, drops all effects and sounds, and brings any undone move into view.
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

    /// Replaces the view with a fresh one, without even its zoom, and drops the drawn effects. It
    /// is for when another position takes the place of the one shown.
    pub fn start_over(&mut self) {
        self.view = (self.about.view)();
        self.clear_effects();
    }

    /// Drops the particles and words that are drawn over the board, for when their places on screen
    /// no longer hold.
    pub fn clear_effects(&mut self) {
        self.effects.clear();
    }

    pub fn due_sounds(&mut self, clock: f64) -> Vec<Sound> {
        self.effects(clock).due_sounds()
    }

    /// Draws the board. It is never mirrored, so the view knows its places as touches do.
    pub fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene) {
        let counters = Vec::from_iter(scene.counters.iter().map(|&at| canvas.point_in_window(at)));
        let moves_counter = scene.moves_counter.map(|at| canvas.point_in_window(at));
        canvas.unmirrored(scene.area, |canvas, area| {
            self.draw_in_window(
                canvas,
                game,
                Scene {
                    area,
                    counters: &counters,
                    moves_counter,
                    ..scene
                },
            )
        });
    }

    fn draw_in_window(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene) {
        // Ageing the effects first tells the canvas whether another frame will follow. If one will,
        // the board can reuse its labels, which is cheaper.
        self.effects.age(canvas);
        // A picture has other things close around it, so words keep out of its whole area.
        self.effects.board = match scene.is_picture {
            true => scene.area,
            false => (self.about.footprint)(game, scene.area, canvas.style),
        };
        let took_controls = std::mem::replace(&mut canvas.takes_controls, !scene.is_picture);
        let draw = |canvas: &mut Canvas| self.view.draw(canvas, game, scene);
        self.about.with_tiles(canvas, canvas.style.tile_set, draw);
        canvas.takes_controls = took_controls;
    }

    pub fn draw_effects(&mut self, canvas: &mut Canvas) {
        canvas.unmirrored(canvas.clip, |canvas, _| {
            self.effects(canvas.now).draw(canvas)
        });
    }
}
