// The game's labelled hit areas as real controls, for screen readers and the keyboard.
const TAGS = { Button: "button", Slider: "button", Cell: "div", Heading: "h2", Text: "p" };

const container = document.getElementById("controls");
const news = document.getElementById("news");
let elements = new Map();
let nodes = new Map();
let cells = [];
let tabStop;
let lastFocus = null;
// What the game has told and the page does not show yet.
let behind;

function set(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

// Moves as little as it can, since an element that is moved loses the focus.
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, i) => parent.children[i] === child || parent.insertBefore(child, parent.children[i] ?? null));
}

function update(element, { id, role, area, is_enabled, is_selected, label }) {
  const [x, y, width, height] = [area.x, area.y, area.width, area.height].map((pixels) => pixels / devicePixelRatio);
  const place = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  if (element.place !== place) element.style.cssText = place;
  if (element.textContent !== label) element.textContent = label;
  element.place = place;
  set(element, "data-id", String(id));
  if (role === "Cell") set(element, "tabindex", "-1");
  set(element, "disabled", is_enabled ? undefined : "");
  set(element, role === "Cell" ? "aria-selected" : "aria-pressed", is_selected?.toString());
}

function rebuild() {
  const previous = elements;
  const children = new Map([[container, []]]);
  elements = new Map();
  cells = [];
  const obtain = (key, parent, tag, role) => {
    if (!elements.has(key)) {
      const element = previous.get(key) ?? document.createElement(tag);
      if (!previous.has(key)) set(element, "role", role);
      elements.set(key, element);
      children.set(element, []).get(parent).push(element);
    }
    return elements.get(key);
  };
  for (const { id, role, row } of nodes.values()) {
    if (role === "Cell") {
      const grid = obtain("grid", container, "div", "grid");
      cells.push(obtain(id, obtain(`row ${row}`, grid, "div", "row"), TAGS.Cell, "gridcell"));
    }
    obtain(id, container, TAGS[role]);
  }
  for (const [parent, list] of children) if (list.length > 0 || parent === container) arrange(parent, list);
}

function catchUp() {
  const { ids, hasNewOrder, focus, board_name } = behind;
  behind = undefined;
  container.removeAttribute("aria-busy");
  if (hasNewOrder) rebuild();
  for (const id of ids) if (nodes.has(id)) update(elements.get(id), nodes.get(id));
  if (cells.length > 0) set(elements.get("grid"), "aria-label", board_name);
  // The whole board is one stop for Tab.
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = cells.find((cell) => cell === elements.get(focus)) ?? cells[0];
  if (tabStop) tabStop.tabIndex = 0;
  if (focus !== lastFocus || document.activeElement === document.body) {
    if (focus === undefined) document.activeElement.blur();
    else elements.get(focus)?.focus({ preventScroll: true });
  }
  lastFocus = focus;
}

// Takes a TreeChange of src/platform/protocol.rs. The frame that sent it is shown first.
export function mirror({ order, nodes: changed, focus, board_name }) {
  if (!behind) setTimeout(catchUp);
  container.setAttribute("aria-busy", "true");
  behind = { ids: new Set(), ...behind, focus, board_name };
  for (const node of changed) {
    nodes.set(node.id, node);
    behind.ids.add(node.id);
  }
  if (order) nodes = new Map(order.map((id) => [id, nodes.get(id)]));
  behind.hasNewOrder ||= Boolean(order);
}

export function announce(text) {
  // The same words twice would be no change, and so not be read.
  news.textContent = news.textContent === text ? `${text}\u00a0` : text;
}
