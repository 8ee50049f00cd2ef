//! One folder a game: gestures become moves, and events become animation.

pub mod blocks;
pub mod link;
pub mod match3;
pub mod twenty48;

mod about;
mod ice;
mod lattice;
mod poster;
mod tally;
mod well;

pub use about::{About, Dial, GoalLook, Illustration, Values};
pub use lattice::Lattice;
pub use link::animal;

use crate::rules::{Award, Game, GoalKind, Move, Rules, Standing};
use crate::ui::{
    Canvas, Effects, Figure, Key, Rect, Sprite, Strings, Stripes, Style, TileSet, Touch, Vec2,
};
use about::draw_if_any;

pub type MoveOf<V> = <<V as View>::Game as Rules>::Move;
type EventOf<V> = <<V as View>::Game as Rules>::Event;

/// How one game looks and answers. It draws the position it is given, and keeps only selection and animation.
///
/// The position is ahead of the animation. A gesture acts on what was on screen when the finger landed, and is
/// refused if that makes no sense in the position.
pub trait View: Default + 'static {
    type Game: Rules;
    const ABOUT: About;

    fn draw(&mut self, canvas: &mut Canvas, position: &Self::Game, scene: Scene<MoveOf<Self>>);
    /// The part of `area` that [`View::draw`] fills in play. Its top edge is the board's.
    fn footprint(position: &Self::Game, area: Rect, style: Style) -> Rect;
    /// The game's picture, for a coloured card: a few tiles in a wide `rect`, and one in a square.
    fn emblem(canvas: &mut Canvas, rect: Rect);
    /// A few tiles of the canvas's tile set: a row in a wide `rect`, and otherwise two by two. They read best on a well.
    fn sample(canvas: &mut Canvas, rect: Rect);

    /// Every touch that is not on a button, wherever it lands.
    fn touch(
        &mut self,
        touch: Touch,
        position: &Self::Game,
        effects: &mut Effects,
    ) -> Option<MoveOf<Self>>;
    fn key(
        &mut self,
        _key: Key,
        _position: &Self::Game,
        _effects: &mut Effects,
    ) -> KeyReply<MoveOf<Self>> {
        KeyReply::Ignored
    }
    /// The mouse wheel, in notches towards the player.
    fn wheel(&mut self, _at: Vec2, _notches: f32) {}

    /// A finger has landed, so a long animation should get on with it.
    fn hurry(&mut self, _effects: &mut Effects) {}
    /// Brings a move's cells into view.
    fn reveal(&mut self, _mv: MoveOf<Self>) {}

    /// Starts to show a move that has been made, after whatever is left of the last one.
    fn show(
        &mut self,
        before: &Self::Game,
        events: &[EventOf<Self>],
        after: &Self::Game,
        effects: &mut Effects,
    );
    /// When the last move's animation ends, or ended.
    fn busy_until(&self) -> f64;
    /// The score and goals so far, while a move is still being shown step by step.
    fn standing_on_screen(&self, _now: f64) -> Option<&Standing> {
        None
    }
    /// Drops the selection and any animation, because the position has jumped.
    fn reset(&mut self) {
        *self = Self::default();
    }

    /// Where the cells were last drawn.
    fn lattice(&self) -> Lattice;
    /// How a hand makes this move, on the board as last drawn.
    fn gesture(&self, position: &Self::Game, mv: MoveOf<Self>, lesson: Lesson) -> Option<Gesture>;
    /// An easy move that shows what the lesson with this number says.
    fn lesson(position: &Self::Game, _number: usize) -> Option<MoveOf<Self>> {
        position.moves().first().copied()
    }
    /// Things on this board that a new player must be told of.
    fn novelties(_position: &Self::Game) -> Vec<Novelty> {
        Vec::new()
    }
    /// A figure of the game's own, to show among the meters.
    fn gauge(_position: &Self::Game, _style: Style) -> Option<Gauge> {
        None
    }
    /// What a move did, for a screen reader.
    fn tell(events: &[EventOf<Self>], strings: &Strings) -> String;
    /// The achievements that this move earns.
    fn feats(events: &[EventOf<Self>], after: &Self::Game) -> Vec<Award>;
    /// Whether the board would be drawn on its side in this area.
    fn is_turned(_position: &Self::Game, _area: Rect, _style: Style) -> bool {
        false
    }
    /// What there is to say of a finished game, beside its score and goals.
    fn closing_words(_position: &Self::Game, _strings: &Strings) -> Option<String> {
        None
    }
    /// The move that gets a stuck game going again.
    fn rescue() -> Option<MoveOf<Self>> {
        None
    }
}

