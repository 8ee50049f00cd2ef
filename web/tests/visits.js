// One browser and one server for a file of tests, and a fresh profile for each visit.
import { after } from "node:test";
import { Tab, launch, serve, skipPixels } from "./harness.js";

export const [browser, site] = [await launch(), await serve()];
after(() => (site.stop(), browser.close()));

// The game's clock runs fast, so that a long test waits less for its animations.
export function hurry() {
  const now = performance.now.bind(performance);
  performance.now = () => 5 * now();
}

// Nothing is painted unless the options say `needsPixels`. The tests of the service worker have contexts of their own.
export async function visit(t, { needsPixels, isHasty, ...options }, fragment = "", prepare = undefined) {
  const context = await browser.newContext({ locale: "en", serviceWorkers: "block", ...options });
  t.after(() => context.close());
  if (!needsPixels) await context.addInitScript(skipPixels);
  if (isHasty) await context.addInitScript(hurry);
  return Tab.open(context, site.url + fragment, prepare);
}
