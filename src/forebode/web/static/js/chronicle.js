// The pages that bring a campaign in or back: from an exported file, or from a backup.

import "./gm.js";
import { showError, toast } from "./talk.js";

async function send(file, largest) {
  if (file.size > largest) return { error: `${file.name} is larger than the limit of ${largest / 2 ** 20} MB.` };
  toast("Reading…");
  const answer = await fetch("ui/import", { method: "POST", body: file }).then((response) => response.json()).catch(() => null);
  document.getElementById("toast").hidePopover();
  return answer ?? { error: "Forebode did not answer. Is it still running?" };
}

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("#opener input") || !target.files.length) return;
  const answer = await send(target.files[0], Number(target.dataset.largest));
  target.value = "";
  if (answer.error) showError(answer, target.form);
  else location.assign(answer.go);
});

// Once a campaign is mended, the page that follows needs its own styles and scripts.
if (document.getElementById("refused")) {
  document.addEventListener("refreshed", () => document.getElementById("refused") || location.reload());
}
