// Bring part of the page up to date in place. Only attributes change, and a browser keeps what the user has
// typed or ticked apart from those, so a live update never wipes a half-typed field.

const USERS_OWN = new Set(["open", "hidden", "aria-invalid"]);

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

export function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id).filter(Boolean));
  const byId = new Map();
  for (const node of [...old.childNodes]) {
    if (node.id && ids.has(node.id)) byId.set(node.id, node);
    else if (node.id) node.remove();
  }
  const loose = [...old.childNodes].filter((node) => !node.id && !node.matches?.(".error"));
  // Pair first and remove next, so that nothing that stays is moved: a moved field loses the focus.
  const pairs = wanted.map((node) => [node.id ? byId.get(node.id) : takeAlike(loose, node), node]);
  for (const node of loose) node.remove();
  let cursor = old.firstChild;
  for (const [kept, node] of pairs) {
    while (cursor?.matches?.(".error")) cursor = cursor.nextSibling;
    if (kept && kept === cursor) cursor = cursor.nextSibling;
    else old.insertBefore(kept ?? node, cursor);
    if (kept) update(kept, node);
  }
}

function takeAlike(loose, node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return undefined;
  const index = loose.findIndex((other) => other.nodeName === node.nodeName);
  return index < 0 ? undefined : loose.splice(index, 1)[0];
}

function update(old, fresh) {
  if (old.hasAttribute("data-keep") || old.isEqualNode(fresh)) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !USERS_OWN.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !USERS_OWN.has(name)) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}
