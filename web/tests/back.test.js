// The browser's own Back button, pressed by a real mouse. Unlike history.back(), it skips a page's entries if one was
// added without a touch. SITE names another build to try.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Tab, launchProfile, root, scratch, serve, test } from "./harness.js";

const BACK_BUTTON = ["22", "63"];

test("the browser's own Back leads from four screens deep to Home, and only then away", async (t) => {
  const site = await serve(undefined, undefined, () => process.env.SITE ?? root("dist/web"));
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "640x720x24"]);
  const env = { ...process.env, DISPLAY: `:${String((await once(display.stdout, "data"))[0]).trim()}` };
  const options = { env, headless: false, viewport: null, locale: "en", reducedMotion: "reduce", serviceWorkers: "block" };
  const context = await launchProfile(await scratch(t), options, ["--use-angle=swiftshader", "--window-position=0,0", "--window-size=640,720"]);
  try {
    const tab = await Tab.open(context, site.url);
    // Playwright's own scripts count as touches, so between two Backs the page is read without them.
    const read = async (expression) => (await tab.devtools.send("Runtime.evaluate", { expression })).result.value;
    const screen = () => read("document.getElementById('controls')?.textContent ?? location.href");
    for (const name of ["Daily", "2048", "Menu", "Settings", "Keys"]) await tab.press(name);
    for (const expected of ["Theme", "Slide left", "Share today", "Today’s four", "about:blank"]) {
      execFileSync("xdotool", ["mousemove", ...BACK_BUTTON, "click", "1"], { env });
      for (let tries = 0; !(await screen().catch(String)).includes(expected); tries++) {
        assert.ok(tries < 100, `Back led to ${await screen()}, and not to ${expected}`);
        await sleep(100);
      }
    }
  } finally {
    await context.close();
    display.kill();
    site.stop();
  }
});