/// What a view made of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyReply<M> {
    /// It means nothing here, so it may be a shortcut.
    Ignored,
    /// It has done its work without a move.
    Taken,
    Move(M),
}

#[derive(Clone, Copy)]
pub struct Scene<'a, M> {
    pub area: Rect,
    pub hint: Option<M>,
    /// The board alone, as on the home screen.
    pub is_picture: bool,
    /// Whether a picture shows the pieces in hand too.
    pub has_tray: bool,
    /// The centre of each goal's counter, in the order of [`Standing::goals`], for collected things
    /// to fly to. It is empty where no meters show.
    pub counters: &'a [Vec2],
    /// Where spare moves fly from.
    pub moves_counter: Option<Vec2>,
}

impl<M> Scene<'_, M> {
    /// As in play, with no meters around it.
    pub fn new(area: Rect, hint: Option<M>) -> Self {
        Self {
            area,
            hint,
            is_picture: false,
            has_tray: true,
            counters: &[],
            moves_counter: None,
        }
    }

    fn counters_by_goal(&self, standing: &Standing) -> Vec<(GoalKind, Vec2)> {
        let kinds = standing.goals.iter().map(|goal| goal.kind);
        kinds.zip(self.counters.iter().copied()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Taps(Vec2, Vec2),
    Drag(Vec2, Vec2),
    /// A drag of a piece, which lands ahead of the finger.
    Carry(Vec2, Vec2),
}

#[derive(Clone, Copy)]
pub struct Lesson {
    /// From zero.
    pub number: usize,
    /// Or else it is for a mouse.
    pub is_finger: bool,
}

pub struct Gauge {
    /// Of the string that names it.
    pub key: &'static str,
    pub value: String,
    pub picture: Option<Sprite>,
    /// How many are lit, and how many there are.
    pub pips: (u8, u8),
}

impl Gauge {
    pub fn has_pips(&self) -> bool {
        self.pips.1 > 0
    }
}

pub struct Novelty {
    /// Of the string that explains it.
    pub key: &'static str,
    pub picture: Option<Figure>,
}

impl Novelty {
    fn in_words(key: &'static str) -> Self {
        Self { key, picture: None }
    }

    fn new(key: &'static str, sprite: Sprite) -> Self {
        Self {
            key,
            picture: Some(Figure::Sprite {
                sprite,
                stripes: Stripes::None,
            }),
        }
    }
}

/// A [`View`] of any game, with packed moves.
pub trait AnyView {
    fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene<u32>);
    fn footprint(&self, game: &dyn Game, area: Rect, style: Style) -> Rect;
    fn emblem(&self, canvas: &mut Canvas, rect: Rect);
    /// `set` is one of [`About::tile_sets`], or `None` for the usual tiles.
    fn sample(&self, canvas: &mut Canvas, rect: Rect, set: Option<TileSet>);
    fn touch(&mut self, touch: Touch, game: &dyn Game, effects: &mut Effects) -> Option<u32>;
    fn key(&mut self, key: Key, game: &dyn Game, effects: &mut Effects) -> KeyReply<u32>;
    fn wheel(&mut self, at: Vec2, notches: f32);
    fn hurry(&mut self, effects: &mut Effects);
    fn reveal(&mut self, mv: u32);
    /// Shows the move just played, or jumps if there was none.
    fn show(&mut self, game: &dyn Game, effects: &mut Effects);
    fn busy_until(&self) -> f64;
    fn standing_on_screen(&self, now: f64) -> Option<&Standing>;
    fn lattice(&self) -> Lattice;
    fn gesture(&self, game: &dyn Game, mv: u32, lesson: Lesson) -> Option<Gesture>;
    fn lesson(&self, game: &dyn Game, number: usize) -> Option<u32>;
    fn novelties(&self, game: &dyn Game) -> Vec<Novelty>;
    fn gauge(&self, game: &dyn Game, style: Style) -> Option<Gauge>;
    fn tell(&self, game: &dyn Game, strings: &Strings) -> String;
    fn is_turned(&self, game: &dyn Game, area: Rect, style: Style) -> bool;
    fn closing_words(&self, game: &dyn Game, strings: &Strings) -> Option<String>;
    fn rescue(&self) -> Option<u32>;
}

/// Draws with a set if it is this game's and has come, and otherwise with the usual tiles.
fn with_tiles<V: View>(canvas: &mut Canvas, set: Option<TileSet>, draw: impl FnOnce(&mut Canvas)) {
    let set = set.filter(|set| V::ABOUT.tile_sets.contains(set) && set.is_here());
    let outer = std::mem::replace(&mut canvas.style.tile_set, set);
    draw(canvas);
    canvas.style.tile_set = outer;
}

