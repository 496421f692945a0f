// The one way of editing. A form with `data-auto` shows what is saved, and saves each box by itself as it is left.
// Typed words that are refused stay, marked, and are not sent again until they are changed. A tick or a choice goes back.
import { isEdited, isTyped, labelOf, savedOf, show, valueOf } from "./controls.js";
import { inSight, say } from "./errors.js";
import { controlsOf, fieldsOf, fixedOf } from "./forms.js";
import { alertOf, element, toast } from "./notices.js";
import { isEditHeldUp, isEditWaiting, packUp, send, whenSent } from "./outbox.js";
import { refresh, whenReleased } from "./refresh.js";

// What each control last sent, until that is settled; and what it was told, if it was refused.
const sent = new WeakMap();
const messages = new WeakMap();
// A box that loses the focus as it goes is sent too, and its words should come back only once.
const handedBack = new WeakSet();

const isEditor = (control) => control.form?.matches("[data-auto]");
const editors = (within = document) => [...within.querySelectorAll("form[data-auto]")].flatMap(controlsOf);
const isUnsent = (control) => valueOf(control) !== (sent.has(control) ? sent.get(control) : savedOf(control));
export const refusedIn = (within) => editors(within).filter((control) => control.hasAttribute("aria-invalid"));

function unmark(control) {
  messages.get(control)?.remove();
  control.removeAttribute("aria-invalid");
}

function putBack(control) {
  unmark(control);
  sent.delete(control);
  show(control);
}

function refuse(control, error, value) {
  if (!inSight(control.form)) {
    putBack(control);
    if (handedBack.has(control)) return;
    return alertOf(`${labelOf(control)} was not saved. ${error}`, isTyped(control) ? value : "");
  }
  if (valueOf(control) !== value) return;
  if (!isTyped(control)) putBack(control);
  unmark(control);
  messages.set(control, say(`Not saved. ${error} `, control));
  if (!isTyped(control)) return;
  control.setAttribute("aria-invalid", "true");
  messages.get(control).append(
    element("button", { type: "button", className: "link", onclick: () => putBack(control) }, "Put it back"),
  );
}

function save(control) {
  const { form, name } = control;
  const value = valueOf(control);
  if (!isUnsent(control)) return;
  if (control.hasAttribute("aria-invalid") && !isEdited(control)) return putBack(control);
  const own = fieldsOf(form, [name]);
  const errand = {
    command: form.dataset.command,
    post: form.dataset.post,
    label: labelOf(control),
    words: String(value),
  };
  // What the form belongs to may have been renamed by the edit before this one.
  errand.before = () => (errand.fields = { ...fixedOf(form), ...own });
  errand.after = async (answer) => {
    await whenReleased();
    if (answer?.error) return refuse(control, answer.error, value);
    for (const other of controlsOf(form)) if (!other.hasAttribute("aria-invalid")) unmark(other);
    await refresh(errand.label);
    if (valueOf(control) === value) putBack(control);
    document.dispatchEvent(new Event("saved"));
  };
  errand.before();
  sent.set(control, value);
  send(errand);
}

export const saveAll = () => editors().forEach(save);

document.addEventListener("change", ({ target }) => isEditor(target) && save(target));
document.addEventListener(
  "focusout",
  ({ target }) => isEditor(target) && target.isConnected && target.name && isTyped(target) && save(target),
);
document.addEventListener(
  "submit",
  (event) => event.target.matches("[data-auto]") && (event.preventDefault(), saveAll()),
);
document.addEventListener(
  "keydown",
  ({ key, target }) => key === "Enter" && target.matches("input") && isEditor(target) && save(target),
);

// The morph says when the server's value has changed under a control, and when one goes while it is being typed in.
document.addEventListener(
  "superseded",
  ({ target }) => target.hasAttribute("aria-invalid") && isEditor(target) && putBack(target),
);
document.addEventListener("vanishing", ({ target }) => {
  const unsaved = isEditor(target) ? isUnsent(target) : !target.form?.matches("[data-sending]") && inSight(target.form);
  if (unsaved && target.value.trim()) {
    handedBack.add(target);
    alertOf(`What you were typing in “${labelOf(target)}” has gone from the page, and was not saved.`, target.value);
  }
});

// Resolves once all that was typed has been dealt with, to whether it was all saved.
export async function settled(within = document) {
  const before = refusedIn(within).map(valueOf).join("\0");
  saveAll();
  await whenSent();
  const refused = refusedIn(within);
  if (!refused.length || refused.map(valueOf).join("\0") === before) return true;
  refused[0].focus();
  toast(`${labelOf(refused[0])} was not saved. Mend it, or tap again to go on without it.`, "trouble");
  return false;
}

// A link waits for the saving, which may change where it leads.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  saveAll();
  if (!link || link.target || event.ctrlKey || event.metaKey || event.defaultPrevented || !isEditWaiting()) return;
  event.preventDefault();
  if (await settled()) link.isConnected ? link.click() : location.assign(link.href);
});

document.addEventListener("visibilitychange", () => document.hidden && saveAll());
addEventListener("pagehide", () => {
  saveAll();
  packUp();
  sessionStorage.refused = JSON.stringify(refusedIn(document).map((control) => [labelOf(control), control.value]));
});
// Closing the tab would lose what a dead connection, or an earlier errand, is holding up.
addEventListener("beforeunload", (event) => {
  saveAll();
  if (isEditHeldUp() || (isEditWaiting() && !document.getElementById("offline").hidden)) event.preventDefault();
});

for (const [label, words] of JSON.parse(sessionStorage.refused ?? "[]")) alertOf(`${label} was not saved.`, words);
sessionStorage.removeItem("refused");

// Nothing that was refused may wait out of sight.
document.addEventListener(
  "close",
  ({ target }) => {
    for (const control of refusedIn(target)) alertOf(`${labelOf(control)} was not saved.`, control.value);
    for (const control of editors(target)) {
      control.hasAttribute("aria-invalid") ? putBack(control) : (unmark(control), save(control));
    }
  },
  true,
);
