import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DESKTOP, Tab, boardOf, script } from "./harness.js";
import { site, visit } from "./visits.js";

const sample = (path) => readFile(new URL(`../../tests/formats/${path}`, import.meta.url), "utf8");
const score = (board) => /Score: ([\d,]+)/.exec(board)[1];
const historyRows = (tab) => tab.page.getByRole("button", { name: /^Delete/ }).count();

function fillStorage() {
  for (let size = 1 << 22, i = localStorage.length * 100; size >= 1; i++) {
    try {
      localStorage.setItem(`filler ${i}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

// Such a tab is not told of other tabs' writes, like one that the browser has frozen.
function missStorageEvents() {
  addEventListener("storage", (event) => event.stopImmediatePropagation(), true);
}

async function visitWithOldStorage(t) {
  const stored = JSON.parse(await sample("player-1/browser.json"));
  const localStorage = Object.entries(stored.localStorage).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] };
  return [await visit(t, { ...DESKTOP, storageState }), stored.board];
}

test("a second tab follows the first, doubles nothing, and hears of a deletion", async (t) => {
  const { moves, start } = script("match3", "seed=5", 3);
  const left = await visit(t, DESKTOP, `#${start}`);
  await left.make("match3", moves[0].move, false);
  const right = await Tab.open(left.page.context(), site.url);
  for (const [mover, watcher, { move }] of [[left, right, moves[1]], [right, left, moves[2]]]) {
    await watcher.rest();
    await mover.make("match3", move, false);
    const played = await mover.board();
    await watcher.shows(`Score: ${score(played)}`);
    assert.equal(await watcher.board(), played);
  }
  for (const name of ["Home", "You", "History"]) await left.press(name);
  assert.equal(await historyRows(left), 1);
  for (const name of ["Delete", "Delete$"]) await left.press(name);
  await right.hears("deleted in another window");
});

test("two tabs that each move in one game both keep their moves", async (t) => {
  const { moves, start } = script("match3", "seed=5", 2);
  const left = await visit(t, DESKTOP, `#${start}`, missStorageEvents);
  await left.rest();
  const right = await Tab.open(left.page.context(), site.url, missStorageEvents);
  await right.rest();
  for (const { move } of moves) await left.make("match3", move, false);
  await right.make("match3", moves[0].move, false);
  await right.hears("another window");
  const scores = [score(await left.board()), score(await right.board())];
  await left.page.reload();
  for (const name of ["Home", "You", "History"]) await left.press(name);
  for (const points of scores) await left.shows(`, ${points} · In progress`);
});

test("storage of format 1 opens where its player was, with the results that it showed", async (t) => {
  const [tab, board] = await visitWithOldStorage(t);
  assert.equal(await tab.board(), board);
  assert.ok(await tab.button("Redo").isEnabled());
  for (const name of ["Home", "You", "Statistics", "Link"]) await tab.press(name);
  const expected = (await sample("player-1/screens.txt")).split("\n").filter((line) => line.startsWith("Statistics>Link\t"));
  assert.ok(expected.length > 10);
  const inTodaysWords = (label) => label.replace("Unassisted:", "Best unaided:").replace("Streak / most:", "Win streak / most:");
  for (const line of expected) await tab.shows(inTodaysWords(line.split("\t")[1]));
});

test("full storage makes room from finished replays, says so, and keeps their results", async (t) => {
  const [tab] = await visitWithOldStorage(t);
  const figures = async () => {
    for (const name of ["Home", "You", "Statistics", "Link"]) await tab.press(name);
    const labels = await tab.page.locator("#controls p").allTextContents();
    await tab.press("Back");
    return labels.filter((label) => label.includes(": "));
  };
  const before = await figures();
  await boardOf(tab, "2048");
  await tab.page.evaluate(fillStorage);
  await tab.press("Undo");
  await tab.hears("old replays were dropped");
  const played = await tab.board();
  await tab.page.reload();
  assert.equal(await tab.board(), played);
  assert.deepEqual(await figures(), before);
});

test("with storage refused or full, play goes on with one notice and saving resumes", async (t) => {
  const { moves, start } = script("2048", "seed=5", 3);
  const refused = await visit(t, DESKTOP, `#${start}`, () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await refused.hears("can’t be saved just now. Play on");
  await refused.make("2048", moves[0].move, false);
  assert.ok(await refused.button("Undo").isEnabled());

  const tab = await visit(t, DESKTOP, `#${start}`);
  await tab.rest();
  // The first time, the store finds room by dropping its index.
  for (const { move } of moves.slice(0, 2)) {
    await tab.page.evaluate(fillStorage);
    await tab.make("2048", move, false);
  }
  await tab.hears("Storage is full");
  await tab.page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
  await tab.make("2048", moves[2].move, false);
  const played = await tab.board();
  await tab.page.reload();
  assert.equal(await tab.board(), played);
});

test("a backup and a link leave the browser and come back, and Settings tells of fragile storage", async (t) => {
  const { moves, start } = script("blocks", "seed=5", 1);
  const old = await visit(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, `#${start}`);
  await old.make("blocks", moves[0].move, false, moves[0].tray);
  const played = await old.board();
  for (const name of ["Menu", "Share", "The whole game"]) await old.press(name);
  await old.hears("Copied");
  const link = (await old.page.evaluate(() => navigator.clipboard.readText())).split("\n")[1];
  assert.equal(await (await visit(t, DESKTOP, link.slice(site.url.length))).board(), played);
  for (const name of ["Menu", "Settings"]) await old.press(name);
  await old.shows("may clear your games");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.press("Export")]);
  const fresh = await visit(t, DESKTOP);
  // As Notepad may save it.
  const utf16 = Buffer.from(`\ufeff${await readFile(await download.path(), "utf8")}`, "utf16le");
  await fresh.importBackup({ name: "backup.txt", mimeType: "text/plain", buffer: utf16 });
  await fresh.hears("Imported 1 game.");
  assert.equal(await boardOf(fresh, "blocks"), played);
});

test("pasted text reaches the game, whatever is in it", async (t) => {
  const { start } = script("2048", "seed=5", 0);
  const tab = await visit(t, DESKTOP);
  await tab.rest();
  await tab.page.evaluate((code) => {
    const clipboardData = { getData: () => `"}\\\0\ud800 {"x":[1,2\n${code}` };
    dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
  }, start);
  await tab.shows("Slide left");
});
