//! The whole app, as one function from input to output. The app knows nothing of windows, so tests
//! can drive all of it.

mod describing;
mod errand;
mod gamepad;
mod household;
pub(crate) mod io;
mod keyboard;
mod launcher;
mod newcomers;
mod overlays;
mod pointer;
mod scroll;
mod shell;
mod stack;

pub use crate::host::{Effect, Report, System};

pub use io::{Event, Input, Output, Pad, Wake};

use crate::rules::Game;
use crate::screens::toolkit::{Context, Destination, Navigation, Start, Surface};
use crate::session::workshop;
use crate::store::{decode, is_backup, Notice, Store};
use crate::thinking::{Line, Thinker};
use crate::ui::{Canvas, Music, Palette, Pass, Phase, Rect, Theme, Touch, Vec2, LANGUAGES};
use crate::words;
use describing::Describing;
use gamepad::Gamepad;
use keyboard::Keyboard;
use pointer::Pointer;
use shell::Shell;

/// How many seconds after the last input the display is kept on, if the player has asked for that.
const AWAKE_SECONDS: f64 = 300.0;
/// The short side, in dp, of the largest window that is drawn at natural size. If both its sides
/// are larger than natural, the app draws everything larger instead of showing more.
const NATURAL_SHORT_SIDE: f32 = 520.0;
/// The long side, in dp, of the largest window that is drawn at natural size.
const NATURAL_LONG_SIDE: f32 = 900.0;

pub struct App {
    shell: Shell,
    pointer: Pointer,
    keyboard: Keyboard,
    gamepad: Gamepad,
    describing: Describing,
    /// The window's size, in pixels.
    size: Vec2,
    has_drawn: bool,
    output: Output,
}

impl App {
    /// Creates an app that shows Home. `entropy` seeds the deals, and `line` leads to the mind.
    pub fn new(store: Store, entropy: u64, line: Box<dyn Line>) -> Self {
        Self {
            shell: Shell::new(Context::new(store, Thinker::new(line)), entropy),
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            gamepad: Gamepad::default(),
            describing: Describing::default(),
            size: Vec2::ZERO,
            has_drawn: false,
            output: Output::default(),
        }
    }

    /// Reopens the game that was open when the app last stopped, if there was one. The game greets the
    /// player as it opens, so it needs the `system` for their language.
    pub fn return_to_place(&mut self, system: &System) {
        self.context().system = system.clone();
        self.context().apply_settings();
        let context = &self.shell.stack.context;
        // A player who has just upgraded begins at Home, which tells them what is new.
        if let Some(key) = context.place().filter(|_| !context.store.has_news()) {
            self.shell.navigate(Navigation::Start(Start::Resume(key)));
        }
    }

    pub fn output(&self) -> &Output {
        &self.output
    }

    /// Returns the open game, even while other screens lie over it. It is `None` if no game is
    /// open.
    pub fn game(&self) -> Option<&dyn Game> {
        self.shell.stack.session().map(|session| session.game())
    }

    pub fn store(&self) -> &Store {
        &self.shell.stack.context.store
    }

    pub fn frame(&mut self, input: &Input) -> &Output {
        let elapsed = self.advance_clocks(input);
        self.measure(input);
        self.context().thinker.begin_frame();
        for event in input.events {
            self.handle(event);
        }
        let repeat = self.gamepad.due_repeat(input.time);
        repeat.iter().for_each(|event| self.handle(event));
        if !self.has_drawn {
            self.shell.stack.skip_transition();
            if input.system.is_television {
                self.keyboard.take_up();
            }
        }
        self.context().uses_keys = self.keyboard.is_in_use();
        let next_repeat = self
            .pointer
            .repeat_held_button(&mut self.shell, &self.output.controls);
        let is_busy = self.work(elapsed);
        self.context().thinker.end_frame();
        self.bring_news();

        let context = self.context();
        let has_news =
            !input.events.is_empty() || repeat.is_some() || !context.announcement.is_empty();
        context.is_stale |= has_news;
        let motion = self.draw(Pass::Screen);
        self.pointer.note_frame(input.time, &self.output.controls);

        let awake_until = self.awake_until().filter(|_| motion.is_watched);
        self.output.keeps_screen_on = awake_until.is_some();
        self.output.music = self.music();
        self.output.wake = if self.context().is_hidden {
            Wake::OnInput
        } else if is_busy || motion.is_moving {
            Wake::NextFrame
        } else {
            let alarms = [
                self.context().toasts.alarm(),
                motion.wake_at,
                next_repeat,
                self.gamepad.next_repeat(),
                awake_until,
                motion.resumes,
            ];
            alarms
                .into_iter()
                .flatten()
                .reduce(f64::min)
                .map_or(Wake::OnInput, Wake::At)
        };
        self.output.has_news = has_news || !self.has_drawn;
        if has_news {
            self.describing.note_news(input.time);
        }
        let is_moving =
            self.output.wake == Wake::NextFrame || self.pointer.is_down(&mut self.shell);
        let (is_still, focus) = (!is_moving || !self.has_drawn, self.output.focus);
        self.output.is_worth_describing = self.describing.take_turn(input.time, is_still, focus);
        self.output.effects = std::mem::take(&mut self.context().effects);
        self.output.announcement = std::mem::take(&mut self.context().announcement);
        self.has_drawn = true;
        &self.output
    }

