// Runs the coach and the dealers in a Worker, on a second instance of the game's own module.
// src/platform/worker.rs is the game's side of both ends.

// This runs in the Worker, as text, so it can use nothing outside itself.
function think() {
  const inbox = [];
  const pause = new MessageChannel();
  let game;
  let isAwake = false;

  function start(module) {
    const bytes = (pointer, length) => new Uint8Array(game.memory.buffer, pointer, length);
    let answer;
    // The mind never draws, so the rest of the module's imports need only exist.
    const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
    env.quadrille_time = () => performance.now() / 1000;
    env.quadrille_reply = (pointer) => bytes(pointer, answer.length).set(answer);
    env.quadrille_call = (command, commandLength, attached, attachedLength) => {
      const name = JSON.parse(new TextDecoder().decode(bytes(command, commandLength)));
      answer = (name === "SendThought" ? postMessage(bytes(attached, attachedLength).slice()) : inbox.shift()) ?? [];
      return answer.length;
    };
    game = new WebAssembly.Instance(module, { env }).exports;
  }

  // A message to itself lets the page's messages in between two slices, without a timer's delay.
  const wake = () => pause.port2.postMessage(null);
  pause.port1.onmessage = () => (isAwake = game.quadrille_think()) && wake();
  addEventListener("message", ({ data }) => {
    if (!game) return start(data);
    inbox.push(data);
    if (!isAwake) wake();
    isAwake = true;
  });
}

const answers = [];
let startWorker;
let worker;

// The Worker starts with the first question. It needs no file, so it starts offline too.
export function prepareThinking(module, onFailure) {
  startWorker = () => {
    const started = new Worker(URL.createObjectURL(new Blob([`(${think})()`], { type: "text/javascript" })));
    started.onmessage = ({ data }) => answers.push(data);
    started.onerror = onFailure;
    started.postMessage(module);
    return started;
  };
}

export function sendThought(fields, attached) {
  worker ??= startWorker();
  worker.postMessage(attached.slice());
}

export const nextThought = () => answers.shift();
