// The game's labelled hit areas as real controls, for screen readers and the keyboard.
const TAGS = { button: "button", slider: "button", cell: "div", heading: "h2", text: "p" };

const container = document.getElementById("controls");
const news = document.getElementById("news");
let elements = new Map();
let lastFocus;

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

function update(element, [id, role, , place, enabled, selected, label]) {
  const [x, y, width, height] = place.split(" ").map((pixels) => pixels / devicePixelRatio);
  if (element.place !== place) element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  if (element.textContent !== label) element.textContent = label;
  element.place = place;
  set(element, "data-id", id);
  set(element, "disabled", enabled === "true" ? undefined : "");
  set(element, role === "cell" ? "aria-selected" : "aria-pressed", selected === "-" ? undefined : selected);
}

export function mirror(text) {
  const [[focus, boardName], ...controls] = text.split("\n").filter(Boolean).map((line) => line.split("\t"));
  const [previous, children] = [elements, new Map([[container, []]])];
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
  for (const control of controls) {
    const [id, role, row] = control;
    if (role === "cell") {
      const grid = obtain("grid", container, "div", "grid");
      set(grid, "aria-label", boardName);
      cells.push(obtain(id, obtain(`row ${row}`, grid, "div", "row"), TAGS.cell, "gridcell"));
    }
    update(obtain(id, container, TAGS[role]), control);
  }
  for (const [parent, list] of children) if (list.length > 0 || parent === container) arrange(parent, list);
  // The whole board is one stop for Tab.
  const stop = cells.find((cell) => cell.dataset.id === focus) ?? cells[0];
  for (const cell of cells) set(cell, "tabindex", cell === stop ? "0" : "-1");
  if (focus !== lastFocus || document.activeElement === document.body) {
    if (focus === "-") document.activeElement.blur();
    else elements.get(focus)?.focus({ preventScroll: true });
  }
  lastFocus = focus;
}

export function announce(text) {
  // The same words twice would be no change, and so not be read.
  news.textContent = news.textContent === text ? `${text}\u00a0` : text;
}