    fn context(&mut self) -> &mut Context {
        &mut self.shell.stack.context
    }

    /// Brings the app's clocks up to this frame's time, and counts playing time if the board is in
    /// view. Returns the seconds since the last frame.
    fn advance_clocks(&mut self, input: &Input) -> f64 {
        let context = &mut self.shell.stack.context;
        if !self.has_drawn {
            context.time = input.time;
            context.last_input = input.time;
        }
        let previous = std::mem::replace(&mut context.time, input.time);
        let elapsed = (input.time - previous).max(0.0);
        context.clock += elapsed * context.settings.pace;
        context.wall_clock = input.wall_clock;
        context.store.set_time(input.wall_clock);
        if self
            .shell
            .board()
            .is_some_and(|(_, context)| !context.is_hidden)
        {
            if let Some((play, context)) = self.shell.stack.play() {
                play.count_time(previous, context);
            }
        }
        elapsed
    }

    fn measure(&mut self, input: &Input) {
        let context = &mut self.shell.stack.context;
        if *input.system == context.system && input.size == self.size {
            return;
        }
        let dp = input.size / input.system.density;
        let zoom = f32::min(
            dp.min_element() / NATURAL_SHORT_SIDE,
            dp.max_element() / NATURAL_LONG_SIDE,
        );
        let scale = input.system.density * zoom.max(1.0);
        let window = input.size / scale;
        let [left, top, right, bottom] = input.system.insets.map(|inset| inset / scale);
        self.size = input.size;
        self.output.scale = scale;
        context.system = input.system.clone();
        context.safe_area = Rect::new(left, top, window.x - left - right, window.y - top - bottom);
        context.is_stale = true;
        context.apply_settings();
        self.shell.stack.note_window_change();
    }

    fn handle(&mut self, event: &Event) {
        if let Event::Pad(pad) = *event {
            let Context {
                time, is_hidden, ..
            } = *self.context();
            let presses = self.gamepad.follow(pad, time);
            // A desktop hears the gamepad even while another program is being played with it.
            return match is_hidden {
                true => self.gamepad.stop_repeating(),
                false => presses.iter().for_each(|press| self.handle(press)),
            };
        }
        if self.context().is_stale {
            self.draw(Pass::Layout);
        }
        let context = self.context();
        if !matches!(event, Event::StorageChanged | Event::Redraw) {
            context.last_input = context.time;
        }
        if proves_app_is_shown(event) {
            context.is_hidden = false;
        }
        let shell = &mut self.shell;
        let controls = &self.output.controls;
        let scale = self.output.scale;
        match event {
            Event::Touch(touch) => {
                if touch.phase == Phase::Down {
                    self.keyboard.drop_focus();
                }
                self.pointer.touch(
                    Touch {
                        at: touch.at / scale,
                        ..*touch
                    },
                    shell,
                    controls,
                );
            }
            Event::Wheel(at, notches) => shell.wheel(*at / scale, *notches),
            Event::Key(key) => self.keyboard.press(*key, shell, controls),
            Event::KeyRepeat(key) => self.keyboard.repeat(*key, shell, controls),
            Event::Activate(id) => shell.activate(*id, controls),
            Event::Focus(id) => self.keyboard.focus_on(*id, shell, controls),
            Event::Open(text) if is_backup(text) => {
                shell.begin(errand::Errand::Import(text.clone().into()))
            }
            Event::Open(text) => shell.open(text),
            Event::LinkMayBeForApp => shell.stack.context.offer_app(),
            Event::File(bytes) => match decode(bytes) {
                text if !is_backup(&text) && workshop::is_level_file(&text) => shell.open(&text),
                _ => shell.begin(errand::Errand::Import(bytes.clone())),
            },
            Event::Tell(report) => {
                let context = &mut shell.stack.context;
                let text = words::report(&context.strings, report);
                context.toasts.reply(text);
            }
            Event::Redraw => {
                shell.stack.context.apply_settings();
                shell.stack.context.is_stale = true;
            }
            Event::Shown | Event::StorageChanged => shell.stack.refresh(),
            Event::Hidden => {
                self.gamepad.stop_repeating();
                shell.stack.hide();
            }
            Event::LeftFullScreen => shell.stack.context.set_full_screen(false),
            Event::Pad(_) => {}
        }
        household::follow(&mut self.shell.stack);
        self.shell.stack.leave_deleted_game();
        self.pointer.let_go_if_page_turned(&self.shell);
    }

