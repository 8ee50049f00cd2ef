//! The whole app as one function from input to output. It knows no window, so tests can drive all of it.

mod action;
mod games;
mod io;
mod keyboard;
mod newcomers;
mod pointer;
mod progress;
mod screens;
mod settings;
mod table;
mod toasts;
mod widgets;

pub use io::{Effect, Event, Input, Output, System, Wake, WHEEL_STEP};

use crate::rules::{Date, Dealing, Game};
use crate::store::Store;
use crate::ui::motion::LONG_AGO;
use crate::ui::{vec2, Canvas, Fonts, Pass, Rect, Sound, Strings, Theme, Touch, Vec2, LANGUAGES};
use crate::words;
use action::{Action, Place};
use screens::{Panel, Screen};
use settings::Settings;
use std::collections::VecDeque;
use std::rc::Rc;
use table::Table;
use toasts::Toast;
use widgets::Ui;

/// Seconds of each frame that dealing and the coach may use.
const THINKING_TIME: f64 = 0.002;
const TRANSITION_TIME: f64 = 0.2;
/// The screen is kept on for this long after the last input.
const AWAKE_SECONDS: f64 = 300.0;
/// Windows larger than this, in dp, show everything larger rather than more of it.
const NATURAL_SIZE: (f32, f32) = (520.0, 900.0);

struct Page {
    screen: Screen,
    scroll: f32,
    /// In units a second.
    fling: f32,
    reach: f32,
    window: Rect,
}

pub struct App {
    store: Store,
    system: System,
    settings: Settings,
    fonts: Rc<Fonts>,
    strings: Rc<Strings>,
    entropy: u64,

    /// Home first. The play screen, if there is one, is second.
    pages: Vec<Page>,
    page_since: f64,
    panel: Option<Panel>,
    panel_since: f64,
    toasts: VecDeque<Toast>,
    table: Option<Table>,
    dealing: Option<Dealing>,
    /// The boards on the home screen, once loaded.
    pictures: Vec<Option<Box<dyn Game>>>,

    time: f64,
    /// The animation clock, which runs at the chosen speed.
    clock: f64,
    last_input: f64,
    today: Date,
    is_hidden: bool,

    size: Vec2,
    safe_area: Rect,
    press: Option<pointer::Press>,
    newcomers: newcomers::Newcomers,
    /// The touches that belong to the board.
    fingers: Vec<u64>,
    dragged: f32,
    focus: Option<u32>,

    /// Something has changed since the controls were last laid out.
    is_stale: bool,
    actions: Vec<(u32, Action)>,
    effects: Vec<Effect>,
    announcement: String,
    output: Output,
}

impl App {
    /// Opens at home. `entropy` seeds the deals.
    pub fn new(store: Store, entropy: u64) -> Self {
        let system = System::default();
        let settings = Settings::new(&store, &system);
        let mut app = Self {
            fonts: Rc::default(),
            strings: Rc::new(Strings::new(settings.language)),
            store,
            system,
            settings,
            entropy,
            pages: Vec::new(),
            page_since: LONG_AGO,
            panel: None,
            panel_since: LONG_AGO,
            toasts: VecDeque::new(),
            table: None,
            dealing: None,
            pictures: Vec::new(),
            time: f64::NAN,
            clock: 0.0,
            last_input: 0.0,
            today: Date::default(),
            is_hidden: false,
            size: Vec2::ZERO,
            safe_area: Rect::default(),
            press: None,
            newcomers: Default::default(),
            fingers: Vec::new(),
            dragged: 0.0,
            focus: None,
            is_stale: true,
            actions: Vec::new(),
            effects: Vec::new(),
            announcement: String::new(),
            output: Output::default(),
        };
        app.push(Screen::Home);
        app.apply_settings();
        app
    }

    pub fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    pub fn output(&self) -> &Output {
        &self.output
    }

