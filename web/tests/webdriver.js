// The game in Firefox or WebKit, through their own WebDriver servers. Both need a display.
import { spawn } from "node:child_process";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { Tab, isAtRest } from "./harness.js";

const PATIENCE_MILLISECONDS = 60_000;

const ENGINES = {
  firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true, "intl.accept_languages": "en" } } },
  },
  webkit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

// It keeps the gestures of a Chromium tab, and finds and presses things another way.
export class DrivenTab extends Tab {
  static async start(t, engine) {
    const { program, capabilities } = ENGINES[engine];
    const port = await findFreePort();
    const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    const tab = new DrivenTab();
    t.after(() => Promise.resolve(tab.driver?.quit()).finally(() => server.kill()));
    await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MILLISECONDS);
    tab.driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    await tab.driver.manage().window().setRect({ width: 520, height: 800 });
    return tab;
  }

  run = (script, ...values) => this.driver.executeScript(script, ...values);
  until = (script, ...values) => this.driver.wait(() => this.run(script, ...values), PATIENCE_MILLISECONDS, String(script), 50);
  rest = () => this.until(isAtRest);

  #labelled(start) {
    const element = () => this.driver.findElement(By.xpath(`//*[@id="controls"]//*[not(*) and starts-with(., "${start}")]`));
    return { boundingBox: async () => this.run((it) => it.getBoundingClientRect().toJSON(), await element()) };
  }

  button = (name) => this.#labelled(name);
  cell = (name) => this.#labelled(`${name} `);

  async board() {
    await this.rest();
    const labels = await this.run(() => [...document.querySelectorAll("[role=gridcell], #controls p")].map((it) => it.textContent));
    return labels.filter((label) => /^([a-z]\d+ |Score:)/.test(label)).sort().join("|");
  }

  // Firefox's driver reloads as Shift does, past the service worker.
  async reload() {
    await this.run(() => ((window.isLeaving = true), setTimeout(() => location.reload())));
    const hasArrived = () => this.run(() => !window.isLeaving).catch(() => false);
    await this.driver.wait(hasArrived, PATIENCE_MILLISECONDS);
  }

  async open(code) {
    await this.run((code) => (location.hash = code), code);
    await this.until(() => !location.hash.startsWith("#Q"));
    return this.board();
  }

  async stroke(isTouch, ...points) {
    const [from, ...path] = points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 }));
    const actions = this.driver.actions().move(from).press();
    for (const point of path) actions.move(point);
    await actions.release().perform();
    await this.#nextFrames();
  }

  async type(key) {
    await this.driver.actions().sendKeys(key).perform();
    await this.#nextFrames();
  }

  #nextFrames = () => this.driver.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}
