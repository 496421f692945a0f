// A form's controls as a command's fields.
//   data-blank   send the field even when it is empty
//   data-join    send all the controls of that name as one text, with this between
//   data-list    send a list: of this control's comma-separated parts, or of all the controls of that name

const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);

export function fieldsOf(form) {
  const fields = {};
  for (const control of form.elements) {
    const { name, value, dataset } = control;
    if (!name || control.matches(":disabled")) continue;
    if (control.type === "checkbox" && control.hasAttribute("value")) {
      if (control.checked) (fields[name] ??= []).push(value);
    } else if (dataset.join) {
      fields[name] = name in fields ? fields[name] + dataset.join + value : value;
    } else if (dataset.list) {
      fields[name] = value.split(dataset.list).filter((part) => part.trim());
    } else if ("list" in dataset) {
      (fields[name] ??= []).push(value);
    } else if (valueOf(control) !== "" || "blank" in dataset) {
      fields[name] = valueOf(control);
    }
  }
  return fields;
}

// Returns a function that hands the form back to the server, sparing whatever has been typed in the meantime.
export function sent(form) {
  const then = new Map([...form.elements].map((control) => [control, valueOf(control)]));
  return () => {
    const since = [...then.keys()].map((control) => [control, valueOf(control)]).filter(([control, now]) => now !== then.get(control));
    form.reset();
    for (const [control, now] of since) {
      if (valueOf(control) !== now) control[control.type === "checkbox" ? "checked" : "value"] = now;
    }
  };
}
