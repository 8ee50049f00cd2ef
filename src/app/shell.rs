//! The shell passes input to the screen in front, and carries out the navigation that the screen
//! asks for. The pointer and the keyboard have already decided what the input is for.

use super::errand::Errand;
use super::household;
use super::io::WHEEL_STEP;
use super::launcher::Launcher;
use super::overlays::{self, ToastBar};
use super::stack::Stack;
use crate::host::Effect;
use crate::screens::toolkit::{AnyScreen, Board, Context, Manner, Navigation, Surface};
use crate::screens::{Daily, Workshop};
use crate::session::workshop;
use crate::store::Store;
use crate::ui::{Control, Key, Phase, Role, Sound, Touch, Vec2};

pub(super) struct Shell {
    pub stack: Stack,
    launcher: Launcher,
    toast_bar: Box<dyn AnyScreen>,
    /// A slow errand, and the share of the player's past that has been read for it.
    errand: Option<(Errand, f32)>,
}

pub(super) fn find(controls: &[Control], id: u32) -> Option<&Control> {
    controls.iter().find(|control| control.id == id)
}

impl Shell {
    pub(super) fn new(context: Context, entropy: u64) -> Self {
        Self {
            stack: Stack::new(context),
            launcher: Launcher::new(entropy),
            toast_bar: ToastBar.into(),
            errand: None,
        }
    }

    /// Returns how many things lie over Home: screens, a sheet, and a wait.
    pub(super) fn height(&self) -> usize {
        self.stack.height() + usize::from(self.is_waiting())
    }

    fn is_waiting(&self) -> bool {
        self.launcher.is_dealing() || self.errand.is_some()
    }

    pub(super) fn draw(&mut self, surface: &mut Surface) {
        self.stack.draw(surface);
        if let Some(since) = self.launcher.dealing_since() {
            overlays::draw_dealing(surface, self.stack.context.time - since);
        }
        if let Some((_, share)) = self.errand {
            overlays::draw_errand(surface, share);
        }
        self.toast_bar.draw(surface, &mut self.stack.context);
    }

    /// Carries on with a deal or an errand, or else lets the screen in front work. It also goes
    /// Home if the open game has been deleted. Returns whether more frames are needed.
    pub(super) fn work(&mut self, held_button: Option<u32>) -> bool {
        match self.errand.take() {
            // By now at least one frame has asked the player to wait.
            Some((errand, 1.0)) => errand.run(&mut self.stack),
            Some((errand, _)) => self.errand = Some((errand, self.stack.context.store.read_on())),
            None => {}
        }
        self.launcher.look_for_deal(&mut self.stack);
        let (top, context) = self.stack.top_mut();
        if let Some(navigation) = (!self.launcher.is_dealing())
            .then(|| top.lead_on(context))
            .flatten()
        {
            self.navigate(navigation);
        }
        let (top, context) = self.stack.top_mut();
        // The screen in front does no work during a deal, since the new game is about to replace
        // it.
        let is_busy = self.launcher.is_dealing() || top.work(held_button, context);
        self.stack.leave_deleted_game();
        is_busy || self.errand.is_some()
    }

    pub(super) fn begin(&mut self, errand: Errand) {
        if let Some((earlier, _)) = self.errand.take() {
            earlier.run(&mut self.stack);
        }
        match errand.is_slow(&self.stack.context.store) {
            true => self.errand = Some((errand, 0.0)),
            false => errand.run(&mut self.stack),
        }
    }

    pub(super) fn navigate(&mut self, navigation: Navigation) {
        self.stack.context.is_stale = true;
        match navigation {
            Navigation::Stay => {}
            Navigation::Back => self.go_back(),
            Navigation::Home => self.stack.go_home(),
            Navigation::Tab(tab) => {
                self.stack.go_home();
                if let Some(screen) = crate::screens::of_tab(tab, &mut self.stack.context) {
                    self.stack.push(screen);
                }
            }
            Navigation::Day(day) => {
                self.stack.go_home();
                let screen = Daily::on(day, &mut self.stack.context);
                self.stack.push(screen.into());
            }
            Navigation::OpenFromHome(screen) => {
                self.stack.go_home();
                self.stack.push(screen);
            }
            Navigation::Open(screen) => self.stack.push(screen),
            Navigation::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Navigation::Start(start) => self.launcher.start(start, &mut self.stack),
            Navigation::Household(change) => household::change(&mut self.stack, change),
            Navigation::History => self.begin(Errand::OpenHistory),
            Navigation::Export => self.begin(Errand::Export(Store::export)),
            Navigation::ExportWithAside => self.begin(Errand::Export(Store::export_with_aside)),
        }
    }

    fn go_back(&mut self) {
        if self.stack.context.sheet.take().is_some() {
            return;
        }
        self.stack.context.sound(Sound::Tap);
        if self.errand.take().is_some() || self.launcher.cancel() {
            return;
        }
        if self.stack.is_at_home() {
            self.stack.context.effects.push(Effect::Leave);
        } else if let Some((play, context)) = self.stack.play() {
            let navigation = play.leave(context);
            self.navigate(navigation);
        } else {
            self.stack.pop();
        }
    }

