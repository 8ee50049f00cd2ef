// The address and the browser's Back. The history has an entry for Home, and one more for each Back that leads there.
//
// Browsers skip a page's entries if it adds one without having been touched since it was loaded or last went back. So
// an entry that is missing waits for the next touch.
import { send } from "./queue.js";

const home = () => location.pathname + location.search;
// What the game last told, unless it has yet to answer a Back or a link.
let wanted;
let depth = 0;
let isGoingBack = false;
let isTouched = false;
let lastLink;

function openFragment() {
  if (location.hash.length < 2) return;
  lastLink = location.hash.slice(1);
  send("Open", { text: lastLink });
  // Only a code can be a friend's, and an installed page is an app itself.
  const isAndroidTab = navigator.userAgent.includes("Android") && !matchMedia("(display-mode: standalone)").matches;
  if (isAndroidTab && lastLink.startsWith("Q")) send("LinkMayBeForApp");
}

// Without the app, the browser stays on this page.
export function openInApp() {
  const fallback = encodeURIComponent(`${location.origin}${home()}#${lastLink}`);
  location.href = `intent://open/#${lastLink}#Intent;scheme=quadrille;package=app.quadrille;S.browser_fallback_url=${fallback};end`;
}

function reconcile() {
  if (!wanted || isGoingBack) return;
  if (wanted.depth < depth) {
    isGoingBack = true;
    return history.go(wanted.depth - depth);
  }
  const address = wanted.game ? `#${wanted.game}` : home();
  while (isTouched && depth < wanted.depth) {
    if (depth === 0) history.replaceState({ depth }, "", home());
    history.pushState({ depth: ++depth }, "", address);
  }
  history.replaceState({ depth }, "", address);
}

function arrive({ state }) {
  const before = depth;
  // An entry with no state is new: a link was followed, or the address was edited.
  depth = state?.depth ?? before + 1;
  isTouched = false;
  if (isGoingBack) {
    isGoingBack = false;
  } else if (depth < before) {
    for (let left = wanted?.depth ?? before; left > depth; left--) send("Key", { press: { named: "Back" } });
    wanted = undefined;
  } else if (location.hash) {
    openFragment();
    history.replaceState({ depth }, "");
    wanted = undefined;
  }
  reconcile();
}

export function watchAddress() {
  openFragment();
  depth = history.state?.depth ?? 0;
  // A code must not open again on reload.
  history.replaceState({ depth }, "", depth > 0 ? undefined : home());
  addEventListener("popstate", arrive);
  for (const type of ["pointerup", "click", "keydown"]) {
    addEventListener(type, (event) => {
      // Escape is no touch to a browser, and with Alt or Command a key is the browser's own.
      if (isTouched || event.key === "Escape" || event.altKey || event.metaKey) return;
      isTouched = true;
      reconcile();
    });
  }
}

export function followGame({ depth, game }) {
  if (depth === wanted?.depth && game === wanted.game) return;
  wanted = { depth, game };
  reconcile();
}
