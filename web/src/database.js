// Files in IndexedDB. A file is a head and a row of chunks, so that adding a line costs the same however long it is.
//
// Every write gives a head a new version. A change goes in only if the file still has the version that it was made
// from. Otherwise another tab got there first, and the change is stored beside the file, as a sync tool would leave
// it. The game takes such copies in, so neither tab can overwrite the other.
const NAME = "quadrille";
const CHUNK = 16384;
const ENDING = 16;

let connection;

function connect() {
  return (connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => ["heads", "chunks", "notes"].forEach((name) => request.result.createObjectStore(name));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  }));
}

export const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

// Runs `work` in one transaction, and gives what it gave once that has been committed.
export async function transact(mode, work) {
  try {
    const transaction = (await connect()).transaction(["heads", "chunks", "notes"], mode);
    const stores = Object.fromEntries([...transaction.objectStoreNames].map((name) => [name, transaction.objectStore(name)]));
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    const worked = work(stores).catch((error) => (transaction.abort(), Promise.reject(error)));
    return (await Promise.all([worked, ended]))[0];
  } catch (error) {
    // A browser may drop the connection, so the next transaction makes a new one.
    if (error.name !== "QuotaExceededError") connection = undefined;
    throw error;
  }
}

const chunksOf = (name) => IDBKeyRange.bound([name], [name, Infinity]);

export const newVersion = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
export const endingOf = (bytes) => bytes.slice(-ENDING);

export function readHeads({ heads }) {
  return answer(heads.getAll());
}

export async function readBytes({ chunks }, { name, length }) {
  const bytes = new Uint8Array(length);
  const found = await answer(chunks.getAll(chunksOf(name)));
  found.forEach((chunk, index) => bytes.set(chunk, index * CHUNK));
  return bytes;
}

function put({ heads, chunks }, name, bytes, version, unchanged) {
  if (unchanged === 0) chunks.delete(chunksOf(name));
  for (let index = Math.floor(unchanged / CHUNK); index * CHUNK < bytes.length; index++) {
    chunks.put(bytes.slice(index * CHUNK, (index + 1) * CHUNK), [name, index]);
  }
  heads.put({ name, version, length: bytes.length, ending: endingOf(bytes) }, name);
}

// Stores a file's new `bytes`, or removes it if there are none. Its first `unchanged` bytes are as they were in the
// version `base`. Returns whether the file is now that, with this `version`.
export async function write(stores, { name, bytes, base, version, unchanged = 0 }) {
  const head = await answer(stores.heads.get(name));
  const isAsExpected = !head || head.version === base;
  if (isAsExpected && bytes) {
    put(stores, name, bytes, version, head ? unchanged : 0);
  } else if (isAsExpected) {
    stores.heads.delete(name);
    stores.chunks.delete(chunksOf(name));
  } else if (bytes && (head.length !== bytes.length || indexedDB.cmp(head.ending, endingOf(bytes)) !== 0)) {
    put(stores, name.replace(".txt", `.conflict-${version}.txt`), bytes, version, 0);
  }
  return isAsExpected;
}

// Fails unless these bytes would fit this many times over. They are written and then removed, since a browser's
// estimate of its room is deliberately vague.
export async function checkRoom(bytes, times) {
  await transact("readwrite", async ({ notes }) => {
    for (let copy = 0; copy < times; copy++) notes.put(bytes, ["room", copy]);
  });
  await transact("readwrite", async ({ notes }) => notes.delete(chunksOf("room")));
}
