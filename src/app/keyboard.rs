//! Handles keys, and keeps track of the focus that they move.

use super::shell::{find, Shell};
use crate::host::Effect;
use crate::screens::toolkit::{Navigation, MARGIN};
use crate::screens::Shortcuts;
use crate::ui::{vec2, Canvas, Color, Control, Key, Layer, Phase, Rect, Role, Sound, Touch, Vec2};

/// How far an arrow key scrolls the page when no control lies in its direction, in layout units.
const ARROW_SCROLL: f32 = 80.0;
/// When an arrow key looks for the nearest control, distance to the side counts this many times as
/// much as distance straight ahead.
const SIDEWAYS_COST: f32 = 3.0;
/// On a page that scrolls, a control within this distance to the side is nearly straight ahead. So
/// the arrows follow a winding path, and skip none of its levels.
const LANE: f32 = 100.0;
/// The cost of going from a page that scrolls to a bar that lies over it. It is so high that the
/// arrows first go to the page's end, though a bar is nearer than what it hides.
const LEAVING_COST: f32 = 1e5;
/// An arrow key moves the focus to a control only if its centre is further on, in the key's
/// direction, by more than this share of the focused control's size.
const AHEAD: f32 = 0.45;
/// The colour of the focus on a cell. Yellow marks a picked tile, blue a hint and pink a cage.
const CURSOR: Color = Color::hex(0x4dff7c);
const STRAY_ARROW_SECONDS: f64 = 1.5;

#[derive(Default)]
pub(super) struct Keyboard {
    focus: Option<u32>,
    /// Whether the arrows move the focus, in a game where they otherwise make moves. Enter on the board
    /// turns this on and off, so that a remote can reach the buttons. Back also turns it off.
    is_choosing: bool,
    /// Whether the player moves about by keys. Something then always has the focus.
    is_in_use: bool,
    /// Where the focus was on each screen or sheet under the one in front, so that Back returns it.
    covered: Vec<Option<u32>>,
    /// Whether a piece was picked up with Enter. The focus returns to the tray once it is placed.
    is_carrying: bool,
    /// When an arrow last made a move, in seconds on the steady clock.
    slid_at: Option<f64>,
    /// The id of the game that was open in the last frame.
    game: Option<u64>,
}

fn stops(controls: &[Control]) -> impl Iterator<Item = &Control> {
    controls
        .iter()
        .filter(|control| control.takes_focus() && !control.is_passed_by)
}

fn is_cell(control: &Control) -> bool {
    matches!(control.role, Role::Cell(..))
}

fn cells_bounds(controls: &[Control]) -> Option<Rect> {
    let cells = controls.iter().filter(|control| is_cell(control));
    cells.map(|cell| cell.rect).reduce(Rect::union)
}

/// Returns the control that should get the focus when none has it: a piece to pick up, or else the
/// main button, or else the board's first cell that is not bare. It is `None` if there is none of these.
fn likeliest(controls: &[Control]) -> Option<&Control> {
    let piece = stops(controls).find(|it| it.role == Role::Piece && !holds_piece(controls));
    let first_cell = stops(controls)
        .filter(|it| is_cell(it))
        .min_by_key(|it| it.is_bare);
    piece.or(primary(controls)).or(first_cell)
}

fn holds_piece(controls: &[Control]) -> bool {
    stops(controls).any(|it| it.role == Role::Piece && it.selected == Some(true))
}

fn primary(controls: &[Control]) -> Option<&Control> {
    stops(controls).find(|control| control.is_primary)
}

/// Returns what a key means on the screen in front. WASD and the keypad become arrows where a
/// direction makes a move, as in 2048, and elsewhere the characters that they type.
fn interpret(key: Key, shell: &mut Shell) -> Key {
    let is_typing = shell.stack.top().button_for(Key::Space, None).is_some();
    match key {
        Key::Shortcut(letter) if !is_typing => Key::Char(letter),
        Key::Compass(x, y, _) if shell.is_steered() => Key::Arrow(x, y),
        Key::Compass(_, _, character) => Key::Char(character),
        Key::Space if !is_typing => Key::Enter,
        key => key,
    }
}

