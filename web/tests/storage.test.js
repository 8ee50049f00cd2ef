import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { DESKTOP, Tab, launchProfile, native, root, scratch, script, test } from "./harness.js";
import { browser, site, visit } from "./visits.js";

const sample = (path) => readFile(new URL(`../../tests/formats/${path}`, import.meta.url), "utf8");
const score = (board) => /Score: ([\d,]+)/.exec(board)[1];
const historyRows = (tab) => tab.page.getByRole("button", { name: /^Delete/ }).count();

// Such a tab is not told of other tabs' writes, like one that the browser has frozen.
function missStorageEvents() {
  BroadcastChannel.prototype.postMessage = () => {};
}

// The browser remembers how much room a site has, so this must come before the site's first write.
async function visitWithQuota(t, fragment, bytes) {
  const context = await launchProfile(await scratch(t), { ...DESKTOP, locale: "en", serviceWorkers: "block" });
  const devtools = await context.newCDPSession(context.pages()[0]);
  const setQuota = (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
  await setQuota(bytes);
  return [await Tab.open(context, site.url + fragment), setQuota];
}

async function visitWithOldStorage(t) {
  const stored = JSON.parse(await sample("player-1/browser.json"));
  const localStorage = Object.entries(stored.localStorage).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] };
  return [await visit(t, { ...DESKTOP, storageState }), stored.board];
}

test("a second tab follows the first, doubles nothing, and hears of a deletion", async (t) => {
  const { moves, start } = script("match3", "seed=5", 3);
  const left = await visit(t, { ...DESKTOP, isHasty: true }, `#${start}`);
  await left.make("match3", moves[0].move, false);
  const right = await Tab.open(left.page.context(), site.url);
  for (const [mover, watcher, { move }] of [[left, right, moves[1]], [right, left, moves[2]]]) {
    await watcher.rest();
    await mover.make("match3", move, false);
    const played = await mover.board();
    await watcher.shows(`Score: ${score(played)}`);
    assert.equal(await watcher.board(), played);
  }
  for (const name of ["Back", "You", "History"]) await left.press(name);
  assert.equal(await historyRows(left), 1);
  for (const name of ["Delete", "Delete$"]) await left.press(name);
  await right.hears("deleted in another window");
});

test("two tabs that each move in one game both keep their moves", async (t) => {
  const { moves, start } = script("match3", "seed=5", 2);
  const left = await visit(t, { ...DESKTOP, isHasty: true }, `#${start}`, missStorageEvents);
  await left.rest();
  const right = await Tab.open(left.page.context(), site.url, missStorageEvents);
  await right.rest();
  for (const { move } of moves) await left.make("match3", move, false);
  const other = native(`open ${start}`, "moves")[1].moves.find((move) => move !== moves[0].move);
  await right.make("match3", other, false);
  await right.hears("up to date here now");
  const scores = [score(await left.board()), score(await right.board())];
  await left.page.reload();
  for (const name of ["Back", "You", "History"]) await left.press(name);
  for (const points of scores) await left.shows(`, ${points} · In progress`);
});

test("storage of format 1 welcomes its player back to their game, with the results that it showed", async (t) => {
  const [tab, board] = await visitWithOldStorage(t);
  await tab.press("Got it");
  // The old stars build their villages on the way Home.
  await tab.goHome();
  await tab.press("Continue");
  assert.equal(await tab.board(), board);
  assert.ok(await tab.button("Redo").isEnabled());
  await tab.goHome();
  for (const name of ["You", "Statistics", "Link"]) await tab.press(name);
  const expected = (await sample("player-1/screens.txt")).split("\n").filter((line) => line.startsWith("Statistics>Link\t"));
  assert.ok(expected.length > 10);
  const inTodaysWords = (label) => label.replace("Unassisted:", "Best unaided:").replace("Streak / most:", "Win streak / most:");
  for (const line of expected) await tab.shows(inTodaysWords(line.split("\t")[1]));
});

test("with storage refused or full, play goes on with one notice and saving resumes", async (t) => {
  const { moves, start } = script("2048", "seed=5", 3);
  const refused = await visit(t, DESKTOP, `#${start}`, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await refused.hears("can’t be saved just now. Play on");
  await refused.make("2048", moves[0].move, false);
  assert.ok(await refused.button("Undo").isEnabled());

  const [tab, setQuota] = await visitWithQuota(t, `#${start}`, 1);
  await tab.hears("Storage is full");
  for (const { move } of moves.slice(0, 2)) await tab.make("2048", move, false);
  await setQuota(1 << 30);
  await tab.make("2048", moves[2].move, false);
  await tab.hears("Saving works again");
  const [played, heard] = [await tab.board(), await tab.page.evaluate(() => window.heard)];
  await tab.page.reload();
  const board = await tab.board();
  await tab.page.context().close();
  assert.deepEqual([board, heard.match(/Storage is full/g).length], [played, 1]);
});

test("a backup that does not fit brings nothing in", async (t) => {
  const [tab] = await visitWithQuota(t, "", 30_000);
  const reply = await tab.importBackup(root("tests/formats/everything-2/backup.txt"));
  await tab.page.reload();
  for (const name of ["You", "History"]) await tab.press(name);
  const rows = await historyRows(tab);
  await tab.page.context().close();
  assert.deepEqual([reply.includes("nothing was imported"), rows], [true, 0]);
});

test("the day turns at local midnight in a tab that stays open while the clocks go forward", async (t) => {
  const context = await browser.newContext({ ...DESKTOP, locale: "en-GB", timezoneId: "America/New_York" });
  t.after(() => context.close());
  // Only the date and the alarms run fast, so that frames still come as usual.
  const tab = await Tab.open(context, site.url, () => {
    const [RealDate, wait, uptime] = [Date, setTimeout, performance.now.bind(performance)];
    let skipped = 0;
    performance.now = () => uptime() + skipped;
    const now = () => Math.round(RealDate.parse("2027-03-13T23:30:00-05:00") + performance.now());
    window.Date = class extends RealDate {
      static now = now;
      constructor() {
        super(now());
      }
    };
    window.setTimeout = (ring, delay) => (delay > 60_000 ? void (window.ringAlarm = () => ((skipped += delay), ring(), now())) : wait(ring, delay));
  });
  let now;
  while (!(await tab.rest().then(() => tab.button("Today’s four, 15 Mar").count()))) {
    now = await tab.page.evaluate(async () => {
      const now = window.ringAlarm();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return now;
    });
  }
  assert.ok(Math.abs(now - Date.parse("2027-03-15T00:00:00-04:00")) < 2000, new Date(now).toISOString());
});

test("a backup and a link leave the browser and come back, and Settings tells of fragile storage", async (t) => {
  const { moves, start } = script("blocks", "seed=5", 1);
  const old = await visit(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, `#${start}`);
  await old.make("blocks", moves[0].move, false, moves[0].tray);
  const played = await old.board();
  for (const name of ["Menu", "More", "Share", "The whole game"]) await old.press(name);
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
  for (const name of ["Back", "A friend’s Blocks"]) await fresh.press(name);
  assert.equal(await fresh.board(), played);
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
