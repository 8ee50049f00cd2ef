// First frames and frame times in Chromium, for tools/measure.
import { launch, native, PHONE, serve, Tab } from "./harness.js";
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
const FRAMES = 400;

async function firstFrame(context, url) {
  const tab = await Tab.open(context, url);
  await tab.rest();
  const time = await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => window.firstDrawn));
  await tab.page.close();
  return time;
}

const browser = await launch();
const slow = await serve(undefined, SLOW_LINK);
const [first, second] = [[], []];
for (let visit = 0; visit < VISITS; visit++) {
  const context = await browser.newContext(PHONE);
  for (const times of [first, second]) times.push(await firstFrame(context, `${slow.url}#2048`));
  await context.close();
}
console.log(`first frame at 1.6 Mbit/s: ${percentile(first, 50).toFixed(0)} ms; on a second visit: ${percentile(second, 50).toFixed(0)} ms`);
slow.stop();

// Redo animates each move as play does, with no dealer and no coach.
const server = await serve();
for (const [game, keys] of SCENES) {
  const commands = [`new ${game} ${keys} seed=1`];
  while (commands.length <= MOVES) commands.push(`play ${native(...commands, "hint").at(-1).move}`);
  const context = await browser.newContext(PHONE);
  const tab = await Tab.open(context, `${server.url}#${native(...commands, "code").at(-1).code}`, timeTheApp);
  await tab.rest();
  for (let move = 0; move < MOVES; move++) await tab.page.keyboard.press("u");
  await tab.rest();
  await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tab.page.evaluate(() => (window.appTimes.length = window.frameTimes.length = 0));
  for (let move = 0; move < MOVES && (await tab.page.evaluate(() => window.appTimes.length)) < FRAMES; move++) {
    await tab.page.keyboard.press("y");
    await tab.page.waitForTimeout(100);
    await tab.rest();
  }
  const [app, whole] = await tab.page.evaluate(() => [window.appTimes, window.frameTimes]);
  const figures = (times) => `median ${percentile(times, 50).toFixed(1)} ms, 99% ${percentile(times, 99).toFixed(1)} ms`;
  console.log(`${game} ${keys}, CPU slowed 4 times, n=${app.length}: app and quads ${figures(app)}; whole frame ${figures(whole)}`);
  await context.close();
}
server.stop();
await browser.close();
