// What several views show: a card, a rule, a replay, a ruling, a link, and card names that complete.

import { afterPause, button, fill, frame, h, latest, load, row, sheet } from "./dom.js";
import { judge } from "./judge.js";
import { say } from "./words.js";

function open(title, making, style) {
  const content = h("div.content");
  sheet(title, content, style);
  load(content, making);
}

export const list = (texts) => h("ul", texts.map((each) => h("li", each)));

export const face = (card) =>
  h("article.face", h("b", card.name), h("p.soft", card.frame), h("p", card.text), card.oracle && h("p.soft", card.oracle));

export const showCard = (name, label = name) =>
  open(label, async () => {
    const card = await judge.card(name);
    return [
      card.faces.map(face),
      card.unread.length > 0 && [h("h3", say("unread")), list(card.unread)],
      card.rulings.length > 0 && [h("h3", say("rulings")), list(card.rulings)],
    ];
  });

const showRule = (number, edition) =>
  open(say("rule", { number }), async () =>
    (await judge.rule(number, edition)).rules.map((rule) =>
      h("article.face", h("b", `${rule.number} ${rule.title}`), h("p", rule.text), h("p.soft", say(rule.official ? "official" : "summary"))),
    ),
  );

/** A rule's number means nothing without its edition. */
const editionOf = (scenario) => (/^[^#\n]*\brules["']?: *["']?2014\b/m.test(scenario ?? "") ? "2014" : "current");

/** Only Magic's rules, which have numbers of three digits, and its tournament documents can be looked up. */
export const ruleButtons = (numbers, scenario) =>
  numbers.map((number) =>
    /^(\d{3}|[A-Z]{3} \d)/.test(number) ? button(number, () => showRule(number, editionOf(scenario)), ".chip.rule") : h("span.soft", number),
  );

export const replayButton = (scenario) =>
  button(say("show_me"), () => open(say("replay"), async () => frame((await judge.replay(scenario)).page, say("replay")), ".full"), ".main");

export function showLink(title, hint, value) {
  const link = h("input", { readOnly: true, value, "aria-label": title });
  sheet(title, h("div.content", h("p", hint), link));
  link.focus();
  link.select();
  navigator.clipboard?.writeText(value).catch(() => {}); // It is selected, to copy by hand.
}

export const shareButton = () => button(say("share"), () => showLink(say("share"), say("share_hint"), location.href));

export function ruling(each, scenario) {
  const explained = each.verdict !== "legal";
  return h(
    `div.ruling.${each.verdict}`,
    h("p", h("b", say(each.verdict)), " · ", each.attempt),
    explained && [h("p", each.reason), [each.earlier, each.later].map((other) => other && h("p.soft", other.text))],
    explained && row(ruleButtons(each.rules, scenario)),
  );
}

/** Buttons for the names that complete an input's last words. `pick` is given one that is tapped. */
export function completions(input, pick, ifNone = "") {
  const node = h("div.row.names", { role: "group", "aria-label": say("card_names") });
  const names = async (text) => (text.trim().length < 3 ? null : (await judge.names(text.slice(-120))).names);
  const choose = (name) => {
    update("");
    pick(name);
  };
  const offer = (found) =>
    fill(node, found?.length === 0 && ifNone, (found ?? []).map((name) => button(name.label, () => choose(name), ".chip")));
  const update = latest(names, offer, () => fill(node));
  input.addEventListener("input", afterPause(120, () => update(input.value)));
  input.addEventListener("keydown", (event) => event.key === "ArrowDown" && node.querySelector("button")?.focus());
  return node;
}
