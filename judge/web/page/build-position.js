// The position that a call starts from.

import { NAMES, newPlayer, STEPS, ZONES } from "./call.js";
import { button, field, fill, form, group, h, row, sheet, toggle } from "./dom.js";
import { completions, showCard } from "./parts.js";
import { say } from "./words.js";

export function positionPanel(call, changed) {
  const set = (object, key, value) => {
    if (value === undefined) delete object[key];
    else object[key] = value;
    changed();
  };
  const menu = (key, values, label) =>
    h("select", { onchange: ({ target }) => set(call.start, key, target.value) },
      values.map((value) => h("option", { value, selected: value === call.start[key] }, label(value))));
  const labelOf = (entry) => call.labels[entry.card] ?? entry.card;

  function addCard(cards) {
    const input = h("input", { "aria-label": say("card_name"), placeholder: say("card_name"), autocomplete: "off" });
    const names = completions(input, ({ name, label }) => {
      dialog.close();
      if (label !== name) call.labels[name] = label;
      cards.push({ card: name });
      changed();
    }, say("no_names"));
    const dialog = sheet(say("add_card"), h("div.content", form(() => names.querySelector("button")?.click(), input), names));
    input.focus();
  }

  function editCard(cards, entry, zone) {
    const content = h("div.content");
    const dialog = sheet(labelOf(entry), content);
    const flag = (key) => toggle(say(key), Boolean(entry[key]), () => (set(entry, key, entry[key] ? undefined : true), draw()));
    const count = ({ target }) => set(entry, "counters", target.valueAsNumber > 0 ? { "+1/+1": target.valueAsNumber } : undefined);
    const remove = () => (dialog.close(), cards.splice(cards.indexOf(entry), 1), changed());
    const draw = () =>
      fill(
        content,
        zone === "battlefield" && [
          row(flag("tapped"), flag("summoning_sick")),
          field(say("counters"), h("input", { type: "number", min: 0, value: entry.counters?.["+1/+1"] ?? 0, onchange: count })),
        ],
        row(button(say("read_card"), () => showCard(entry.card, labelOf(entry))), button(say("remove"), remove)),
      );
    draw();
  }

  const seat = (player) =>
    h(
      "div.seat",
      row(
        h("h3", player.name),
        field(say("life"), h("input", { type: "number", value: player.life, onchange: ({ target }) => set(player, "life", Number(target.value)) })),
      ),
      ZONES.map((zone) =>
        group(
          say(zone),
          player[zone].map((entry) => button(`${entry.tapped ? "↷ " : ""}${labelOf(entry)}`, () => editCard(player[zone], entry, zone), ".chip")),
          button("+", () => addCard(player[zone]), ".chip.add", { "aria-label": `${say("add_card")} · ${player.name} · ${say(zone)}` }),
        ),
      ),
    );

  const free = NAMES[call.players.length];
  return [
    h("h2", say("position")),
    call.players.map(seat),
    row(
      field(say("whose_turn"), menu("player", call.players.map((each) => each.name), String)),
      field(say("step"), menu("step", STEPS, say)),
    ),
    row(
      toggle(say("count_mana"), call.mana === "tracked", () => set(call, "mana", call.mana === "tracked" ? "assumed" : "tracked")),
      free && button(say("add_player"), () => set(call, "players", [...call.players, newPlayer(free)]), ".chip"),
    ),
  ];
}
