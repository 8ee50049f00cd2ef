// A real profile on the disk, whose browser is killed or whose tab is closed. SITE names another build to try.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, Tab, launchProfile, oldStorage, root, scratch, serve, test } from "./harness.js";

const site = await serve(undefined, undefined, () => process.env.SITE ?? root("dist/web"));
after(site.stop);
const OPTIONS = { ...DESKTOP, locale: "en", reducedMotion: "reduce", serviceWorkers: "block" };

// A browser that outlived a failed test would keep the run from ending.
async function launchFor(t, profile) {
  const context = await launchProfile(profile, OPTIONS);
  t.after(() => context.close());
  return context;
}

async function kill(context, profile) {
  const closed = new Promise((resolve) => context.on("close", resolve));
  execFileSync("pkill", ["-KILL", "-f", "--", `--user-data-dir=${profile}`]);
  await closed;
}

async function slide(tab, moves) {
  for (let made = 0, tries = 0; made < moves; tries++) {
    const before = await tab.board();
    await tab.page.keyboard.press(["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowUp"][tries % 5]);
    if ((await tab.board()) !== before) made++;
  }
  return tab.board();
}

test("a killed browser keeps every move but those of its last second", async (t) => {
  const profile = await scratch(t);
  const killed = await launchFor(t, profile);
  const played = await slide(await Tab.open(killed, `${site.url}#2048`), 34);
  await sleep(1000);
  await kill(killed, profile);

  const context = await launchFor(t, profile);
  const board = await (await Tab.open(context, `${site.url}#2048`)).board();
  await context.close();
  assert.equal(board, played);
});

test("a tab that is closed in the very frame of a move keeps that move", async (t) => {
  const context = await launchFor(t, await scratch(t));
  const tab = await Tab.open(context, `${site.url}#2048`);
  await slide(tab, 2);
  // A transaction that never ends keeps the game's own waiting, as a slow disk would.
  await tab.page.evaluate(async () => {
    const database = await new Promise((resolve) => (indexedDB.open("quadrille").onsuccess = ({ target }) => resolve(target.result)));
    const heads = database.transaction("heads", "readwrite").objectStore("heads");
    (function spin() {
      heads.get("").onsuccess = spin;
    })();
  });
  const played = await slide(tab, 3);
  await Promise.all([tab.page.waitForEvent("close"), tab.page.close({ runBeforeUnload: true })]);
  const board = await (await Tab.open(context, site.url)).board();
  await context.close();
  assert.equal(board, played);
});

test("what localStorage holds is migrated, wherever that is killed", async (t) => {
  const stored = await oldStorage("everything-2/folder");
  const figures = async (context) => {
    const tab = await Tab.open(context, site.url);
    await tab.goHome();
    await tab.press("Continue");
    const board = await tab.board();
    await tab.goHome();
    for (const name of ["You", "Statistics", "Link"]) await tab.press(name);
    return [board, await tab.page.locator("#controls p").allTextContents()];
  };
  // The database's transactions are, in turn: taking the old files in, loading, and storing their upgrade.
  // The last kill comes after them all.
  for (const killedAt of [1, 2, 3, 4]) {
    const profile = await scratch(t);
    const first = await launchFor(t, profile);
    const page = await first.newPage();
    await page.goto(`${site.url}style.css`);
    await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
    await first.close();

    const killed = await launchFor(t, profile);
    let onReached;
    const reached = new Promise((resolve) => (onReached = resolve));
    await killed.exposeFunction("reached", onReached);
    await killed.addInitScript((left) => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...values) {
        if (--left === 0) window.reached();
        return transaction.apply(this, values);
      };
    }, killedAt);
    const opened = Tab.open(killed, site.url).then(() => sleep(500), () => {});
    await Promise.race([reached, opened]);
    await kill(killed, profile);

    const context = await launchFor(t, profile);
    const [board, labels] = await figures(context);
    await context.close();
    assert.match(board, /Score: 156/);
    assert.deepEqual(labels.filter((label) => /^(Played|Won)/.test(label)), ["Played: 5", "Won: 4", "Played: 1", "Won: 0", "Played: 28", "Won: 28"]);
  }
});
