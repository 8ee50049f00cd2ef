// First frames and frame times in Chromium, for tools/measure.
import { launch, PHONE, serve, Tab } from "./harness.js";
import { SCENES, stage } from "./scenes.js";
import { percentile } from "./timing.js";

const VISITS = 5;
const SLOW_LINK = { latency: 150, bytesPerSecond: 1_600_000 / 8 };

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

// Sound is mixed, and a screen reader is told, in timers between the frames.
function timeTimers() {
  const set = window.setTimeout;
  window.timerTimes = [];
  const timed = (callback) => (...values) => {
    const start = performance.now();
    callback(...values);
    window.timerTimes.push(performance.now() - start);
  };
  window.setTimeout = (callback, ...rest) => set(timed(callback), ...rest);
}

const server = await serve();
const figures = (times) => `n=${times.length}, median ${percentile(times, 50)?.toFixed(1)} ms, 99% ${percentile(times, 99)?.toFixed(1)} ms`;
for (const isRasterised of [false, true]) {
  for (const [name, scene] of Object.entries(SCENES)) {
    const { tab, play } = await stage(browser, server.url, scene, isRasterised, timeTimers);
    await tab.page.evaluate(() => (window.timerTimes.length = 0));
    await play();
    const [frames, timers] = await tab.page.evaluate(() => [window.frameTimes, window.timerTimes]);
    console.log(`${name}, CPU slowed 4 times, ${isRasterised ? "" : "not "}rasterised: whole frames ${figures(frames)}; timers ${figures(timers)}`);
    await tab.page.context().close();
  }
}
server.stop();
await browser.close();
