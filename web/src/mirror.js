// The game's labelled hit areas as real controls, for screen readers and the keyboard.
const TAGS = { Button: "button", Slider: "button", Cell: "div", Heading: "h2", Text: "p" };

const container = document.getElementById("controls");
const news = document.getElementById("news");
let elements = new Map();
let lastFocus = null;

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
  set(element, "disabled", is_enabled ? undefined : "");
  set(element, role === "Cell" ? "aria-selected" : "aria-pressed", is_selected?.toString());
}

export function mirror({ focus, board_name, nodes }) {
  const previous = elements;
  const children = new Map([[container, []]]);
  elements = new Map();
  const obtain = (key, parent, tag, role) => {
    if (!elements.has(key)) {
      const element = previous.get(key) ?? document.createElement(tag);
      set(element, "role", role);
      elements.set(key, element);
      children.set(element, []).get(parent).push(element);
    }
    return elements.get(key);
  };
  const cells = [];
  for (const node of nodes) {
    const { id, role, row } = node;
    if (role === "Cell") {
      const grid = obtain("grid", container, "div", "grid");
      set(grid, "aria-label", board_name);
      cells.push(obtain(id, obtain(`row ${row}`, grid, "div", "row"), TAGS.Cell, "gridcell"));
    }
    update(obtain(id, container, TAGS[role]), node);
  }
  for (const [parent, list] of children) if (list.length > 0 || parent === container) arrange(parent, list);
  // The whole board is one stop for Tab.
  const stop = cells.find((cell) => cell === elements.get(focus)) ?? cells[0];
  for (const cell of cells) set(cell, "tabindex", cell === stop ? "0" : "-1");
  if (focus !== lastFocus || document.activeElement === document.body) {
    if (focus === undefined) document.activeElement.blur();
    else elements.get(focus)?.focus({ preventScroll: true });
  }
  lastFocus = focus;
}

export function announce(text) {
  // The same words twice would be no change, and so not be read.
  news.textContent = news.textContent === text ? `${text}\u00a0` : text;
}
