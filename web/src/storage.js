// The game's files. It reads and writes a copy in memory at once, and each frame's changes then go into the database
// as one transaction. localStorage would not do: Chromium writes it to the disk only about once a minute.
import { endingOf, newVersion, readBytes, readHeads, transact, write } from "./database.js";
import { findLeftovers, leaveBehind, takeIn } from "./leftovers.js";
import { dispatch, reply, variant } from "./protocol.js";
import { holdEventsUntil, send } from "./queue.js";
import { askToPersist } from "./system.js";

// The volumes of older games and results. Once they come to this many bytes, the first frame does not wait for them.
const VOLUME = /^(.*(?:games|results))-\d{4}\.txt$/;
const WORTH_LOADING_LATER = 1 << 20;
// Changes of more bytes than this might not fit into localStorage, so closing the tab before they are stored asks first.
const TOO_MUCH_TO_LEAVE = 1 << 20;

// By name: the file's `length`, its `bytes` with room to grow, and its stored `version`. Until its bytes have been
// loaded it has only their `ending`.
const files = new Map();
// By name, for each file that differs from what is stored: the version that it was made from, and how many of its
// first bytes are `unchanged`.
let changed = new Map();
// The changes of the transaction that is under way.
let committing = [];
let isCommitDue = false;
// Why the last transaction failed, if it did.
let refusal;
let isFollowDue = false;
const otherTabs = new BroadcastChannel("quadrille");

const contents = (file) => file.bytes.subarray(0, file.length);

function loaded(file) {
  if (!file.bytes) throw new DOMException("", "NotYet");
  return file;
}

function endsWith(file, ending) {
  const last = file.bytes ? endingOf(contents(file)) : file.ending;
  return ending.every((byte, index) => byte === last[last.length - ending.length + index]);
}

function pendingChanges() {
  return [...changed].map(([name, change]) => ({ name, ...change, bytes: files.has(name) ? contents(files.get(name)) : undefined, version: newVersion() }));
}

function noteChange(name, unchanged) {
  const earlier = changed.get(name) ?? { base: files.get(name)?.version, unchanged };
  changed.set(name, { ...earlier, unchanged: Math.min(earlier.unchanged, unchanged) });
  commitSoon();
}

function commitSoon() {
  if (!isCommitDue && committing.length === 0) queueMicrotask(commit);
  isCommitDue = true;
}

async function commit() {
  const [changes, earlierRefusal] = [pendingChanges(), refusal];
  [committing, changed, isCommitDue] = [changes, new Map(), false];
  try {
    const outcomes = await transact("readwrite", (stores) => Promise.all(changes.map((change) => write(stores, change))));
    changes.forEach((change, index) => (outcomes[index] ? noteStored(change) : noteConflict(change)));
    refusal = undefined;
    leaveBehind([]);
    otherTabs.postMessage("changed");
  } catch (error) {
    for (const { name, base, unchanged } of changes) changed.set(name, { base, unchanged: Math.min(unchanged, changed.get(name)?.unchanged ?? unchanged) });
    refusal = error;
  }
  committing = [];
  if (Boolean(refusal) !== Boolean(earlierRefusal)) send("StorageChanged");
  if (isCommitDue) commit();
  else if (isFollowDue) follow();
}

function noteStored({ name, version }) {
  if (files.has(name)) files.get(name).version = version;
  if (changed.has(name)) changed.get(name).base = version;
}

function noteConflict({ name }) {
  if (files.has(name)) files.get(name).version = undefined;
  isFollowDue = true;
}

// Brings the copy in memory up to date, all at once, and returns whether it has changed. `isWanted` chooses from the
// heads the files whose bytes to load.
async function load(isWanted = () => () => true) {
  const isStale = (head) => files.get(head.name)?.version !== head.version || !files.get(head.name).bytes;
  const versionsBefore = [...files.values()].map((file) => file.version).join();
  const heads = await transact("readonly", async (stores) => {
    const heads = await readHeads(stores);
    await Promise.all(heads.filter(isStale).filter(isWanted(heads)).map(async (head) => (head.bytes = await readBytes(stores, head))));
    return heads;
  });
  // What was read is older than what this tab has written meanwhile, so it is read again.
  const hasWritten = committing.length > 0 || versionsBefore !== [...files.values()].map((file) => file.version).join();
  if (hasWritten || (changed.size > 0 && !refusal)) return new Promise((resolve) => setTimeout(resolve, 20)).then(() => load(isWanted));
  const names = new Set(heads.map((head) => head.name));
  const gone = [...files.keys()].filter((name) => !names.has(name) && !changed.has(name));
  const stale = heads.filter((head) => isStale(head) && !changed.has(head.name));
  gone.forEach((name) => files.delete(name));
  stale.forEach((head) => files.set(head.name, head));
  return gone.length + stale.length > 0;
}

