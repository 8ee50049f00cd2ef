// What a long history costs in Chromium, for tools/measure. Each argument is a backup from `cargo bench --bench history`.
import { DESKTOP, launch, native, serve, Tab } from "./harness.js";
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

const [browser, server] = [await launch(), await serve()];
for (const backup of process.argv.slice(2)) {
  const context = await browser.newContext({ ...DESKTOP, locale: "en", reducedMotion: "reduce" });
  const tab = await Tab.open(context, server.url, timeTheApp);
  const imported = await tab.importBackup(backup);
  await tab.press("Back");
  const launches = [];
  while (launches.length < LAUNCHES) {
    await tab.page.reload();
    await tab.rest();
    launches.push(await tab.page.evaluate(() => window.firstDrawn - window.instantiated));
  }
  const home = await frameCost(tab, ["ArrowDown", "ArrowUp"]);
  await tab.page.evaluate((code) => (location.hash = code), native("new 2048 size=8x8 seed=1", "code")[1].code);
  await tab.shows("Slide left");
  const move = await frameCost(tab, ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"]);
  const stored = await tab.page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  console.log(`${imported.trim()} Launch ${percentile(launches, 50).toFixed(0)} ms, frame of Home ${home} ms, move and save ${move} ms, ${stored} characters stored`);
  await context.close();
}
server.stop();
await browser.close();
