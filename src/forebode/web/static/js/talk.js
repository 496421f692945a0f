// Speaking to the server, and telling the user how it went.

export const token = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export async function post(path, body) {
  const send = () => fetch(path, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
  try {
    // Only a request with a tap token is safe to send twice.
    const response = await send().catch((error) => (body.tap ? send() : Promise.reject(error)));
    return response.headers.get("Content-Type")?.includes("json") ? await response.json() : { error: await response.text() };
  } catch {
    return { error: "Forebode did not answer. Is it still running?" };
  }
}

let toastTimer;

export function toast(text, tone = "") {
  const element = document.getElementById("toast");
  element.textContent = text.length > 400 ? `${text.slice(0, 400)}…` : text;
  element.className = tone;
  element.hidePopover();
  element.showPopover(); // Showing it anew puts it above any dialog.
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.hidePopover(), Math.min(12_000, 2500 + 45 * text.length));
}

export function clearErrors(within) {
  for (const error of within.querySelectorAll(".error")) error.remove();
  for (const field of within.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}

// The message goes beside the field at fault, or at the foot of its form, or failing those in a toast.
export function showError({ error, field }, form) {
  if (!form?.isConnected) return toast(error, "trouble");
  clearErrors(form);
  const message = Object.assign(document.createElement("small"), { className: "error", role: "alert", textContent: error });
  const control = field && form.querySelector(`[name="${CSS.escape(field)}"]`);
  control?.setAttribute("aria-invalid", "true");
  (control?.closest(".field") ?? form.querySelector("footer") ?? form).append(message);
  message.scrollIntoView({ block: "nearest" });
}
