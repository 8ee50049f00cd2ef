// Pointers, keys, pastes and drops.
import { unlockSound } from "./feedback.js";
import { send } from "./queue.js";
import { importChosen } from "./sharing.js";

const KEYS = { ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", Escape: "Back", Backspace: "Erase" };
const PHASES = { pointerdown: "Down", pointermove: "Move", pointerup: "Up", pointercancel: "Cancel" };
// A click this soon after a pointer was that pointer's. Any other comes from a key or a screen reader.
const ECHO_MILLISECONDS = 500;

function place(event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: ((event.clientX - left) * canvas.width) / width, y: ((event.clientY - top) * canvas.height) / height };
}

// The letter or digit that a US keyboard has in a key's place.
function placeOf({ code = "" }) {
  const [, area, name] = /^(Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  return { place: name?.toLowerCase(), is_keypad: area === "Numpad" };
}

// Nothing for the keys that are the browser's: Tab, Enter on a real button, and every command but undo and redo.
function meaningOf(event) {
  const typed = event.key?.length === 1 ? event.key : undefined;
  const { place } = placeOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const letter = /^[ -~]$/.test(typed) ? typed.toLowerCase() : place;
    return letter === "z" || letter === "y" ? { typed: letter } : undefined;
  }
  if (event.key === "Enter" || event.key === " ") {
    return event.target.tagName === "BUTTON" && !event.repeat ? undefined : { named: event.key === " " ? "Space" : "Enter" };
  }
  if (event.key in KEYS) return { named: KEYS[event.key] };
  return typed || place ? { typed } : undefined;
}

let board;

export function keepSwipesFrom(area) {
  board = area;
}

function isOnBoard(touch) {
  const { x, y } = place(touch);
  return x >= board.x && x < board.x + board.width && y >= board.y && y < board.y + board.height;
}

export function listen(game) {
  let lastPointer = -Infinity;
  for (const [type, phase] of Object.entries(PHASES)) {
    game.addEventListener(type, (event) => {
      if (event.button > 0) return;
      if (phase === "Down") game.setPointerCapture(event.pointerId);
      if (phase !== "Move") lastPointer = event.timeStamp;
      if (phase === "Up") unlockSound();
      const finger = event.pointerType === "touch" ? event.pointerId >>> 0 : undefined;
      send("Pointer", { phase, finger, ...place(event) });
    });
  }
  // Safari takes a swipe from the screen's edge for Back, unless its touch is claimed as it lands.
  game.addEventListener("touchstart", (event) => isOnBoard(event.changedTouches[0]) && event.preventDefault(), { passive: false });
  // This keeps a press from moving the keyboard's focus.
  game.addEventListener("mousedown", (event) => event.preventDefault());
  game.addEventListener("contextmenu", (event) => event.preventDefault());
  game.addEventListener("click", ({ target, detail, timeStamp }) => {
    const isEcho = detail > 0 && timeStamp - lastPointer < ECHO_MILLISECONDS;
    if (target.dataset.id && !isEcho) send("Activate", { id: Number(target.dataset.id) });
  });
  game.addEventListener("focusin", ({ target }) => target.dataset.id && send("Focus", { id: Number(target.dataset.id) }));
  game.addEventListener("wheel", (event) => {
    // With Ctrl the wheel zooms the browser. A pinch on a touchpad arrives in the same way.
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    send("Wheel", { ...place(event), notches: event.deltaY / (event.deltaMode ? 3 : 100) });
  }, { passive: false });
  addEventListener("keydown", (event) => {
    const meaning = meaningOf(event);
    if (!meaning) return;
    event.preventDefault();
    const flags = { is_command: event.ctrlKey || event.metaKey, is_shifted: event.shiftKey, is_repeat: event.repeat };
    send("Key", { press: { ...meaning, ...placeOf(event), ...flags } });
  });
  addEventListener("paste", (event) => send("Open", { text: event.clipboardData.getData("text") }));
  window.ondrop = (event) => {
    event.preventDefault();
    importChosen(event.dataTransfer.files[0]);
  };
}
