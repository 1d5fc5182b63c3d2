// Draws a scene. Text only ever enters the page as text nodes.

const { lessons, parts, stamp } = JSON.parse(document.getElementById("film").textContent);
const byId = (id) => document.getElementById(id);
const resolved = (places = []) => places.map((place) => parts[place]);
const SMALLEST_FIT = 0.6;
/** A table that must be set smaller than this is crowded. */
const SMALLEST_ROOMY_FIT = 0.8;

/** `element("p.note", "text", child)`. Falsy children are skipped. */
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  made.append(...children.flat().filter(Boolean));
  return made;
}

function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function cardContent(card, inFull) {
  const [face] = resolved(card.face);
  const symbols = (face.cost ?? []).map((mana) => withAttributes(element("span.symbol", mana), { "data-mana": mana }));
  return [
    element("span.name", face.name),
    ...resolved(face.picture).map(({ src }) => withAttributes(element("img"), { src, alt: "" })),
    face.line && element("span.line", face.line),
    card.keywords && element("span.keywords", card.keywords.join(", ")),
    ...(inFull ? face.text ?? [] : []).map((text) => element("span.text", text)),
    inFull && face.oracle && element("span.text.oracle", face.oracle),
    ...(card.status ?? []).map((status) => element("span.status", status)),
    element("span.foot", element("span.cost", symbols), card.size && element("span.size", card.size)),
  ];
}

function framed(node, card) {
  node.dataset.frame = card ? parts[card.face[0]].frame : "plain";
  return node;
}

function readable(node, card, fresh, labels) {
  if (fresh) {
    node.classList.add("fresh");
    node.append(element("span.unseen", labels.changed));
  }
  if (card) {
    node.addEventListener("click", () => {
      byId("enlarged").replaceChildren(framed(element("div.card", cardContent(card, true)), card));
      byId("source").textContent = parts[card.face[0]].source ?? "";
      byId("reader").showModal();
      byId("reader").dispatchEvent(new Event("reading"));
    });
  }
  return framed(node, card);
}

function drawWorn({ card: [place], fresh, remarks }, labels) {
  const card = parts[place];
  return readable(element("button.chip", parts[card.face[0]].name, remarks && ` (${remarks})`), card, fresh, labels);
}

/** `worn` are the Auras and Equipment on it. */
function drawPile([place, count, fresh, ...worn], inPlay, labels) {
  const card = parts[place];
  const node = inPlay
    ? element("button.card", cardContent(card), count > 1 && element("span.count", `×${count}`))
    : element("button.chip", count > 1 && `${count} × `, parts[card.face[0]].name, card.status && ` (${card.status.join(", ")})`);
  node.classList.toggle("tapped", Boolean(card.tapped));
  node.classList.toggle("fighting", Boolean(card.fighting));
  readable(node, card, fresh, labels);
  return worn.length ? element("div.host", node, resolved(worn).map((each) => drawWorn(each, labels))) : node;
}

function drawZone(zone, labels) {
  return element(
    zone.inPlay ? "div.zone.in-play" : "div.zone",
    element(zone.main ? "h3.unseen" : "h3", zone.name),
    (zone.piles ?? []).map((pile) => drawPile(pile, zone.inPlay, labels)),
    zone.summary && element("span.summary", zone.summary),
  );
}

function drawSeat(seat, active, holding, labels) {
  const zones = resolved(seat.zones);
  return element(
    `section.seat.${holding ? "holding" : ""}.${seat.lost ? "lost" : ""}`,
    element(
      "div.player",
      element("h2", seat.name),
      element("span.life", seat.life),
      seat.gain && element("span.gain", seat.gain),
      active && element("span.fact.active", labels.active),
      (seat.facts ?? []).map((fact) => element("span.fact", fact)),
      holding && withAttributes(element("span", labels.priority), { id: "marker" }),
    ),
    zones.filter((zone) => zone.inPlay).map((zone) => drawZone(zone, labels)),
    element("div.zones", zones.filter((zone) => !zone.inPlay).map((zone) => drawZone(zone, labels))),
  );
}

function drawStack(items, hidden, labels) {
  const rows = items.map((item, place) => {
    const content = [
      place === 0 && element("span.top", labels.top),
      element("b", item.name),
      item.targets && element("span", `→ ${item.targets}`),
      element("small", item.controller),
    ];
    const [card] = resolved(item.card);
    return element("li", readable(element(card ? "button.item" : "div.item", content), card, item.fresh, labels));
  });
  byId("stack").replaceChildren(
    withAttributes(element("h2", labels.stack), { id: "stack-name" }),
    hidden || !rows.length ? element("p.empty", hidden ? labels.hidden : labels.stack_empty) : element("ol", rows),
  );
}

function drawClock(lesson, scene) {
  byId("turn").textContent = scene.turn;
  const strip = byId("steps");
  strip.replaceChildren(...resolved(lesson.steps).map((step) => withAttributes(element("li", step.short), { title: step.name })));
  const current = strip.children[scene.step - 1];
  if (current) {
    current.setAttribute("aria-current", "step");
    strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
  }
}

const overflows = (panel) => panel.scrollHeight > panel.clientHeight + 1;

/** Shrinks a panel until it needs no scrolling. It does not grow back within a lesson, so that it stays put. */
function fit(panel, smallest = SMALLEST_FIT) {
  let scale = Number(panel.style.getPropertyValue("--fit") || 1);
  while (scale > smallest && overflows(panel)) {
    scale -= 0.04;
    panel.style.setProperty("--fit", scale);
  }
}

/** Text has a least size. A crowded table gives up its cards' blank space instead, then takes the stack's column. */
function fitTable(table) {
  const layout = byId("lesson").classList;
  for (const saving of ["dense", "broad"]) {
    if (layout.contains(saving)) continue;
    fit(table, layout.contains("dense") ? SMALLEST_FIT : SMALLEST_ROOMY_FIT);
    if (!overflows(table)) return;
    layout.add(saving);
    table.style.setProperty("--fit", 1);
  }
  fit(table);
}

function resetFit(lesson) {
  byId("lesson").classList.remove("dense", "broad");
  byId("table").style.setProperty("--fit", parts[lesson.moments[0].scene].seats.length > 2 ? 1 : 1.2);
  byId("stack").style.setProperty("--fit", 1.08);
}

function glide(marker, from) {
  if (!marker || !from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const to = marker.getBoundingClientRect();
  marker.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: 350, easing: "ease-in-out" });
}

/** `hides` is what an open question asks about: "stack", "priority" or nothing. */
function drawScene(lesson, scene, hides) {
  const labels = parts[lesson.labels];
  const from = byId("marker")?.getBoundingClientRect();
  const seats = resolved(scene.seats);
  const holder = hides === "priority" ? 0 : scene.priority;
  const table = byId("table");
  table.className = seats.length === 4 ? "round four" : seats.length > 2 ? "round" : "";
  table.replaceChildren(...seats.map((seat, place) => drawSeat(seat, place + 1 === scene.active, place + 1 === holder, labels)));
  drawStack(resolved(scene.stack), hides === "stack", labels);
  drawClock(lesson, scene);
  byId("holder").replaceChildren(...(holder ? [element("span.unseen", labels.priority), seats[holder - 1].name] : []));
  fitTable(table);
  fit(byId("stack"));
  glide(byId("marker"), from);
}

byId("reader").addEventListener("click", (event) => event.target === byId("reader") && byId("reader").close());