impl Keyboard {
    pub(super) fn focus(&self) -> Option<u32> {
        self.focus
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    pub(super) fn drop_focus(&mut self) {
        *self = Self {
            game: self.game,
            ..Self::default()
        };
    }

    /// Has the focus shown from now on, without waiting for an arrow.
    pub(super) fn take_up(&mut self) {
        self.is_in_use = true;
    }

    /// The ring shows round the board until the next slide.
    fn give_arrows_to_board(&mut self, controls: &[Control]) {
        let cell = stops(controls).find(|it| is_cell(it));
        (self.focus, self.is_choosing) = (cell.map(|it| it.id), false);
    }

    fn focused<'c>(&self, controls: &'c [Control]) -> Option<&'c Control> {
        find(controls, self.focus?)
    }

    pub(super) fn repeat(&mut self, key: Key, shell: &mut Shell, controls: &[Control]) {
        let button = match interpret(key, shell) {
            Key::Arrow(..) | Key::Tab | Key::BackTab | Key::Char('+' | '=' | '-') => {
                return self.press(key, shell, controls);
            }
            letter @ (Key::Char(_) | Key::Erase) => shell.stack.top().button_for(letter, None),
            Key::Enter => self.focus,
            _ => None,
        };
        if let Some(id) = button.filter(|&id| shell.can_repeat(id, controls)) {
            shell.activate(id, controls);
        }
    }

    pub(super) fn press(&mut self, key: Key, shell: &mut Shell, controls: &[Control]) {
        let key = interpret(key, shell);
        self.is_in_use |= matches!(key, Key::Arrow(..) | Key::Tab | Key::BackTab | Key::Enter);
        let works_buttons = matches!(key, Key::Tab | Key::BackTab | Key::Enter);
        if !works_buttons && shell.board().is_some() && shell.stop_autoplay() {
            return;
        }
        let (is_steered, is_arrow) = (shell.is_steered(), matches!(key, Key::Arrow(..)));
        if let Some((board, context)) = shell.board().filter(|_| !(is_arrow && self.is_choosing)) {
            if board.key(key, context) {
                context.is_stale = true;
                if is_steered && is_arrow {
                    (self.focus, self.is_choosing) = (None, false);
                    self.slid_at = Some(context.time);
                    context.tell_of_remote();
                }
                return;
            }
        }
        // One arrow too many at the game's end must not lead away from its main button.
        let now = shell.stack.context.time;
        if is_arrow
            && self
                .slid_at
                .is_some_and(|at| now < at + STRAY_ARROW_SECONDS)
        {
            return;
        }
        // Any other key shows that the player has stopped sliding.
        self.slid_at = None;
        let is_on_board = self.focused(controls).is_none_or(is_cell);
        if shell.press_shortcut(key, self.focused(controls).map(|control| control.role)) {
            return;
        }
        match key {
            Key::Back if is_steered && self.is_choosing => self.give_arrows_to_board(controls),
            Key::Back => shell.navigate(Navigation::Back),
            Key::Enter if is_steered && is_on_board && primary(controls).is_none() => {
                self.switch_arrows(shell, controls)
            }
            Key::Enter => {
                if let Some(id) = self.focus.or(primary(controls).map(|it| it.id)) {
                    shell.activate(id, controls);
                    self.carry_to_board(shell, controls);
                }
            }
            Key::Tab => self.tab(1, shell, controls),
            Key::BackTab => self.tab(-1, shell, controls),
            Key::Arrow(x, y) => self.steer(vec2(x as f32, y as f32), shell, controls),
            Key::Char('?') => {
                shell.stack.context.sound(Sound::Tap);
                shell.navigate(Navigation::open(Shortcuts));
            }
            Key::Paste => shell.stack.context.effects.push(Effect::Paste),
            Key::FullScreen => {
                let context = &mut shell.stack.context;
                context.set_full_screen(!context.settings.is_full_screen);
            }
            Key::Char(_) | Key::Shortcut(_) | Key::Compass(..) | Key::Space | Key::Erase => {}
        }
    }

    /// If a piece has just been picked up, moves the focus to the free cell that is nearest to it.
    /// A piece that can be turned keeps the focus, so that OK turns it.
    fn carry_to_board(&mut self, shell: &mut Shell, controls: &[Control]) {
        let is_picked = |it: &&Control| it.role == Role::Piece && it.selected == Some(false);
        let Some(piece) = self.focused(controls).filter(is_picked) else {
            return;
        };
        self.is_carrying = true;
        if piece.turns {
            return;
        }
        let distance = |cell: &&Control| cell.rect.centre().distance(piece.rect.centre()) as u32;
        if let Some(cell) = stops(controls)
            .filter(|it| is_cell(it))
            .min_by_key(|cell| (cell.is_bare, distance(cell)))
        {
            self.focus_on(cell.id, shell, controls);
        }
    }

    /// Takes the arrows from the board to Undo or else the nearest button, or gives them back.
    fn switch_arrows(&mut self, shell: &mut Shell, controls: &[Control]) {
        let is_button = |control: &&Control| control.role == Role::Button;
        let after_board = stops(controls)
            .skip_while(|control| !is_cell(control))
            .find(is_button);
        let undo = shell.stack.top().button_for(Key::Char('u'), None);
        match stops(controls)
            .find(|it| Some(it.id) == undo && it.enabled)
            .or(after_board)
            .or(stops(controls).find(is_button))
            .filter(|_| !self.is_choosing)
        {
            Some(button) => {
                self.focus_on(button.id, shell, controls);
                self.is_choosing = true;
            }
            None => self.give_arrows_to_board(controls),
        }
        shell.stack.context.sound(Sound::Tap);
    }

    /// Moves the keyboard's focus to the control `id`, if there is one, and scrolls it into view.
    /// For a cell, the board is told that the focus hovers there.
    pub(super) fn focus_on(&mut self, id: u32, shell: &mut Shell, controls: &[Control]) {
        let Some(control) = find(controls, id) else {
            return;
        };
        let rect = control.rect;
        let is_cut_off = control.visible.h + 0.5 < rect.h;
        self.focus = Some(id);
        shell.stack.context.is_stale = true;
        if is_cell(control) {
            shell.touch_board(Touch {
                id: Touch::FOCUS,
                phase: Phase::Move,
                at: rect.centre(),
            });
        } else if is_cut_off && !shell.stack.has_sheet() {
            let window = shell.stack.scroll().window;
            let below = (rect.bottom() + MARGIN - window.bottom()).max(0.0);
            let above = (window.y + MARGIN - rect.y).max(0.0);
            shell.stack.scroll_by(below - above);
        }
    }

    /// Moves the focus to the next control, or to the previous one if `step` is -1, and wraps round
    /// at either end. The whole board counts as one control.
    fn tab(&mut self, step: i32, shell: &mut Shell, controls: &[Control]) {
        let mut stops = Vec::from_iter(stops(controls));
        stops.dedup_by(|a, b| is_cell(a) && is_cell(b));
        if stops.is_empty() {
            return;
        }
        let is_at = |stop: &&Control| {
            self.focused(controls)
                .is_some_and(|focused| stop.id == focused.id || is_cell(stop) && is_cell(focused))
        };
        let next = match stops.iter().position(is_at) {
            Some(place) => place as i32 + step,
            None if step < 0 => step,
            None => stops.iter().position(|it| it.is_primary).unwrap_or(0) as i32,
        };
        self.focus_on(
            stops[next.rem_euclid(stops.len() as i32) as usize].id,
            shell,
            controls,
        );
    }

    /// Moves the focus to the nearest control in the direction `way`, or scrolls if there is none.
    /// If nothing has the focus, it goes to the likeliest, or else the first control.
    fn steer(&mut self, way: Vec2, shell: &mut Shell, controls: &[Control]) {
        // Where the arrows make moves, the whole board is one stop.
        let board = shell.is_steered().then(|| cells_bounds(controls)).flatten();
        let place = |control: &Control| board.filter(|_| is_cell(control)).unwrap_or(control.rect);
        let mut stops = stops(controls).filter(|it| board.is_none() || it.role != Role::ViewButton);
        let has_sheet = shell.stack.has_sheet();
        let scroll = shell.stack.scroll();
        let page = Some(scroll.window).filter(|_| scroll.reach > 0.0 && !has_sheet);
        let scrolls = |control: &Control| {
            let (seen, is_cut_off) = (control.visible, control.visible.h + 0.5 < control.rect.h);
            page.is_some_and(|page| {
                is_cut_off || (page.y..page.bottom()).contains(&seen.centre().y)
            })
        };
        let next = match self.focused(controls) {
            None => likeliest(controls).or(stops.next()),
            Some(from) => {
                let offset = |control: &Control| place(control).centre() - place(from).centre();
                let cost = |control: &Control| {
                    let ahead = offset(control).dot(way);
                    let aside = offset(control).perp_dot(way).abs();
                    match way.y != 0.0 && scrolls(from) {
                        true if scrolls(control) => {
                            ahead + 0.1 * aside + SIDEWAYS_COST * (aside - LANE).max(0.0)
                        }
                        true => ahead + SIDEWAYS_COST * aside + LEAVING_COST,
                        false => ahead + SIDEWAYS_COST * aside,
                    }
                };
                let least_distance = AHEAD * place(from).size().dot(way.abs());
                stops
                    .filter(|control| offset(control).dot(way) > least_distance)
                    .filter(|control| scrolls(from) && way.y != 0.0 || !control.visible.is_empty())
                    .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            }
        };
        match next {
            Some(control) => self.focus_on(control.id, shell, controls),
            None => shell.stack.scroll_by(ARROW_SCROLL * way.y),
        }
    }

    /// Keeps the focus on one of this frame's controls. If its own has gone, it passes to the
    /// likeliest, or else to the first that is not Back.
    pub(super) fn follow(&mut self, controls: &[Control], shell: &mut Shell) {
        let (depth, is_steered) = (shell.height(), shell.is_steered());
        let back = shell.stack.context.strings.get("button.back");
        // A new board's cells have the ids of the last one's, but the focus should begin afresh.
        let game = shell.stack.session().map(|it| it.entry().id);
        let is_new_board = std::mem::replace(&mut self.game, game) != game;
        if depth < self.covered.len() {
            self.focus = self.covered[depth].or(self.focus);
        }
        // Of several screens that open at once, only the one that was seen had the focus.
        if depth > self.covered.len() {
            self.covered.push(self.focus);
        }
        self.covered.resize(depth, None);
        // The arrows need no focus to steer a board.
        let is_wanted = self.is_in_use && (!is_steered || primary(controls).is_some());
        if self.focus.is_none() && !is_wanted {
            return;
        }
        let has_placed = self.is_carrying && !holds_piece(controls);
        self.is_carrying &= !has_placed;
        let kept = self
            .focused(controls)
            .filter(|control| control.takes_focus() || control.is_button())
            .filter(|control| {
                !(self.is_in_use && control.is_passed_by
                    || has_placed && is_cell(control)
                    || is_new_board && (game.is_some() || is_cell(control)))
            });
        let focused = kept
            .or(likeliest(controls))
            .or(stops(controls).find(|it| it.label != back))
            .or(stops(controls).next());
        self.focus = focused.map(|control| control.id);
        self.is_choosing &= kept.is_some() || !is_steered;
    }

    pub(super) fn draw_focus(&self, canvas: &mut Canvas, is_steered: bool) {
        let focused = self.focused(&canvas.controls);
        let board = is_steered.then(|| cells_bounds(&canvas.controls)).flatten();
        let Some(rect) = focused
            .map(|control| {
                board
                    .filter(|_| is_cell(control))
                    .unwrap_or(control.visible)
            })
            .filter(|rect| !rect.is_empty())
        else {
            return;
        };
        let theme = canvas.theme;
        let radius = (0.28 * rect.w.min(rect.h)).min(18.0);
        canvas.layer = Layer::Focus;
        if board.is_none() && focused.is_some_and(is_cell) {
            // Among pale tiles a thin ring cannot be seen from a sofa.
            let width = (0.09 * rect.w).clamp(3.0, 7.0);
            canvas.ring(rect.inset(-width), radius + width, width + 3.0, Color::INK);
            return canvas.ring(rect.inset(1.5 - width), radius + width, width, CURSOR);
        }
        canvas.ring(rect.inset(-4.0), radius + 3.0, 6.0, theme.background);
        canvas.ring(rect.inset(-2.5), radius + 1.5, 3.0, theme.ink);
    }
}
