// What the browser keeps, and what a link holds.

const visit = new Map(); // A browser may refuse storage. Things then last until a reload.

export function kept(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`judge.${key}`)) ?? visit.get(key) ?? otherwise;
  } catch {
    return visit.get(key) ?? otherwise;
  }
}

export function keep(key, value) {
  try {
    localStorage.setItem(`judge.${key}`, JSON.stringify(value));
  } catch {
    visit.set(key, value);
  }
}

export function packed(value) {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(value)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpacked(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Puts a view's state in the address, so that a reload, a link and the view's tab all come back to it. */
export function remember(view, state) {
  const hash = state ? `#${view}/${packed(state)}` : `#${view}`;
  history.replaceState(null, "", hash);
  document.querySelector(`#tab-${view}`).href = hash;
}
