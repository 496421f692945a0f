// Buttons and forms that do something say what in their markup:
//   data-command  a command of the API, or data-post for another route      data-fields   its fixed fields
//   data-changes  send only the boxes that were changed                      data-stay     leave the dialog open
//   data-then     a page to go to afterwards, with {field} filled in         data-confirm  ask this first
//   data-needs    a selector: do nothing while a box within that is refused  data-progress show how far it has got
//   data-also     the id of another form, whose boxes go with it
import { askFirst } from "./asking.js";
import { isEdited, show, valueOf } from "./controls.js";
import { refusedIn, saveAll } from "./editing.js";
import { clearErrors, showError } from "./errors.js";
import { controlsOf, fieldsOf, fixedOf } from "./forms.js";
import { toast } from "./notices.js";
import { isEditWaiting, send, whenSent } from "./outbox.js";
import { refresh } from "./refresh.js";
import { isStalled, pause } from "./sending.js";
import { isOn } from "./switches.js";
import { isRepeatable } from "./taps.js";

const ECHO = 400;
// The last tap, while it is under way.
let latest = null;
let byKey = false;
for (const kind of ["keydown", "pointerdown"]) {
  document.addEventListener(kind, () => (byKey = kind === "keydown"), true);
}

function labelOf(control) {
  const words = control.querySelector("b") ??
    [...control.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return (control.getAttribute("aria-label") ?? words?.textContent ?? "That").trim();
}

function gather(source, form, submitter, data) {
  const changed = "changes" in data && controlsOf(form).filter((control) => control.required || isEdited(control));
  const fields = {
    ...fixedOf(source),
    ...fixedOf(submitter),
    ...(form && fieldsOf(form, changed ? changed.map(({ name }) => name) : undefined)),
  };
  if (data.also) Object.assign(fields, fieldsOf(document.getElementById(data.also)));
  if ("calls" in data) fields.call = isOn("players-roll");
  if ("act" in data) {
    Object.assign(fields, { call: isOn("players-roll"), who: document.getElementById("actor")?.value || null });
  }
  const turned = "leg" in data && document.getElementById("turned")?.value;
  return turned ? { ...fields, card: turned } : fields;
}

async function perform(source, form, submitter) {
  const dataOf = () => ({ ...source.dataset, ...submitter?.dataset });
  let data = dataOf();
  const label = labelOf(submitter ?? form?.querySelector("button:not([type=button]), [aria-label]") ?? source);
  const what = JSON.stringify([data.command, data.post, data.fields, form && fieldsOf(form)]);
  if (latest?.what === what && isStalled()) {
    return toast(`“${label}” is on its way already, so this tap was not counted.`, "trouble");
  }
  if (latest?.what === what && !isRepeatable(source)) return;
  const tap = (latest = { what });
  toast("");
  const [began, made] = [performance.now(), Date.now()];
  const over = () => latest === tap && (latest = null);
  try {
    saveAll();
    if (isEditWaiting()) await whenSent();
    data = dataOf();
    const [refused] = data.needs ? refusedIn(source.closest(data.needs) ?? source) : [];
    if (refused) return refused.focus(), toast("That box is not saved. Mend it, or put it back.", "trouble");
    if (data.confirm && !(await askFirst(label, data.confirm))) return;
    await carryOut(source, form, data, {
      command: data.command,
      post: data.post,
      fields: gather(source, form, submitter, data),
      label,
      made,
    });
  } finally {
    // A key may be pressed twice, as a button may be tapped.
    if (isRepeatable(source) || !byKey) over();
    else setTimeout(over, began + ECHO - performance.now());
  }
}

async function carryOut(source, form, data, errand) {
  const dialog = source.closest("dialog");
  const shown = form ? controlsOf(form).map((control) => [control, valueOf(control)]) : [];
  const unchanged = "changes" in data && !shown.some(([control]) => isEdited(control));
  if (unchanged) return dialog?.close();

  form?.toggleAttribute("data-sending", true);
  const sending = send(errand);
  if ("progress" in data) showProgress(form, sending);
  const answer = await sending;
  if (!answer || answer.error) {
    form?.removeAttribute("data-sending");
    return answer && showError(answer, form);
  }
  for (const [control, value] of shown) if (valueOf(control) === value) show(control);
  const turned = "leg" in data && document.getElementById("turned");
  if (turned) turned.value = "";

  const next = answer.go ?? data.then?.replace(/\{(\w+)\}/, (_, name) => encodeURIComponent(errand.fields[name] ?? ""));
  if (next) {
    if (answer.go && answer.told) sessionStorage.told = answer.told.join(" ");
    return location.assign(new URL(next, document.baseURI));
  }
  if (!("stay" in data || dialog?.id === "invite")) dialog?.close();
  if (form) clearErrors(form);
  await refresh(errand.label);
  form?.removeAttribute("data-sending");
  document.dispatchEvent(new Event("saved"));

  // On the Play page the log tells it, if the log can be seen.
  const log = document.querySelector(".journal")?.getBoundingClientRect();
  const covered = !log || dialog?.open || (log.top > innerHeight && !("act" in data || "leg" in data));
  if (answer.late) toast(`“${errand.label}” counted, once. ${answer.told?.join(" ") ?? ""}`);
  else if (answer.told && (covered || /^(un|re)do$/.test(data.command))) toast(answer.told.join(" "));
}

async function showProgress(form, work) {
  const bar = form.querySelector("progress");
  let over = false;
  work.finally(() => (over = true));
  for (bar.hidden = false; !over; await pause(200)) {
    const { share } = await fetch("ui/progress").then((response) => response.json()).catch(() => ({}));
    if (share) bar.value = share;
  }
  bar.hidden = true;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button]:is([data-command], [data-post])");
  if (button) perform(button);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches(":is([data-command], [data-post]):not([data-auto])")) return;
  event.preventDefault();
  perform(form, form, event.submitter);
});
