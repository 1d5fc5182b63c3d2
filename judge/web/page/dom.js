// The parts that views are made of. Text only ever enters the page as text nodes.

import { say } from "./words.js";

const shown = (children) => children.flat(Infinity).filter((each) => each || each === 0);

/** `h("p.note", {id: "a"}, "text")`. A property with a hyphen is an attribute. Empty children are left out. */
export function h(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name.includes("-") || name === "role") node.setAttribute(name, value);
      else node[name] = value;
    }
  }
  node.append(...shown(children));
  return node;
}

/** Replaces what a node holds. The keyboard's focus moves to the control that reads as its last one did. */
export function fill(node, ...children) {
  const controls = () => [...node.querySelectorAll("button, select, input, summary")];
  const label = (each) => each.dataset.key ?? each.textContent;
  const focused = document.activeElement;
  const twins = () => controls().filter((each) => label(each) === label(focused));
  const place = node.contains(focused) ? twins().indexOf(focused) : -1;
  node.replaceChildren(...shown(children));
  if (place >= 0) twins()[place]?.focus({ preventScroll: true });
}

export const button = (label, onclick, style = "", more = {}) =>
  h(`button${style}`, { type: "button", onclick, ...more }, label);

export const toggle = (label, on, onclick, more = {}) => button(label, onclick, ".chip", { "aria-pressed": on, ...more });

export const row = (...children) => shown(children).length > 0 && h("div.row", children);

export const field = (label, control) => h("label.field", h("span", label), control);

export const group = (label, ...children) => h("fieldset", h("legend", label), row(children));

export const form = (submit, ...children) =>
  h("form", { onsubmit: (event) => (event.preventDefault(), submit()) }, children);

export const waiting = () => h("p.soft", { role: "status" }, say("working"));

export const failure = (error) => h("p.failure", { role: "alert" }, error.message);

/** Fills a node with what is on its way, or with why it did not come. */
export async function load(node, making) {
  fill(node, waiting());
  fill(node, await making().catch(failure));
}

/** Calls `use` with a result only if no later call has been made meanwhile. */
export function latest(fetching, use, fail) {
  let calls = 0;
  return (...values) => {
    const mine = ++calls;
    const ifLatest = (action) => (result) => mine === calls && action(result);
    return fetching(...values).then(ifLatest(use), ifLatest(fail));
  };
}

export function afterPause(milliseconds, action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

/** A dialog over the page. */
export function sheet(title, content, style = "") {
  const dialog = h(`dialog${style}`, { "aria-label": title, onclose: () => dialog.remove() });
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  dialog.append(h("div.bar", h("h2", title), button(say("close"), () => dialog.close())), content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** An exported page, such as a board or a replay. */
export function frame(page, title) {
  const node = h("iframe", { src: "frame.html", title });
  const hand = () => node.contentWindow.postMessage({ page, theme: document.documentElement.dataset.theme }, "*");
  node.addEventListener("load", hand, { once: true });
  return node;
}

export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
