//! Gives the desktop's screen reader the same controls that the web page and Android get, through AccessKit.

use super::mailbox::Postman;
use crate::app::{Event, Output};
use crate::platform::protocol::{self, ControlTree, NodeRole};
use crate::platform::translate;
use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, Live, Node, NodeId, Rect, Role,
    TreeId, TreeInfo, TreeUpdate,
};

#[cfg(target_os = "macos")]
use accesskit_macos::SubclassingAdapter as Adapter;
#[cfg(target_os = "linux")]
use accesskit_unix::Adapter;
#[cfg(windows)]
use accesskit_windows::SubclassingAdapter as Adapter;

// A control's id has 32 bits, so these are never taken.
const WINDOW: NodeId = NodeId(1 << 32);
const NEWS: NodeId = NodeId(2 << 32);
const BOARD: NodeId = NodeId(3 << 32);
const FIRST_ROW: u64 = 4 << 32;

pub(super) struct ScreenReader {
    adapter: Adapter,
    /// What was last announced.
    news: String,
}

/// Passes on what the screen reader asks for, which may come on any thread.
struct Requests(Postman);

impl ActivationHandler for Requests {
    /// The controls are sent after the frame that this brings about.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.0.send(Event::Redraw);
        None
    }
}

impl ActionHandler for Requests {
    fn do_action(&mut self, request: ActionRequest) {
        match (request.action, u32::try_from(request.target_node.0)) {
            (Action::Click, Ok(id)) => self.0.send(Event::Activate(id)),
            (Action::Focus | Action::ScrollIntoView, Ok(id)) => self.0.send(Event::Focus(id)),
            _ => {}
        }
    }
}

#[cfg(target_os = "linux")]
impl accesskit::DeactivationHandler for Requests {
    fn deactivate_accessibility(&mut self) {}
}

impl ScreenReader {
    /// Call this on the thread that draws. Except on Linux, the window must be open.
    pub(super) fn new(postman: &Postman) -> Self {
        let requests = || Requests(postman.clone());
        #[cfg(target_os = "linux")]
        let adapter = Adapter::new(requests(), requests(), requests());
        #[cfg(windows)]
        let adapter = super::windows::while_hidden(|window| {
            Adapter::new(accesskit_windows::HWND(window), requests(), requests())
        });
        #[cfg(target_os = "macos")]
        // SAFETY: the pointer is that of miniquad's view, which lives as long as the window.
        let adapter = unsafe {
            Adapter::new(
                miniquad::window::apple_view().cast(),
                requests(),
                requests(),
            )
        };
        let mut reader = Self {
            adapter,
            news: String::new(),
        };
        reader.note_focus(true);
        reader
    }

    /// Tells whether the window has the keyboard's focus. On Windows the adapter sees that for itself.
    pub(super) fn note_focus(&mut self, _has_focus: bool) {
        #[cfg(target_os = "linux")]
        self.adapter.update_window_focus_state(_has_focus);
        #[cfg(target_os = "macos")]
        if let Some(events) = self.adapter.update_view_focus_state(_has_focus) {
            events.raise();
        }
    }

    /// It does no work unless a screen reader is listening.
    pub(super) fn tell(&mut self, output: &Output) {
        let news = output.announcement.trim();
        if !news.is_empty() {
            // Only a change is spoken, so the same news twice over must differ by a space.
            self.news = if self.news == news {
                format!("{news} ")
            } else {
                news.into()
            };
        }
        if output.is_worth_describing {
            let update =
                || tree_update(translate::control_tree(output), output.language, &self.news);
            #[cfg(target_os = "linux")]
            self.adapter.update_if_active(update);
            #[cfg(not(target_os = "linux"))]
            if let Some(events) = self.adapter.update_if_active(update) {
                events.raise();
            }
        }
    }
}

fn tree_update(tree: ControlTree, language: &str, news: &str) -> TreeUpdate {
    let id_of = |control: &protocol::Node| NodeId(control.id.into());
    let [mut window, mut board, mut status] =
        [Role::Window, Role::Grid, Role::Label].map(Node::new);
    let mut rows: Vec<(NodeId, Node)> = Vec::new();
    for control in &tree.nodes {
        let Some(row) = control.row.map(|row| NodeId(FIRST_ROW + row as u64)) else {
            window.push_child(id_of(control));
            continue;
        };
        if rows.is_empty() {
            window.push_child(BOARD);
        }
        let place = rows.iter().position(|it| it.0 == row).unwrap_or_else(|| {
            board.push_child(row);
            rows.push((row, Node::new(Role::Row)));
            rows.len() - 1
        });
        rows[place].1.push_child(id_of(control));
    }
    board.set_label(tree.board_name);
    status.set_live(Live::Polite);
    status.set_value(news);
    window.push_child(NEWS);
    window.set_label("Quadrille");
    window.set_language(language);
    let mut nodes = vec![(WINDOW, window), (NEWS, status)];
    nodes.extend((!rows.is_empty()).then_some((BOARD, board)));
    nodes.extend(rows);
    nodes.extend(
        tree.nodes
            .iter()
            .map(|control| (id_of(control), node(control))),
    );
    let focused = tree
        .nodes
        .iter()
        .find(|control| Some(control.id) == tree.focus);
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus: focused.map_or(WINDOW, id_of),
    }
}

fn node(control: &protocol::Node) -> Node {
    let mut node = Node::new(match control.role {
        NodeRole::Button => Role::Button,
        NodeRole::Slider => Role::Slider,
        NodeRole::Cell => Role::GridCell,
        NodeRole::Heading => Role::Heading,
        NodeRole::Text => Role::Label,
    });
    match control.role {
        NodeRole::Text => node.set_value(&*control.label),
        _ => node.set_label(&*control.label),
    }
    let area = &control.area;
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
    node.set_bounds(Rect::new(x, y, x + width, y + height));
    node.add_action(Action::ScrollIntoView);
    if !control.is_enabled {
        node.set_disabled();
    } else if !matches!(control.role, NodeRole::Heading | NodeRole::Text) {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
    match (control.is_selected, &control.role) {
        (Some(is_selected), NodeRole::Cell) => node.set_selected(is_selected),
        (Some(is_on), _) => node.set_toggled(is_on.into()),
        (None, _) => {}
    }
    node
}