    /// The game on the table.
    pub fn game(&self) -> Option<&dyn Game> {
        self.table.as_ref().map(|table| table.save.game())
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn frame(&mut self, input: &Input) -> &Output {
        let is_first = self.time.is_nan();
        let (previous, elapsed) = (self.time, (input.time - self.time).max(0.0));
        (self.time, self.today) = (input.time, input.system.date(input.wall_clock));
        self.clock += elapsed * self.settings.pace;
        self.store.set_time(input.wall_clock);
        self.measure(input);
        if !is_first {
            self.count_time(previous);
        }
        for event in input.events {
            if self.is_stale {
                self.draw(Pass::Layout);
            }
            self.handle(event);
        }
        if is_first {
            (self.page_since, self.last_input) = (LONG_AGO, input.time);
        }
        let repeat = self.repeat_held_button();
        let began = (input.stopwatch)();
        let is_busy = !self.is_hidden
            && self.work(&|| (input.stopwatch)() - began < THINKING_TIME)
                | self.glide(elapsed as f32);
        for notice in self.store.take_notices() {
            self.toast(words::notice(&self.strings, &notice));
        }
        let toast_end = self.tend_toasts();
        self.is_stale |= !input.events.is_empty() || !self.announcement.is_empty();
        let is_moving = self.draw(Pass::Screen);
        self.newcomers.note_frame(self.time, &self.output.controls);
        let awake_until = self.awake_until();
        self.output.keeps_screen_on = awake_until.is_some();
        let tick = self
            .count_time(input.time)
            .filter(|_| self.settings.shows_clock);
        let is_home = matches!(self.page().screen, Screen::Home);
        let next_day =
            is_home.then(|| input.time + input.system.seconds_to_midnight(input.wall_clock));
        self.output.wake = match [toast_end, tick, repeat, awake_until, next_day]
            .into_iter()
            .flatten()
            .reduce(f64::min)
        {
            _ if self.is_hidden => Wake::OnInput,
            _ if is_busy || is_moving => Wake::NextFrame,
            alarm => alarm.map_or(Wake::OnInput, Wake::At),
        };
        self.output.has_news =
            !input.events.is_empty() || !self.announcement.is_empty() || is_first;
        self.output.effects = std::mem::take(&mut self.effects);
        self.output.announcement = std::mem::take(&mut self.announcement);
        &self.output
    }

    /// When the screen may go off, if it must stay on for now.
    fn awake_until(&self) -> Option<f64> {
        let shows_board = matches!(
            self.page().screen,
            Screen::Play | Screen::Replay(_) | Screen::Review(_)
        );
        let end = self.last_input + AWAKE_SECONDS;
        (self.settings.keeps_screen_on && shows_board && !self.is_hidden && self.time < end)
            .then_some(end)
    }

    fn measure(&mut self, input: &Input) {
        if *input.system == self.system && input.size == self.size {
            return;
        }
        (self.system, self.size, self.is_stale) = (input.system.clone(), input.size, true);
        let dp = input.size / self.system.density;
        let scale = self.system.density
            * (dp.min_element() / NATURAL_SIZE.0)
                .min(dp.max_element() / NATURAL_SIZE.1)
                .max(1.0);
        let [left, top, right, bottom] = self.system.insets.map(|inset| inset / scale);
        self.safe_area = Rect::new(
            left,
            top,
            input.size.x / scale - left - right,
            input.size.y / scale - top - bottom,
        );
        self.output.scale = scale;
        self.table
            .iter_mut()
            .for_each(|table| table.effects.clear());
        self.apply_settings();
    }

    fn apply_settings(&mut self) {
        let before =
            std::mem::replace(&mut self.settings, Settings::new(&self.store, &self.system));
        if before.language != self.settings.language {
            self.strings = Rc::new(Strings::new(self.settings.language));
        }
        self.fonts.language.set(self.settings.language);
    }

    /// Runs the game's clock from `since` until now, and gives the time of its next tick.
    fn count_time(&mut self, since: f64) -> Option<f64> {
        let is_playing = self.is_at_board() && !self.is_hidden;
        self.table
            .as_mut()
            .filter(|_| is_playing)?
            .count_time(since, self.time, self.last_input)
    }

    fn handle(&mut self, event: &Event) {
        let scale = self.output.scale;
        if *event != Event::StorageChanged {
            self.last_input = self.time;
        }
        // Input is proof that the app is on show. A desktop window without the focus counts as hidden until then.
        self.is_hidden &= !matches!(
            event,
            Event::Shown
                | Event::Key(_)
                | Event::Activate(_)
                | Event::File(_)
                | Event::Wheel(..)
                | Event::Touch(Touch {
                    phase: crate::ui::Phase::Down,
                    ..
                })
        );
        match event {
            Event::Touch(touch) => self.touch(Touch {
                at: touch.at / scale,
                ..*touch
            }),
            Event::Wheel(at, notches) => self.wheel(*at / scale, *notches),
            Event::Key(key) => self.key(*key),
            Event::KeyRepeat(key) => self.repeat_key(*key),
            Event::Activate(id) => self.activate(*id),
            Event::Focus(id) => self.focus_on(*id),
            Event::Open(text) => self.open(text),
            Event::File(bytes) => self.import(bytes),
            Event::Tell(key, value) => {
                if self.strings.find(key).is_some() {
                    self.toast_first(self.strings.fill(key, &[value]), None);
                }
            }
            Event::Shown | Event::StorageChanged => self.catch_up(),
            Event::Hidden => self.hide(),
        }
    }

    /// Finishes all animation, since no more frames will come, and stores the clock.
    fn hide(&mut self) {
        self.let_go();
        self.is_hidden = true;
        self.clock += 1000.0;
        if let Some(table) = &mut self.table {
            table.stop_watching();
            self.store.settle(&mut table.save);
        }
    }

    /// Returns whether more frames are needed.
    fn work(&mut self, is_time: &dyn Fn() -> bool) -> bool {
        self.keep_dealing(is_time);
        let clock = self.clock;
        // "Play on from here" means the move that was showing when the finger landed.
        let is_held = self.held_action() == Some(Action::PlayOn);
        let is_busy = match &mut self.page_mut().screen {
            Screen::Play => self.tend_table(is_time),
            Screen::Replay(replay) if !is_held => replay.advance(clock),
            Screen::Review(review) => review.work(is_time),
            _ => false,
        };
        if let Screen::Replay(replay) = &mut self.page_mut().screen {
            if let Some(deal) = replay.take_watched_deal() {
                self.store.help_with_deal(deal);
            }
        }
        is_busy || self.dealing.is_some()
    }

    /// Lays out and draws everything. Returns whether anything is in motion.
    fn draw(&mut self, pass: Pass) -> bool {
        let (fonts, strings, style) = (
            self.fonts.clone(),
            self.strings.clone(),
            self.settings.style,
        );
        let (theme, window) = (
            Theme::new(style.scheme, self.tint()),
            self.size / self.output.scale,
        );
        let window = Rect::new(0.0, 0.0, window.x, window.y);
        let mut ui = Ui {
            canvas: Canvas::new(&fonts, &strings, style, theme, self.clock, window),
            actions: Vec::new(),
            area: self.safe_area,
            pressed: self.press.as_ref().and_then(|press| press.control),
            scroll: self.page().scroll,
            window,
            reach: 0.0,
            board: None,
            banner: Rect::default(),
        };
        ui.pass = pass;
        // Most frames are much like the last, so its memory serves again.
        ui.shapes = std::mem::take(&mut self.output.shapes);
        ui.shapes.clear();
        ui.controls.reserve(self.output.controls.len());
        if !self.is_stale {
            ui.earlier_controls = std::mem::take(&mut self.output.controls);
        }
        self.draw_screen(&mut ui);
        let page = self.page_mut();
        (page.window, page.reach) = (ui.window, ui.reach);
        ui.is_moving |= page.scroll > page.reach || page.scroll != ui.scroll;
        page.scroll = ui.scroll.min(page.reach);
        let arrival = ui.arrival(self.page_since, TRANSITION_TIME);
        if arrival < 1.0 {
            let shift = vec2(0.0, 14.0 * (1.0 - arrival));
            ui.shapes.iter_mut().for_each(|shape| shape.shift(shift));
            ui.fill(window, 0.0, theme.background.faded(0.85 * (1.0 - arrival)));
        }
        self.draw_overlays(&mut ui);
        self.draw_focus(&mut ui);
        let Ui {
            canvas,
            actions,
            board,
            ..
        } = ui;
        (self.actions, self.is_stale) = (actions, false);
        self.output = Output {
            background: theme.background,
            shapes: canvas.shapes,
            controls: canvas.controls,
            cramped: canvas.cramped,
            focus: self.focus,
            language: LANGUAGES[self.settings.language].tag,
            board,
            board_name: strings.get("app.board"),
            game: self.table.as_ref().map(|table| table.listing.kit.name),
            can_go_back: self.pages.len() > 1 || self.panel.is_some(),
            scale: self.output.scale,
            ..Output::default()
        };
        canvas.is_moving
    }

    fn page(&self) -> &Page {
        &self.pages[self.pages.len() - 1]
    }

    fn page_mut(&mut self) -> &mut Page {
        let last = self.pages.len() - 1;
        &mut self.pages[last]
    }

    fn push(&mut self, screen: Screen) {
        self.turn_page();
        self.toasts
            .retain(|toast| toast.action.is_none() || matches!(screen, Screen::Play));
        self.pages.push(Page {
            screen,
            scroll: 0.0,
            fling: 0.0,
            reach: 0.0,
            window: Rect::default(),
        });
    }

    fn turn_page(&mut self) {
        self.let_go();
        self.toasts.retain(|toast| toast.outlasts_its_screen());
        (self.page_since, self.panel, self.is_stale) = (self.clock, None, true);
        if let Some(table) = &mut self.table {
            table.stop_watching();
            self.store.settle(&mut table.save);
        }
    }

    fn go_back(&mut self) {
        if self.dealing.take().is_some() {
            return;
        }
        match self.page().screen {
            Screen::Home => self.effects.push(Effect::Leave),
            Screen::Play => self.go_home(),
            _ => {
                self.turn_page();
                self.pages.pop();
            }
        }
    }

    fn go_home(&mut self) {
        self.turn_page();
        self.clear_table();
        self.pages.truncate(1);
        self.toasts.retain(|toast| toast.action.is_none());
        self.note_place();
    }

    fn sound(&mut self, sound: Sound) {
        if self.settings.volume > 0.0 && !self.is_hidden {
            self.effects
                .push(Effect::Sound(sound, self.settings.volume));
        }
        if self.settings.haptics && sound.haptic() > 0 && !self.is_hidden {
            self.effects.push(Effect::Haptic(sound.haptic()));
        }
    }
}
