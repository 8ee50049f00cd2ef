// The longest frame on the way to each feature in a slowed Chromium, for a player with a backup's past. For tools/measure.
import { boardOf, launch, native, PHONE, serve, skipPixels, Tab } from "./harness.js";

const WAYS = [
  ["You", "History", "Watch"],
  ["You", "Statistics"],
  ["You", "Collection"],
  ["You", "Train"],
  ["Daily", "Calendar"],
  ["Daily", "Match 3"],
  ["Journey", "Village"],
  ["Medley"],
  ["Workshop", "Surprise me", "Hard"],
  ["Workshop", "New Link level", "A level of the Journey"],
  ["Settings", "Export"],
];
const turns = Array(2500).fill(["left", "down", "right", "up"]).flat();
const longGame = native("new 2048 size=8x8 seed=7", ...turns.map((way) => `play ${way}`), "code").at(-1).code;

const [server, browser] = [await serve(), await launch()];
for (const backup of process.argv.slice(2)) {
  const context = await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" });
  await context.addInitScript(skipPixels);
  const tab = await Tab.open(context, server.url);
  console.log((await tab.importBackup(backup)).trim());
  await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const time = async (name, act) => {
    await tab.goHome();
    await tab.page.evaluate(() => (window.frameTimes = [0]));
    await act();
    console.log(`${(await tab.page.evaluate(() => Math.max(...window.frameTimes))).toFixed(0).padStart(8)} ms  ${name}`);
  };
  for (const way of WAYS) {
    await time(way.join(" → "), async () => {
      for (const name of way) await tab.press(name);
    });
  }
  await time("a code of 10,000 moves", () => boardOf(tab, longGame));
  // This comes last, since the way Home is known only in English.
  await time("a language", async () => {
    for (const name of ["Settings", "Language", "العربية"]) await tab.press(name);
  });
  await context.close();
}
server.stop();
await browser.close();
