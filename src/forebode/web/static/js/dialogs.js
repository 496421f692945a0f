// `data-open` opens the dialog of that id, at the box that `data-box` names. `data-close` and Escape close it, and
// forget whatever was not sent. A tap outside closes it too, unless that would lose something typed.
import { isEdited, isTyped } from "./controls.js";
import { clearErrors } from "./errors.js";
import { controlsOf } from "./forms.js";
import { raise, toast } from "./notices.js";

const formsOf = (dialog) => [...dialog.querySelectorAll("form:not([data-auto])")];

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) {
    const dialog = document.getElementById(opener.dataset.open);
    dialog?.showModal();
    dialog?.querySelector(`[name="${opener.dataset.box}"]`)?.focus();
    if (dialog?.contains(document.activeElement)) document.activeElement.select?.();
    raise();
  }
  target.closest("[data-close]")?.closest("dialog")?.close();
});

let opened = 0;
document.addEventListener("click", ({ timeStamp }) => (opened = timeStamp), true);
document.addEventListener("pointerdown", ({ target, clientX, clientY, timeStamp }) => {
  // The second half of a double tap must not close what the first has opened.
  if (!target.matches("dialog[open]:not(#preview)") || timeStamp - opened < 400) return;
  const box = target.getBoundingClientRect();
  if (clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom) return;
  const typed = formsOf(target).flatMap(controlsOf).some((control) => isTyped(control) && isEdited(control));
  if (typed) toast("What you typed is not saved yet. Send it, or close this with its ×.");
  else target.close();
});

document.addEventListener(
  "close",
  ({ target }) => {
    if (target.open) return;
    for (const form of formsOf(target)) clearErrors(form), form.reset();
  },
  true,
);
