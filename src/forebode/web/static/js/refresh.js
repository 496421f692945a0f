// A GM's page follows the game by fetching itself again.

import { morphChildren } from "./morph.js";

let running = Promise.resolve();
let waiting = null;

// However many ask while a fetch is under way, only one more follows it.
export function refresh() {
  waiting ??= running = running.then(async () => {
    waiting = null;
    const response = await fetch(location.href).catch(() => null);
    const page = new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", "text/html");
    const fresh = page.getElementById("live");
    if (!fresh || response.redirected) return;
    document.title = page.title;
    morphChildren(document.getElementById("live"), fresh);
    document.dispatchEvent(new Event("refreshed"));
  });
  return waiting;
}