impl<V: View> AnyView for V {
    fn draw(&mut self, canvas: &mut Canvas, game: &dyn Game, scene: Scene<u32>) {
        let took_controls = std::mem::replace(&mut canvas.takes_controls, !scene.is_picture);
        with_tiles::<V>(canvas, canvas.style.tile_set, |canvas| {
            View::draw(
                self,
                canvas,
                game.timeline().now(),
                Scene {
                    area: scene.area,
                    hint: scene.hint.map(Move::unpack),
                    is_picture: scene.is_picture,
                    has_tray: scene.has_tray,
                    counters: scene.counters,
                    moves_counter: scene.moves_counter,
                },
            );
        });
        canvas.takes_controls = took_controls;
    }

    fn footprint(&self, game: &dyn Game, area: Rect, style: Style) -> Rect {
        V::footprint(game.timeline().now(), area, style)
    }

    fn emblem(&self, canvas: &mut Canvas, rect: Rect) {
        with_tiles::<V>(canvas, canvas.style.tile_set, |canvas| {
            V::emblem(canvas, rect)
        });
    }

    fn sample(&self, canvas: &mut Canvas, rect: Rect, set: Option<TileSet>) {
        with_tiles::<V>(canvas, set, |canvas| V::sample(canvas, rect));
    }

    fn touch(&mut self, touch: Touch, game: &dyn Game, effects: &mut Effects) -> Option<u32> {
        View::touch(self, touch, game.timeline().now(), effects).map(Move::pack)
    }

    fn key(&mut self, key: Key, game: &dyn Game, effects: &mut Effects) -> KeyReply<u32> {
        match View::key(self, key, game.timeline().now(), effects) {
            KeyReply::Ignored => KeyReply::Ignored,
            KeyReply::Taken => KeyReply::Taken,
            KeyReply::Move(mv) => KeyReply::Move(mv.pack()),
        }
    }

    fn wheel(&mut self, at: Vec2, notches: f32) {
        View::wheel(self, at, notches);
    }

    fn hurry(&mut self, effects: &mut Effects) {
        View::hurry(self, effects);
    }

    fn reveal(&mut self, mv: u32) {
        View::reveal(self, Move::unpack(mv));
    }

    fn show(&mut self, game: &dyn Game, effects: &mut Effects) {
        let timeline = game.timeline::<V::Game>();
        if let Some((before, events)) = timeline.last_move() {
            return View::show(self, before, events, timeline.now(), effects);
        }
        effects.reschedule(|_| None);
        self.reset();
        if let Some(&undone) = game.record().moves.get(game.turn()) {
            View::reveal(self, Move::unpack(undone));
        }
    }

    fn busy_until(&self) -> f64 {
        View::busy_until(self)
    }

    fn standing_on_screen(&self, now: f64) -> Option<&Standing> {
        View::standing_on_screen(self, now)
    }

    fn lattice(&self) -> Lattice {
        View::lattice(self)
    }

    fn gesture(&self, game: &dyn Game, mv: u32, lesson: Lesson) -> Option<Gesture> {
        View::gesture(self, game.timeline().now(), Move::unpack(mv), lesson)
    }

    fn lesson(&self, game: &dyn Game, number: usize) -> Option<u32> {
        V::lesson(game.timeline().now(), number).map(Move::pack)
    }

    fn novelties(&self, game: &dyn Game) -> Vec<Novelty> {
        V::novelties(game.timeline().now())
    }

    fn gauge(&self, game: &dyn Game, style: Style) -> Option<Gauge> {
        V::gauge(game.timeline().now(), style)
    }

    fn tell(&self, game: &dyn Game, strings: &Strings) -> String {
        game.timeline::<V::Game>()
            .last_move()
            .map_or_else(String::new, |(_, events)| V::tell(events, strings))
    }

    fn is_turned(&self, game: &dyn Game, area: Rect, style: Style) -> bool {
        V::is_turned(game.timeline().now(), area, style)
    }

    fn closing_words(&self, game: &dyn Game, strings: &Strings) -> Option<String> {
        V::closing_words(game.timeline().now(), strings)
    }

    fn rescue(&self) -> Option<u32> {
        V::rescue().map(Move::pack)
    }
}

/// The names whose condition holds.
fn those<T, const N: usize>(candidates: [(T, bool); N]) -> Vec<T> {
    candidates
        .into_iter()
        .filter_map(|(name, holds)| holds.then_some(name))
        .collect()
}

/// The achievements that a game's last move has earned.
pub fn feats<V: View>(game: &dyn Game) -> Vec<Award> {
    let timeline = game.timeline::<V::Game>();
    let events = timeline.last_move().map(|(_, events)| events);
    events.map_or_else(Vec::new, |events| V::feats(events, timeline.now()))
}