// Takes in what other tabs have stored. A hidden tab leaves that until it is shown.
async function follow() {
  isFollowDue = document.hidden;
  if (!document.hidden && (await load().catch(() => false))) send("StorageChanged");
}

// All but the volumes, and of those the last of the results, which a launch reads.
function neededForLaunch(heads) {
  const volumes = heads.filter(({ name }) => VOLUME.test(name));
  const lastResults = new Map(volumes.map(({ name }) => [VOLUME.exec(name)[1], name]).filter(([row]) => row.endsWith("results")));
  const isLong = volumes.reduce((sum, { length }) => sum + length, 0) > WORTH_LOADING_LATER;
  return ({ name }) => !isLong || !VOLUME.test(name) || [...lastResults.values()].includes(name);
}

// The game starts once this has settled. Where the database refuses, the game is told so, and plays on.
export async function openStorage() {
  const leftovers = findLeftovers();
  const failure = await takeIn(leftovers).catch((error) => error);
  await load(leftovers.keys.length > 0 ? undefined : neededForLaunch).catch((error) => (refusal = error));
  if (!failure) return;
  refusal = failure;
  for (const { name, bytes, base } of leftovers.changes.filter(({ name, bytes }) => bytes && !files.has(name))) {
    files.set(name, { bytes, length: bytes.length });
    changed.set(name, { base, unchanged: 0 });
  }
}

// The older volumes are loaded after the first frame. Input waits for them, since it may need any of them.
export function watchStorage(firstFrame) {
  if ([...files.values()].some((file) => !file.bytes)) holdEventsUntil(firstFrame.then(() => load()).finally(() => send("StorageChanged")));
  let quiet;
  otherTabs.onmessage = () => {
    clearTimeout(quiet);
    quiet = setTimeout(follow, 100);
  };
  // A tab that was frozen has missed the messages.
  document.addEventListener("visibilitychange", follow);
  const unsaved = () => [...committing.filter(({ name }) => !changed.has(name)), ...pendingChanges()];
  addEventListener("pagehide", () => leaveBehind(unsaved()));
  addEventListener("beforeunload", (event) => {
    if (unsaved().reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0) > TOO_MUCH_TO_LEAVE) event.preventDefault();
  });
}

const NO = reply("No");
const YES = reply("Yes");

// Each gets the fields of its FileRequest, and what is to be written.
const operations = {
  List: () => reply(variant("Listed", { files: [...files].map(([name, { length }]) => [name, length]) })),
  CheckWrites() {
    if (!refusal) return YES;
    commitSoon();
    throw refusal;
  },
  Read: ({ name }) => (files.has(name) ? reply("Yes", contents(loaded(files.get(name)))) : NO),
  EndsWith: ({ name, ending }) => (files.has(name) && endsWith(files.get(name), ending) ? YES : NO),
  Append({ name, ending }, bytes) {
    const file = files.get(name);
    if (!file || !endsWith(file, ending)) return NO;
    noteChange(name, loaded(file).length);
    if (file.length + bytes.length > file.bytes.length) {
      const roomier = new Uint8Array(2 * (file.length + bytes.length));
      roomier.set(contents(file));
      file.bytes = roomier;
    }
    file.bytes.set(bytes, file.length);
    file.length += bytes.length;
    if (name.includes("save-")) askToPersist();
    return YES;
  },
  Replace({ name, ending }, bytes) {
    const old = files.get(name);
    if (ending ? !old || !endsWith(old, ending) : old) return NO;
    noteChange(name, 0);
    files.set(name, { bytes: bytes.slice(), length: bytes.length, version: old?.version });
    return YES;
  },
  Remove({ name, ending }) {
    if (!files.has(name) || !endsWith(files.get(name), ending)) return NO;
    noteChange(name, 0);
    files.delete(name);
    return YES;
  },
};

export function serveStorage({ request }, bytes) {
  try {
    return dispatch(operations, request, bytes);
  } catch ({ name }) {
    return reply({ QuotaExceededError: "Full", NotYet: "NotYet" }[name] ?? variant("Failed", { reason: name }));
  }
}
