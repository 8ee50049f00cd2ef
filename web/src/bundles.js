// Fetches the bundles: first those that the game asks for, and after its first frame all the rest.
import { reply } from "./protocol.js";
import { send } from "./queue.js";

// Each path has a hash, by which the browser refuses a damaged file or another release's. web/build fills in those that
// the first frame may need. All the others would make it wait, so they come in a list that is itself a bundle.
const LIST = "list.txt";
const entriesOf = (list) => list.trim().split(" ").map((entry) => entry.split(":"));
let hashes = new Map(entriesOf("@FIRST_BUNDLES@"));

// How long the first frame waits. Words matter more than pictures, which can as well come in later.
const WORDS_PATIENCE_MILLISECONDS = 5000;
const PICTURE_PATIENCE_MILLISECONDS = 300;
// How long the others wait for what the player will need next.
const HEAD_START_MILLISECONDS = 3000;
const STALLED_MILLISECONDS = 60_000;
// The wait between tries doubles from the one to the other.
const FIRST_RETRY_MILLISECONDS = 2000;
const LAST_RETRY_MILLISECONDS = 300_000;

const arrived = new Map();
const onArrival = new Map();
const fetching = new Map();
const tried = new Set();
// Those that the game has asked for. Others arrive without waking it.
const wanted = new Set();
const awaited = new Set();
let retryDelay = FIRST_RETRY_MILLISECONDS;
let retry;

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function download(path) {
  try {
    if (!hashes.has(path)) await obtain(LIST);
    if (!hashes.has(path)) throw new Error("the list of bundles has not come");
    const response = await fetch(`bundles/${path}`, {
      integrity: hashes.get(path),
      // What failed before may lie damaged in the browser's cache.
      cache: tried.has(path) ? "reload" : "no-cache",
      priority: wanted.has(path) ? "high" : "low",
      signal: AbortSignal.timeout(STALLED_MILLISECONDS),
    });
    if (!response.ok) throw new Error(response.statusText);
    arrived.set(path, new Uint8Array(await response.arrayBuffer()));
    onArrival.get(path)?.(arrived.get(path));
    if (path === LIST) hashes = new Map([...hashes, ...entriesOf(new TextDecoder().decode(arrived.get(LIST)))]);
    if (wanted.has(path)) send("BundleSettled");
  } catch {
    retry ??= setTimeout(retryLater, retryDelay);
  }
  tried.add(path);
}

function obtain(path) {
  if (!arrived.has(path) && !fetching.has(path)) {
    fetching.set(path, download(path).then(() => fetching.delete(path)));
  }
  return fetching.get(path);
}

async function fetchMissing() {
  await obtain(LIST);
  for (const path of hashes.keys()) obtain(path);
}

function retryLater() {
  retry = undefined;
  retryDelay = Math.min(2 * retryDelay, LAST_RETRY_MILLISECONDS);
  fetchMissing();
}

function patienceFor(path) {
  if (path.startsWith("fonts/") || path.startsWith("strings/")) return WORDS_PATIENCE_MILLISECONDS;
  // A first visit opens without the late strings and font. Any other has them in the worker's cache.
  if (path.startsWith("late-")) return navigator.serviceWorker?.controller ? WORDS_PATIENCE_MILLISECONDS : 0;
  return PICTURE_PATIENCE_MILLISECONDS;
}

function sendFor(path) {
  const wait = Promise.race([obtain(path), sleep(patienceFor(path))]).then(() => {
    awaited.delete(wait);
    send("BundleSettled");
  });
  awaited.add(wait);
}

export function takeBundle({ path }) {
  if (arrived.has(path)) return reply(true, arrived.get(path));
  if (!wanted.has(path)) {
    wanted.add(path);
    sendFor(path);
  }
  return undefined;
}

// Resolves with a bundle once it has come in its turn. Call this before the rest are fetched.
export const arrivalOf = (path) => new Promise((resolve) => onArrival.set(path, resolve));

export const isFetching = () => reply(awaited.size > 0);

// Until all that the game has asked for is here, or no longer worth waiting for.
export const awaitWanted = () => Promise.all(awaited);

// Resolves once the last of them are on their way.
export async function fetchTheRest() {
  const isUrgent = (path) => wanted.has(path) || path.startsWith("pictures/");
  const fetchUrgent = async () => {
    await obtain(LIST);
    await Promise.all([...hashes.keys()].filter(isUrgent).map(obtain));
  };
  await Promise.race([fetchUrgent(), sleep(HEAD_START_MILLISECONDS)]);
  fetchMissing();
  addEventListener("online", fetchMissing);
}
