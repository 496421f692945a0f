// `data-open` opens the dialog of that id. `data-close`, Escape or a tap outside closes it and forgets what was typed.

import { clearErrors } from "./talk.js";

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) {
    const dialog = document.getElementById(opener.dataset.open);
    dialog?.showModal();
    if (dialog?.contains(document.activeElement)) document.activeElement.select?.();
  }
  target.closest("[data-close]")?.closest("dialog").close();
});

document.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  if (!target.matches("dialog[open]:not(#preview)")) return;
  const box = target.getBoundingClientRect();
  if (clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom) target.close();
});

document.addEventListener(
  "close",
  ({ target }) => {
    if (target.open) return;
    clearErrors(target);
    for (const form of target.querySelectorAll("form:not([data-auto])")) form.reset();
  },
  true,
);