    /// Closes any open menu or question, and opens the game that `text` names or whose shared code
    /// it contains, or the levels that it holds. Any other text is refused with a message.
    pub(super) fn open(&mut self, text: &str) {
        self.stack.context.sheet = None;
        self.stack.context.is_stale = true;
        if workshop::is_level_file(text) {
            let navigation = Workshop::import(text, &mut self.stack.context);
            return self.navigate(navigation);
        }
        self.launcher.open(text, &mut self.stack);
    }

    /// Returns how the button `id` behaves when it is pressed, such as whether it repeats. It is
    /// `None` if the control belongs to neither the toast bar nor the screen in front, as with a
    /// cell of the board.
    pub(super) fn manner(&self, id: u32) -> Option<Manner> {
        self.toast_bar
            .manner(id)
            .or_else(|| self.stack.top().manner(id))
    }

    /// Whether this button repeats its action while it or its key is held, and is still enabled.
    pub(super) fn can_repeat(&self, id: u32, controls: &[Control]) -> bool {
        let repeats = self.manner(id).is_some_and(|manner| manner.repeats);
        repeats && find(controls, id).is_some_and(|control| control.enabled)
    }

    /// Presses the control `id` and carries out its action, unless it is missing or cannot take the
    /// focus. Most presses also stop the coach's autoplay. A control on the board is pressed by a
    /// tap in its middle.
    pub(super) fn activate(&mut self, id: u32, controls: &[Control]) {
        let Some(control) = find(controls, id).filter(|control| control.takes_focus()) else {
            return;
        };
        let manner = self.manner(id);
        if !manner.is_some_and(|manner| manner.spares_autoplay) {
            self.stop_autoplay();
        }
        if manner.is_none() {
            for phase in [Phase::Down, Phase::Up, Phase::Move] {
                self.touch_board(Touch {
                    id: Touch::FOCUS,
                    phase,
                    at: control.rect.centre(),
                });
            }
            return;
        }
        let navigation = if self.toast_bar.manner(id).is_some() {
            self.toast_bar.press(id, &mut self.stack.context)
        } else {
            let (top, context) = self.stack.top_mut();
            top.press(id, context)
        };
        self.navigate(navigation);
    }

    /// Does what a key stands for on the screen in front. Returns false, and does nothing, if the
    /// key is no shortcut there or the player is waiting.
    pub(super) fn press_shortcut(&mut self, key: Key, focus: Option<Role>) -> bool {
        if self.is_waiting() {
            return false;
        }
        let (top, context) = self.stack.top_mut();
        let Some(navigation) = top.press_key(key, focus, context) else {
            return false;
        };
        self.navigate(navigation);
        true
    }

    /// Returns the board of the screen in front, so that it can be given input. It is `None` if
    /// that screen has no board, or if a menu, a question or a wait covers it.
    pub(super) fn board(&mut self) -> Option<(&mut dyn Board, &mut Context)> {
        if self.stack.context.sheet.is_some() || self.is_waiting() {
            return None;
        }
        let (top, context) = self.stack.top_mut();
        Some((top.board()?, context))
    }

    /// Returns the ids of the touches that are held on the front screen's board, even while
    /// something covers it. It is `None` if that screen has no board.
    pub(super) fn fingers(&mut self) -> Option<&mut Vec<u64>> {
        Some(self.stack.top_mut().0.board()?.fingers())
    }

    pub(super) fn touch_board(&mut self, touch: Touch) {
        let is_open = self.board().is_some() || touch.phase == Phase::Cancel;
        let (top, context) = self.stack.top_mut();
        if let Some(board) = top.board().filter(|_| is_open) {
            board.touch(touch, context);
        }
    }

    /// Whether the board takes input, and a direction alone makes a move on it, as in 2048.
    pub(super) fn is_steered(&mut self) -> bool {
        self.board()
            .is_some_and(|(board, _)| board.live().is_some_and(|it| it.about.is_steered))
    }

    pub(super) fn is_autoplaying(&self) -> bool {
        self.stack
            .session()
            .is_some_and(|session| session.autoplay().is_some())
    }

    /// Stops the coach from playing by itself, if the play screen is in front. Returns whether the
    /// coach was playing there.
    pub(super) fn stop_autoplay(&mut self) -> bool {
        self.stack
            .play()
            .is_some_and(|(play, _)| play.stop_autoplay())
    }

    pub(super) fn wheel(&mut self, at: Vec2, notches: f32) {
        match self.board() {
            Some((board, _)) => board
                .live()
                .into_iter()
                .for_each(|it| it.view.wheel(at, notches)),
            None => self.stack.scroll_by(WHEEL_STEP * notches),
        }
    }
}