    /// Lets the screens look for the answers that they wait for, and the page scroll. It does nothing
    /// while the app is hidden. Returns whether more frames are needed.
    fn work(&mut self, elapsed: f64) -> bool {
        if self.context().is_hidden {
            return false;
        }
        let is_thinking = self.shell.work(self.pointer.held_button());
        self.pointer.let_go_if_page_turned(&self.shell);
        let is_scrolling = self.pointer.glide(elapsed as f32, &mut self.shell);
        is_thinking || is_scrolling
    }

    fn bring_news(&mut self) {
        let context = self.context();
        for notice in context.store.take_notices() {
            let text = words::notice(&context.strings, &notice);
            match notice {
                Notice::Full | Notice::Loss => {
                    context.toasts.tell_with_way_to(text, Destination::Trouble)
                }
                _ => context.toasts.tell(text),
            }
        }
        if context.is_hidden {
            return;
        }
        if let Some(text) = context.toasts.advance(context.time, context.clock) {
            context.announce(&text);
        }
    }

    /// Returns the time until which the display may be kept on, in seconds on the steady clock. It
    /// is `None` if that time has passed, the setting is off, or the app is hidden.
    fn awake_until(&self) -> Option<f64> {
        let context = &self.shell.stack.context;
        let end = context.last_input + AWAKE_SECONDS;
        (context.settings.keeps_screen_on && !context.is_hidden && context.time < end)
            .then_some(end)
    }

    fn music(&self) -> Option<Music> {
        let stack = &self.shell.stack;
        let context = &stack.context;
        let volume = context.settings.music_volume?;
        (!context.is_hidden).then(|| Music {
            world: stack.world(),
            volume,
            last_input: context.last_input as u64,
        })
    }

    /// Lays out the whole window, and puts its shapes and controls in `self.output`. Returns what
    /// it found out about when the next frame is needed.
    fn draw(&mut self, pass: Pass) -> Motion {
        let stack = &self.shell.stack;
        let context = &stack.context;
        let settings = context.settings;
        let strings = context.strings.clone();
        let palette = Palette::of(stack.world(), settings.style.scheme.light());
        let theme = Theme::of_world(settings.style.scheme, palette);
        let size = self.size / self.output.scale;
        let window = Rect::new(0.0, 0.0, size.x, size.y);

        let mut canvas = Canvas::new(&strings, settings.style, theme, context.clock, window);
        canvas.pass = pass;
        // Most frames are much like the last one, so its list of shapes is reused to save
        // allocating.
        canvas.shapes = std::mem::take(&mut self.output.shapes);
        canvas.shapes.clear();
        canvas.controls.reserve(self.output.controls.len());
        if !context.is_stale {
            canvas.earlier_controls = std::mem::take(&mut self.output.controls);
        }
        canvas.set_mirrored(strings.is_right_to_left);
        let area = canvas.in_window(context.safe_area);
        let mut surface = Surface::new(canvas, area, self.pointer.held_button());
        surface.pixel = 1.0 / self.output.scale;
        self.shell.draw(&mut surface);
        surface.set_mirrored(false);
        self.keyboard.follow(&surface.controls, &mut self.shell);
        self.keyboard
            .draw_focus(&mut surface, self.shell.is_steered());

        let Surface {
            canvas,
            board,
            has_scenery,
            wake_at,
            is_watched,
            ..
        } = surface;
        self.shell.stack.context.is_stale = false;
        let stack = &self.shell.stack;
        self.output = Output {
            background: if has_scenery {
                palette.sky
            } else {
                theme.background
            },
            shapes: canvas.shapes,
            controls: canvas.controls,
            cramped: canvas.cramped,
            world: stack.world(),
            focus: self.keyboard.focus(),
            language: LANGUAGES[settings.language].tag,
            board,
            board_name: strings.get("app.board"),
            game: stack.session().map(|session| session.ruleset().name),
            depth: stack.depth(),
            is_audible: !stack.context.is_hidden
                && (settings.volume > 0.0 || settings.music_volume.is_some()),
            scale: self.output.scale,
            is_full_screen: settings.is_full_screen,
            orientation: settings.orientation,
            ..Output::default()
        };
        let context = &stack.context;
        let to_time = |clock: f64| context.time + (clock - context.clock) / settings.pace;
        Motion {
            is_moving: canvas.is_moving,
            resumes: canvas.alarm.map(to_time),
            wake_at,
            is_watched,
        }
    }
}

/// Tells when the next frame is needed, going by what the drawn frame shows: whether anything
/// moves, and when something will.
struct Motion {
    is_moving: bool,
    /// When an animation that is waiting will begin, in seconds on the steady clock. It is `None`
    /// if none is waiting.
    resumes: Option<f64>,
    wake_at: Option<f64>,
    is_watched: bool,
}

/// Whether this event shows that the player can see the app. A desktop window that has lost the
/// focus counts as hidden until such an event arrives.
fn proves_app_is_shown(event: &Event) -> bool {
    match event {
        Event::Shown | Event::Key(_) | Event::Activate(_) | Event::File(_) | Event::Wheel(..) => {
            true
        }
        Event::Touch(touch) => touch.phase == Phase::Down,
        _ => false,
    }
}
