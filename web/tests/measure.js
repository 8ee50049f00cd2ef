// First frames and frame times in Chromium, for tools/measure.
import { boardOf, launch, native, PHONE, root, serve, Tab } from "./harness.js";
import { percentile, timeTheApp } from "./timing.js";

const VISITS = 5;
const SLOW_LINK = { latency: 150, bytesPerSecond: 1_600_000 / 8 };
const SCENES = [
  ["link", "size=32x20 kinds=24 gravity=centre"],
  ["match3", "size=10x10 kinds=4"],
  ["2048", "size=8x8"],
  ["blocks", "size=12x12"],
];
const MOVES = 24;
const FRAMES = 600;
// A player who has had the lessons. Otherwise most frames would be of the teaching hand over a still board.
const PLAYER = root("tests/formats/player-2/backup.txt");

// When the page had shown its icon and a progress bar that had moved.
function watchProgress() {
  const look = () => {
    const isShown = document.querySelector("#notice img")?.naturalWidth > 0 && document.getElementById("loading").value > 0;
    if (isShown && performance.getEntriesByName("first-contentful-paint").length > 0) window.pictured = performance.now();
    else setTimeout(look, 10);
  };
  look();
}

async function visit(context, url, prepare) {
  const tab = await Tab.open(context, url, prepare);
  await tab.rest();
  const times = await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => [window.pictured, window.firstDrawn]));
  await tab.page.close();
  return times;
}

const browser = await launch();
const slow = await serve(undefined, SLOW_LINK);
const visits = [];
while (visits.length < VISITS) {
  const context = await browser.newContext(PHONE);
  const [picture, first] = await visit(context, `${slow.url}#2048`, watchProgress);
  const [, second] = await visit(context, `${slow.url}#2048`);
  visits.push({ picture, first, second });
  await context.close();
}
const median = (name) => `${percentile(visits.map((times) => times[name]), 50).toFixed(0)} ms`;
console.log(`at 1.6 Mbit/s: a picture with progress ${median("picture")}; play ${median("first")}; on a second visit ${median("second")}`);
slow.stop();

// Software GL takes both cores from under the game, as a phone's GPU would not.
function skipRasterising() {
  WebGL2RenderingContext.prototype.drawElementsInstanced = WebGL2RenderingContext.prototype.clear = () => {};
}

// Redo animates each move as play does, with no dealer and no coach.
const server = await serve();
for (const [game, keys, isDrawn] of [true, false].flatMap((isDrawn) => SCENES.map((scene) => [...scene, isDrawn]))) {
  const commands = [`new ${game} ${keys} seed=1`];
  while (commands.length <= MOVES) commands.push(`play ${native(...commands, "hint").at(-1).move}`);
  const context = await browser.newContext({ ...PHONE, locale: "en" });
  const tab = await Tab.open(context, server.url, timeTheApp);
  await tab.importBackup(PLAYER);
  await boardOf(tab, native(...commands, "code").at(-1).code);
  for (let move = 0; move < MOVES; move++) await tab.page.keyboard.press("u");
  await tab.rest();
  if (!isDrawn) await tab.page.evaluate(skipRasterising);
  await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tab.page.evaluate(() => (window.appTimes.length = window.frameTimes.length = 0));
  for (let move = 0; move < MOVES && (await tab.page.evaluate(() => window.appTimes.length)) < FRAMES; move++) {
    await tab.page.keyboard.press("y");
    await tab.page.waitForTimeout(100);
    await tab.rest();
  }
  const [app, whole] = await tab.page.evaluate(() => [window.appTimes, window.frameTimes]);
  const figures = (times) => `median ${percentile(times, 50).toFixed(1)} ms, 99% ${percentile(times, 99).toFixed(1)} ms`;
  console.log(`${game} ${keys}, CPU slowed 4 times, ${isDrawn ? "" : "not "}rasterised, n=${app.length}: app and quads ${figures(app)}; whole frame ${figures(whole)}`);
  await context.close();
}
server.stop();
await browser.close();
