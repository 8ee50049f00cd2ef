// Starts the game and answers its calls. src/platform/protocol.rs has the commands and events.
import { awaitWanted, fetchTheRest, isFetching, takeBundle } from "./bundles.js";
import { playSound, vibrate } from "./feedback.js";
import { watchGamepads } from "./gamepads.js";
import { keepSwipesFrom, listen } from "./input.js";
import { announce, mirror } from "./mirror.js";
import { followGame, openInApp, watchAddress } from "./navigation.js";
import { dispatch, readCommand, reply } from "./protocol.js";
import { nextEvent, send, start, wake } from "./queue.js";
import { arrangeScreen, watchScreen } from "./screen.js";
import { exportFile, importFile, paste, share } from "./sharing.js";
import { openStorage, serveStorage, watchStorage } from "./storage.js";
import { describeSystem, keepScreenOn, watchSystem } from "./system.js";
import { nextThought, prepareThinking, renewMind, sendThought } from "./thinking.js";
import { word } from "./words.js";

// web/build fills this in, since a compressed response does not tell it.
const WASM_BYTES = Number("@WASM_BYTES@");

const element = (id) => document.getElementById(id);
let alarm;
let shown = {};
let hasStopped = false;
let onFrame;
const firstFrame = new Promise((resolve) => (onFrame = resolve));

function stop(message) {
  if (hasStopped) return;
  hasStopped = true;
  element("message").textContent = message;
  element("loading").hidden = true;
  element("notice").hidden = false;
  mirror({ order: [], nodes: [] });
}

function present({ frame }) {
  clearTimeout(alarm);
  if (frame.alarm !== undefined) alarm = setTimeout(wake, frame.alarm);
  // The browser does its work again for a value that is set, even if it is the same.
  if (frame.background !== shown.background) {
    document.querySelector("meta[name=theme-color]").content = frame.background;
    document.body.style.background = frame.background;
  }
  if (frame.language !== shown.language) {
    document.documentElement.lang = frame.language;
    document.querySelector("meta[name=description]").content = word("description", frame.language);
  }
  shown = frame;
  arrangeScreen(frame);
  keepScreenOn(frame.keeps_screen_on);
  followGame(frame);
  keepSwipesFrom(frame.board);
  onFrame();
}

// 53 random bits, which is all that a number holds.
function entropy() {
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return reply(Number(BigInt.asUintN(53, bits)));
}

// Each gets the fields of its Command and the attached bytes.
const commands = {
  NextEvent: nextEvent,
  Describe: () => reply(describeSystem()),
  Entropy: entropy,
  Bundle: takeBundle,
  IsFetching: isFetching,
  Present: present,
  Controls: ({ change }) => mirror(change),
  Announce: ({ text }) => announce(text),
  Haptic: ({ strength }) => vibrate(strength),
  Sound: playSound,
  Paste: paste,
  Share: share,
  Export: exportFile,
  Import: importFile,
  Storage: serveStorage,
  SendThought: sendThought,
  NextThought: nextThought,
  RenewMind: renewMind,
  OpenInApp: openInApp,
  Leave() {},
  Redrawn() {},
  Crash({ message, report }) {
    console.error(report);
    stop(message);
  },
};

function register({ env }) {
  const bytes = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);
  let answer;
  env.quadrille_time = () => performance.now() / 1000;
  env.quadrille_reply = (pointer) => bytes(pointer, answer.length).set(answer);
  env.quadrille_call = (command, commandLength, attached, attachedLength) => {
    const result = dispatch(commands, readCommand(bytes(command, commandLength)), bytes(attached, attachedLength));
    answer = result instanceof Uint8Array ? result : [];
    return answer.length;
  };
}

function fitCanvas() {
  const { width, height } = canvas.getBoundingClientRect();
  [canvas.width, canvas.height] = [width, height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  wasm_exports.resize(canvas.width, canvas.height);
  send("DeviceChanged");
  // Resizing blanks the canvas, and waiting for the next frame would show that.
  if (!hasStopped) wasm_exports.frame();
}

function withProgress(body) {
  let arrived = 0;
  const transform = (chunk, stream) => {
    arrived += chunk.length;
    element("loading").value = arrived / WASM_BYTES;
    stream.enqueue(chunk);
  };
  return body.pipeThrough(new TransformStream({ transform }));
}

// Before version 16, Safari does not know the page's permission for WebAssembly, and so refuses all of it.
function canCompile() {
  const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}

async function main() {
  if (!canCompile()) return stop(word("old-browser"));
  // The first request for a context sets its attributes, so this comes before miniquad's.
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false })) return stop(word("no-webgl"));
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  // Macroquad cannot make its GL objects again. Every move is saved, and the address names the game.
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  register(importObject);
  const storage = openStorage();
  const response = await fetch("quadrille.wasm");
  // Not every static host gives the type that streaming asks for.
  const typed = new Response(withProgress(response.body), { status: response.status, headers: { "Content-Type": "application/wasm" } });
  const { instance, module } = await WebAssembly.instantiateStreaming(typed, importObject);
  [window.wasm_memory, window.wasm_exports] = [instance.exports.memory, instance.exports];
  prepareThinking(module, () => stop(word("stopped")));
  await storage;
  watchStorage(firstFrame);
  watchAddress();
  wasm_exports.main();
  window.onresize = null;
  start(() => hasStopped || importObject.env.sapp_schedule_update());
  watchSystem(fitCanvas);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stop(word("stopped")));
  await firstFrame;
  await awaitWanted();
  element("notice").hidden = !hasStopped;
  listen(element("game"));
  watchGamepads();
  watchScreen();
  await fetchTheRest();
  // Without a worker the game still plays, only not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

main().catch((error) => {
  console.error(error);
  stop(word("stopped"));
});
