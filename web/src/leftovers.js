// What waits in localStorage to be moved into the database: the files of earlier releases, and the changes that a tab
// had no time to store before it was closed. Only localStorage can be written at that last moment.
import { answer, newVersion, transact, write } from "./database.js";

const OLD_FILES = "quadrille/";
const UNSAVED = "quadrille-unsaved/";
const ownKey = UNSAVED + newVersion();

const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

function toText(bytes) {
  let text = "";
  for (let i = 0; i < bytes.length; i += 8192) text += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return text;
}

// Such a file's key holds a generation and the number of its chunks, and each chunk has a key of its own.
function readOldFile(key) {
  const [generation, count] = localStorage.getItem(key).split(" ");
  const chunks = Array.from({ length: Math.min(Number(count) || 0, 1e5) }, (_, index) => localStorage.getItem(`${key}/${generation}/${index}`));
  const [name, text] = [key.slice(OLD_FILES.length), chunks.join("")];
  return { name, bytes: toBytes(text), version: newVersion(), mark: `${name} ${text.length} ${text.slice(-16)}` };
}

function readUnsaved(key) {
  const changes = JSON.parse(localStorage.getItem(key));
  return changes.map(({ text, ...change }) => ({ ...change, bytes: text === undefined ? undefined : toBytes(text), mark: change.version }));
}

// The changes that are waiting, and the keys that hold them.
export function findLeftovers() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(OLD_FILES) || key.startsWith(UNSAVED));
    // An old file's own key comes before those of its chunks, so that a kill never leaves a part of it.
    keys.sort();
    const isOldFile = (key) => key.startsWith(OLD_FILES) && !key.includes("/", OLD_FILES.length);
    return { keys, changes: keys.flatMap((key) => (key.startsWith(UNSAVED) ? readUnsaved(key) : isOldFile(key) ? [readOldFile(key)] : [])) };
  } catch {
    return { keys: [], changes: [] };
  }
}

// They go in as one transaction, which also notes that they have. A killed browser can bring back what had been
// removed from localStorage, and taking that in twice would bring back games that have been deleted since.
export async function takeIn({ keys, changes }) {
  if (keys.length === 0) return;
  await transact("readwrite", async (stores) => {
    const taken = (await answer(stores.notes.get("taken"))) ?? new Set();
    for (const change of changes.filter(({ mark }) => !taken.has(mark))) {
      await write(stores, change);
      taken.add(change.mark);
    }
    stores.notes.put(taken, "taken");
  });
  keys.forEach((key) => localStorage.removeItem(key));
}

// With no changes, it takes back what this tab had left.
export function leaveBehind(changes) {
  try {
    if (changes.length === 0) return localStorage.removeItem(ownKey);
    const written = changes.map(({ name, bytes, base, version }) => ({ name, text: bytes && toText(bytes), base, version }));
    localStorage.setItem(ownKey, JSON.stringify(written));
  } catch {
    // There is nowhere else to put them, and the player was asked before the tab closed.
  }
}
