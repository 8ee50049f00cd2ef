// One browser and one server for a file of tests, and a fresh profile for each visit.
import { after } from "node:test";
import { Tab, launch, serve, skipPixels } from "./harness.js";

export const [browser, site] = [await launch(), await serve()];
after(() => (site.stop(), browser.close()));

// Nothing is painted unless the options say `needsPixels`.
export async function visit(t, { needsPixels, ...options }, fragment = "", prepare = undefined) {
  const context = await browser.newContext({ locale: "en", ...options });
  t.after(() => context.close());
  if (!needsPixels) await context.addInitScript(skipPixels);
  return Tab.open(context, site.url + fragment, prepare);
}
