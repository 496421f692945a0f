import "./commands.js";
import "./dialogs.js";
import "./importing.js";
import "./keys.js";
import { follow } from "./live.js";
import { showMap } from "./map.js";
import "./painting.js";
import { refresh } from "./refresh.js";
import "./saving.js";
import { cue } from "./throws.js";

function search() {
  const box = document.querySelector("[data-filter]");
  const words = box?.value.toLowerCase().split(/\s+/) ?? [];
  for (const item of document.querySelectorAll(".library li[data-name]")) {
    item.hidden = !words.every((word) => item.dataset.name.toLowerCase().includes(word));
  }
}

document.addEventListener("input", ({ target }) => target.matches("[data-filter]") && search());
document.addEventListener("refreshed", search);
document.addEventListener("refreshed", () => cue([450, 0, 2600]));
document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-window]");
  if (link && open(link.href, link.target, "popup,width=1280,height=720")) event.preventDefault();
});

document.addEventListener("refreshed", showMap);

follow(refresh);
showMap();
if (document.getElementById("trek")) import("./trek.js");
if (document.getElementById("odds")) import("./odds.js");
