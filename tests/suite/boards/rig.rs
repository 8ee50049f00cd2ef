//! One view and its effects, with a clock and no screen around them.

use quadrille::testing::catalog;
use quadrille::testing::content::World;
use quadrille::testing::rules::{Game, Standing};
use quadrille::testing::ui::{
    vec2, Canvas, Control, Figure, Palette, Phase, Rect, Shape, Sound, Strings, Style, Theme,
    Touch, Vec2,
};
use quadrille::testing::views::{LiveBoard, Scene};

/// What the play screen leaves for a board at 390x844.
pub const PHONE: Rect = Rect {
    x: 4.0,
    y: 160.0,
    w: 382.0,
    h: 590.0,
};
pub const COUNTER: Vec2 = vec2(200.0, 100.0);
const WINDOW: Rect = Rect {
    x: 0.0,
    y: 0.0,
    w: 1280.0,
    h: 844.0,
};

pub struct Rig {
    pub game: Box<dyn Game>,
    pub board: LiveBoard,
    pub style: Style,
    pub world: World,
    pub area: Rect,
    pub hint: Option<u32>,
    pub now: f64,
    /// Of the last frame, as are `controls` and `is_moving`.
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub is_moving: bool,
    /// All so far.
    pub sounds: Vec<Sound>,
    strings: Strings,
}

impl Rig {
    pub fn new(game: Box<dyn Game>) -> Self {
        let mut rig = Self {
            board: LiveBoard::new(catalog::find(game.name()).unwrap().about()),
            game,
            style: Style::default(),
            world: World::Meadow,
            area: PHONE,
            hint: None,
            now: 0.0,
            shapes: Vec::new(),
            controls: Vec::new(),
            is_moving: false,
            sounds: Vec::new(),
            strings: Strings::new(0),
        };
        rig.frame();
        rig
    }

    pub fn at(game: &str, board: &str, keys: &str) -> Self {
        Self::new(crate::setup(game, board, keys))
    }

    fn theme(&self) -> Theme {
        let scheme = self.style.scheme;
        Theme::of_world(scheme, Palette::of(self.world, scheme.light()))
    }

    /// Draws something other than the board.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let theme = self.theme();
        let mut canvas = Canvas::new(&self.strings, self.style, theme, 0.0, WINDOW);
        draw(&mut canvas);
        self.shapes = canvas.shapes;
    }

    /// One frame, a sixtieth of a second on.
    pub fn frame(&mut self) {
        self.now += 1.0 / 60.0;
        let theme = self.theme();
        let mut canvas = Canvas::new(&self.strings, self.style, theme, self.now, WINDOW);
        let scene = Scene {
            has_tray: true,
            area: self.area,
            hint: self.hint,
            is_picture: false,
            counters: &[COUNTER],
            moves_counter: None,
        };
        self.board.draw(&mut canvas, &*self.game, scene);
        self.sounds.extend(self.board.due_sounds(self.now));
        self.board.draw_effects(&mut canvas);
        self.is_moving = canvas.is_moving;
        self.shapes = canvas.shapes;
        self.controls = canvas.controls;
    }

    pub fn wait(&mut self, seconds: f64) {
        let end = self.now + seconds;
        while self.now < end {
            self.frame();
        }
    }

    /// The shapes of every frame until all is still.
    pub fn film(&mut self) -> Vec<Vec<Shape>> {
        let mut frames = vec![self.shapes.clone()];
        while self.is_moving {
            assert!(frames.len() < 600, "it never came to rest");
            self.frame();
            frames.push(self.shapes.clone());
        }
        frames
    }

    pub fn rest(&mut self) {
        self.film();
    }

    pub fn play(&mut self, mv: &str) {
        self.game.play_text(mv).unwrap();
        self.board.show(&*self.game, self.now);
        self.frame();
    }

    pub fn touch(&mut self, id: u64, phase: Phase, at: Vec2) -> Option<u32> {
        let touch = Touch { id, phase, at };
        let mv = self.board.touch(touch, Some(&*self.game), self.now);
        self.frame();
        mv
    }

    /// Gives the move that it asks for, without making it.
    pub fn tap(&mut self, at: Vec2) -> Option<u32> {
        let landed = self.touch(1, Phase::Down, at);
        landed.or(self.touch(1, Phase::Up, at))
    }

    pub fn control(&self, label: &str) -> &Control {
        let found = self.controls.iter().find(|it| it.label.starts_with(label));
        found.unwrap_or_else(|| panic!("no '{label}'"))
    }

    pub fn cell(&self, name: &str) -> Rect {
        self.control(&format!("{name} ")).rect
    }

    /// What the meters would show.
    pub fn standing(&self) -> &Standing {
        let on_screen = self.board.view.standing_on_screen(self.now);
        on_screen.unwrap_or(self.game.standing())
    }
}

pub fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-0.5);
    outer.contains(inner.corner()) && outer.contains(inner.corner() + inner.size())
}

pub fn sprites<'a>(shapes: &'a [Shape], name: &str) -> Vec<&'a Shape> {
    let is_named = |shape: &&Shape| matches!(shape.figure, Figure::Sprite { sprite, .. } if sprite.name() == name);
    shapes.iter().filter(is_named).collect()
}

pub fn texts(shapes: &[Shape]) -> Vec<(&str, &Shape)> {
    let mut texts = Vec::new();
    for shape in shapes {
        if let Figure::Text { text, .. } = &shape.figure {
            texts.push((text.as_str(), shape));
        }
    }
    texts
}

/// The most shapes that any frame has beyond those of the last, which is at rest.
pub fn splendour(frames: &[Vec<Shape>]) -> usize {
    let most = frames.iter().map(Vec::len).max().unwrap();
    most - frames.last().unwrap().len()
}
