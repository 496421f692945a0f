// Buttons and forms that do something say what in their markup:
//   data-command  a command of the API, or data-post for another route      data-fields  its fixed fields
//   data-auto     send the form whenever a field changes                    data-stay    leave the dialog open
//   data-then     a page to go to afterwards, with {field} filled in    data-confirm  ask this first

import { fieldsOf, sent } from "./forms.js";
import { askForDice } from "./real-dice.js";
import { refresh } from "./refresh.js";
import { isOn } from "./switches.js";
import { clearErrors, post, showError, toast, token } from "./talk.js";

let queue = Promise.resolve();

// Commands go one at a time, in the order that they were tapped. The answer is null if real dice were cancelled.
export function run(command, fields) {
  const path = `api/${command.replaceAll(" ", "/")}`;
  queue = queue.then(async () => {
    let body = { dice: [], ask: isOn("real-dice"), tap: token(), ...fields };
    for (;;) {
      const answer = await post(path, body);
      if (!answer.wanted) return answer;
      const dice = await askForDice(answer.wanted);
      if (!dice) return null;
      body = { ...body, seed: answer.seed, revision: answer.revision, dice: [...body.dice, ...dice] };
    }
  });
  return queue;
}

async function perform(source, form, submitter) {
  const data = { ...source.dataset, ...submitter?.dataset };
  const fixed = (element) => JSON.parse(element?.dataset.fields ?? "{}");
  const fields = { ...fixed(source), ...fixed(submitter), ...(form && fieldsOf(form)) };
  if ("act" in data) Object.assign(fields, { call: isOn("players-roll"), who: document.getElementById("actor")?.value || null });
  const turned = "leg" in data && document.getElementById("turned");
  if (turned?.value) fields.card = turned.value;
  const dialog = source.closest("dialog");
  if (data.confirm && !confirm(data.confirm)) return;
  const settle = form && sent(form);

  const answer = await (data.post ? post(data.post, fields) : run(data.command, fields));
  if (!answer) return;
  if (answer.error) return showError(answer, form);
  if (turned) turned.value = "";
  if (answer.go) {
    if (answer.told) sessionStorage.told = answer.told.join(" ");
    return location.assign(answer.go);
  }
  if (data.then) {
    const next = new URL(data.then.replace(/\{(\w+)\}/, (_, name) => encodeURIComponent(fields[name] ?? "")), document.baseURI);
    if (!("auto" in data)) return location.assign(next);
    if (next.searchParams.get("name") !== new URL(location).searchParams.get("name")) history.replaceState(null, "", next);
  }
  const stays = "auto" in data || "stay" in data || dialog?.id === "invite";
  if (!stays) dialog?.close();
  await refresh();
  if (form) clearErrors(form);
  settle?.();
  // On the Play page the log tells it, if the log can be seen.
  const log = document.querySelector(".journal")?.getBoundingClientRect();
  const covered = !log || dialog?.open || (log.top > innerHeight && !("act" in data || "leg" in data));
  if (answer.told && (covered || /^(un|re)do$/.test(data.command))) toast(answer.told.join(" "));
}

if (sessionStorage.told) toast(sessionStorage.told);
sessionStorage.removeItem("told");

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button]:is([data-command], [data-post])");
  if (button) perform(button);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-command], [data-post]")) return;
  event.preventDefault();
  if (!("auto" in form.dataset)) perform(form, form, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-auto]")) perform(target.form, target.form);
});
