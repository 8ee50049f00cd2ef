// What a long history costs in Chromium, for tools/measure. Each argument is a backup from `cargo bench --bench history`.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { DESKTOP, launchProfile, native, serve, Tab } from "./harness.js";
import { percentile, timeTheApp } from "./timing.js";

const LAUNCHES = 7;
const FRAMES = 60;

// The page's clock ticks only every 0.1 ms, so a median would be too coarse.
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

// The app's time in the frame that takes each key.
async function frameCost(tab, keys) {
  const times = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    await tab.rest();
    await tab.page.evaluate(() => (window.appTimes.length = 0));
    await tab.page.keyboard.press(keys[frame % keys.length]);
    await tab.page.waitForFunction(() => window.appTimes.length > 0);
    times.push(await tab.page.evaluate(() => window.appTimes[0]));
  }
  return mean(times.toSorted((a, b) => a - b).slice(0, 0.9 * FRAMES)).toFixed(2);
}

// The bytes of all stored files, once the database has them.
function storedBytes() {
  return new Promise((resolve) => {
    indexedDB.open("quadrille").onsuccess = ({ target }) => {
      const heads = target.result.transaction("heads").objectStore("heads").getAll();
      heads.onsuccess = () => resolve(heads.result.reduce((sum, { length }) => sum + length, 0));
    };
  });
}

// The longest frame that a step takes.
async function longestFrame(tab, step) {
  await tab.page.evaluate(() => (window.frameTimes = [0]));
  await step();
  return (await tab.page.evaluate(() => Math.max(...window.frameTimes))).toFixed(0);
}

const server = await serve();
for (const backup of process.argv.slice(2)) {
  const profile = await mkdtemp(`${tmpdir()}/quadrille-`);
  const context = await launchProfile(profile, { ...DESKTOP, needsPixels: true, locale: "en", reducedMotion: "reduce" });
  const tab = await Tab.open(context, server.url, timeTheApp);
  await tab.page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      const made = transaction.apply(this, values);
      if (made.mode === "readonly") made.addEventListener("complete", () => (window.lastRead = performance.now()));
      return made;
    };
  });
  let imported;
  const importing = await longestFrame(tab, async () => (imported = await tab.importBackup(backup)));
  await tab.goHome();
  const stored = await tab.page.evaluate(storedBytes);
  const [launches, answers] = [[], []];
  while (launches.length < LAUNCHES) {
    await tab.page.reload();
    await tab.rest();
    launches.push(await tab.page.evaluate(() => window.firstDrawn - window.instantiated));
    // Input waits for the older volumes.
    await tab.page.waitForTimeout(2000);
    answers.push(await tab.page.evaluate(() => window.lastRead - window.instantiated));
  }
  const home = await frameCost(tab, ["ArrowDown", "ArrowUp"]);
  await tab.press("You");
  const opening = await longestFrame(tab, () => tab.press("History"));
  const scrolling = await frameCost(tab, ["ArrowDown"]);
  await tab.page.evaluate((code) => (location.hash = code), native("new 2048 size=8x8 seed=1", "code")[1].code);
  await tab.shows("Slide left");
  const move = await frameCost(tab, ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"]);
  const [launch, loaded] = [launches, answers].map((times) => percentile(times, 50).toFixed(0));
  console.log(`${imported.trim()} That took ${importing} ms, and ${stored} bytes are stored. Launch ${launch} ms, all files loaded ${loaded} ms, frame of Home ${home} ms, move and save ${move} ms, opening History ${opening} ms, frame of History ${scrolling} ms`);
  await context.close();
  await rm(profile, { recursive: true });
}
server.stop();
