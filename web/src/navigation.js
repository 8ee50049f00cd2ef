// The address and the browser's Back. Away from home there is one history entry more, marked as inside.
import { send } from "./queue.js";

const home = () => location.pathname + location.search;
let wanted = { isInside: false, game: undefined };
let isLeaving = false;

function openFragment() {
  if (location.hash.length > 1) send("Open", { text: location.hash.slice(1) });
}

function reconcile() {
  const address = wanted.game ? `#${wanted.game}` : home();
  if (isLeaving) return;
  if (wanted.isInside) {
    history[history.state?.inside ? "replaceState" : "pushState"]({ inside: true }, "", address);
  } else if (history.state?.inside) {
    isLeaving = true;
    history.back();
  }
}

export function watchAddress() {
  openFragment();
  // A code must not open again on reload.
  if (!history.state?.inside) history.replaceState(null, "", home());
  addEventListener("popstate", () => {
    if (isLeaving) {
      isLeaving = false;
      reconcile();
    } else if (location.hash && !(history.state?.inside && wanted.isInside)) {
      openFragment();
      history.replaceState({ inside: true }, "");
      wanted = {};
    } else if (wanted.isInside) {
      send("Key", { press: { named: "Back" } });
      wanted = {};
    }
  });
}

export function followGame(isInside, game) {
  if (isInside === wanted.isInside && game === wanted.game) return;
  wanted = { isInside, game };
  reconcile();
}
