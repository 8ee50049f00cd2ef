// Reviews and hints in Chromium, on the games that were slowest natively. For tools/measure.
import { readFile } from "node:fs/promises";
import { boardOf, launch, PHONE, serve, skipPixels, Tab } from "./harness.js";

// Runs in the page. From the next key on, it times the wait for a hint's words, or for the frames of a review to end.
function timeWait(isReview) {
  const time = async () => {
    const start = performance.now();
    let last = start;
    [window.frameTimes.length, window.heard] = [0, ""];
    do {
      await new Promise(requestAnimationFrame);
      last = performance.now();
    } while (isReview ? last - start < 40 || window.waiting.size > 0 : !window.heard.trim());
    return { seconds: (last - start) / 1000, frames: [...window.frameTimes] };
  };
  window.timed = new Promise((resolve) => addEventListener("keydown", () => resolve(time()), { capture: true, once: true }));
}

const [server, browser] = [await serve(), await launch()];
const rows = (await readFile(process.argv[2], "utf8")).trim().split("\n").map((row) => row.split("|"));
for (const [name, code] of rows.filter(([name]) => !name.startsWith("solution"))) {
  // Without motion, frames end when the thinking does. Software GL would take a core from the Worker.
  const context = await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" });
  await context.addInitScript(skipPixels);
  const tab = await Tab.open(context, server.url);
  // A first visit is busy with its downloads for a while.
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await tab.rest();
  await boardOf(tab, code);
  const isReview = name.startsWith("review");
  for (const way of ["Menu", "More"]) if (isReview && !(await tab.button("Review").count())) await tab.press(way);
  const time = async (button) => {
    await tab.button(button).focus();
    await tab.rest();
    await tab.page.evaluate(timeWait, isReview);
    await tab.page.keyboard.press("Enter");
    return tab.page.evaluate(() => window.timed);
  };
  let timed = await time(isReview ? "Review" : "Hint");
  await tab.rest();
  // The game asks before a review that would count as help.
  if (await tab.button("Show me$").count()) timed = await time("Show me$");
  const [tap, ...waiting] = timed.frames;
  console.log(`${name.padEnd(24)} ${timed.seconds.toFixed(2)} s; the tap's frame ${tap.toFixed(1)} ms, and the longest after it ${Math.max(0, ...waiting).toFixed(1)} ms`);
  await context.close();
}
server.stop();
await browser.close();
