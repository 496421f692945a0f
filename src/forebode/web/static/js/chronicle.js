// The pages that copy a recap, or bring a campaign in or back.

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

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  try {
    await navigator.clipboard.writeText(await (await fetch(target.dataset.copy)).text());
    toast("The recap is copied.");
  } catch {
    toast("This browser would not copy it. Download it instead.", "trouble");
  }
});

// Once a campaign is mended, the page that follows needs its own styles and scripts.
if (document.getElementById("refused")) {
  document.addEventListener("refreshed", () => document.getElementById("refused") || location.reload());
}
