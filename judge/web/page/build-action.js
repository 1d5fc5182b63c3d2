// Picking an action or an answer. Nothing is held back for being illegal: the judge explains it afterwards.

import { STEPS } from "./call.js";
import { button, field, fill, form, group, h, row, sheet, toggle } from "./dom.js";
import { say } from "./words.js";

const ZONES_OF = {
  cast: ["hand", "graveyard", "exile"],
  activate: ["battlefield", "hand", "graveyard"],
  play: ["hand", "graveyard"],
  attack: ["battlefield"],
  block: ["battlefield"],
  pass: [],
};

/** Adds a value to a list of picks, or takes it out. */
const flipped = (picks, value) => (picks.includes(value) ? picks.filter((each) => each !== value) : [...picks, value]);

export function actionSheet(call, state, add) {
  const players = Object.keys(state.players);
  const labelOf = (name) => call.labels[name] ?? name;
  const cardsOf = (player, zones) =>
    zones.flatMap((zone) => state.players[player][zone].map((each) => each.name ?? each)).filter((name) => name !== "unknown");
  const fresh = { cards: [], targets: [], extras: {} };
  /** `cards` and `targets` are places in what is on offer, since two cards may have one name. */
  let picked = { player: state.priority ?? state.active, verb: "cast", ...fresh };
  const pick = (change) => () => {
    picked = { ...picked, ...change };
    draw();
  };
  const content = h("div.content");
  const dialog = sheet(say("what"), content);
  const more = h("details");
  draw();

  /** Each with the reference that a scenario has for it. */
  function targetsOnOffer() {
    const { player, verb } = picked;
    const others = players.filter((each) => each !== player);
    const seats = (names) => names.map((name) => ({ label: name, reference: name }));
    const held = (owners, zones) =>
      owners.flatMap((owner) => cardsOf(owner, zones).map((name) => ({ label: `${labelOf(name)} (${owner})`, reference: `${owner}'s ${name}` })));
    if (verb === "attack") return [...seats(others), ...held(others, ["battlefield"])];
    if (verb === "block") return held(others, ["battlefield"]);
    if (verb === "play" || verb === "pass") return [];
    const stack = state.stack.map((name) => ({ label: labelOf(name), reference: name }));
    return [...stack, ...held(players, ["battlefield", "graveyard"]), ...seats(players)];
  }

  function step() {
    const { player, verb, extras } = picked;
    const cards = picked.cards.map((place) => cardsOf(player, ZONES_OF[verb])[place]);
    const targets = picked.targets.map((place) => targetsOnOffer()[place].reference);
    if (verb === "pass") return { pass: player };
    if (verb === "attack") return { player, attack: cards, ...(targets.length && { against: targets[0] }) };
    if (verb === "block") return { player, block: cards.map((card) => ({ [card]: targets[0] })) };
    return { player, [verb]: cards[0], ...(targets.length && { targets }), ...extras };
  }

  /** A player declares all blocks at once, so those picked one after another are one step. */
  function play() {
    const next = step();
    const last = call.script.at(-1);
    if (next.block && last?.block && last.player === next.player) next.block.unshift(...call.script.pop().block);
    dialog.close();
    add(next);
  }

  function extraFields() {
    const { verb, extras } = picked;
    const set = (key, value) => {
      const { [key]: _, ...others } = picked.extras;
      picked.extras = value === undefined ? others : { ...others, [key]: value };
    };
    const number = (key, min) =>
      field(say(key), h("input", { type: "number", min, value: extras[key] ?? "", oninput: ({ target }) => set(key, target.value ? target.valueAsNumber : undefined) }));
    const flipMode = (mode) => {
      const modes = flipped(picked.extras.modes ?? [], mode).sort();
      set("modes", modes.length ? modes : undefined);
      draw();
    };
    const moments = [h("option", { value: "" }, say("now")), STEPS.map((value) => h("option", { value, selected: value === extras.at }, say(value)))];
    return [
      h("summary", say("more")),
      row(number("x", 0), verb === "activate" && number("ability", 1), field(say("when"), h("select", { onchange: ({ target }) => set("at", target.value || undefined) }, moments))),
      group(say("modes"), [1, 2, 3, 4].map((mode) => toggle(mode, Boolean(extras.modes?.includes(mode)), () => flipMode(mode)))),
      verb === "cast" && row(toggle(say("kicker"), Boolean(extras.kicker), () => (set("kicker", picked.extras.kicker ? undefined : true), draw()))),
    ];
  }

  function draw() {
    const { player, verb, cards, targets } = picked;
    const inCombat = verb === "attack" || verb === "block";
    const own = cardsOf(player, ZONES_OF[verb]);
    const offered = targetsOnOffer();
    const ready = verb === "pass" || (cards.length > 0 && (verb !== "block" || targets.length > 0));
    const rank = (place) => (targets.length > 1 && targets.includes(place) ? `${targets.indexOf(place) + 1}. ` : "");
    const hasExtras = verb === "cast" || verb === "activate";
    if (hasExtras) fill(more, extraFields());
    fill(
      content,
      group(say("who"), players.map((name) => toggle(name, name === player, pick({ player: name, ...fresh })))),
      group(say("what"), Object.keys(ZONES_OF).map((each) => toggle(say(each), each === verb, pick({ verb: each, ...fresh })))),
      verb !== "pass" && group(
        say("which_card"),
        own.length === 0 && h("p.soft", say("no_cards")),
        own.map((name, place) => toggle(labelOf(name), cards.includes(place), pick({ cards: inCombat ? flipped(cards, place) : [place] }))),
      ),
      offered.length > 0 && group(
        say({ attack: "against", block: "attacker" }[verb] ?? "targets"),
        offered.map(({ label }, place) =>
          toggle(rank(place) + label, targets.includes(place), pick({ targets: inCombat ? [place] : flipped(targets, place) }), { "data-key": label }),
        ),
      ),
      hasExtras && more,
      row(button(say("add_action"), play, ".main", { disabled: !ready })),
    );
  }
}

/** The question that stopped the run. Several options may be picked, for a choice of several things. */
export function choiceForm({ player, question, options }, add, letTheJudgeChoose) {
  let picks = [];
  const typed = h("input", { autocomplete: "off" });
  const offered = h("div.row");
  const draw = () =>
    fill(offered, options.map(({ label }, place) => toggle(label, picks.includes(place), () => ((picks = flipped(picks, place)), draw()))));
  const choose = () => {
    const text = typed.value.trim();
    const answers = text ? [/^\d+$/.test(text) ? Number(text) : text] : picks.map((place) => options[place].answer);
    if (answers.length) add({ player, choose: answers.length > 1 ? answers : answers[0] });
  };
  draw();
  return h(
    "div.ruling.undecided",
    h("p", h("b", question)),
    options.length > 0
      ? form(choose, offered, field(say("other_answer"), typed), row(h("button.main", say("choose")), button(say("let_judge_choose"), letTheJudgeChoose)))
      : row(button(say("let_judge_choose"), letTheJudgeChoose, ".main")),
  );
}
