// A call that is built by tapping, and the scenario that it stands for.

export const ZONES = ["battlefield", "hand", "graveyard"];
export const STEPS = [
  "upkeep", "draw", "precombat_main", "beginning_of_combat", "declare_attackers", "declare_blockers",
  "end_of_combat", "postcombat_main", "end",
];
export const NAMES = ["Ann", "Bob", "Cleo", "Dan"];

export const newPlayer = (name) => ({ name, life: 20, battlefield: [], hand: [], graveyard: [] });

/** A zone's entries and the script's steps are as a scenario has them. `labels` has cards and answers in French. */
export const newCall = () => ({
  players: NAMES.slice(0, 2).map(newPlayer),
  start: { player: NAMES[0], step: "precombat_main" },
  mana: "assumed",
  choices: "ask",
  script: [],
  labels: {},
});

function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value === "object") return `{${Object.entries(value).map((pair) => pair.map(flow).join(": ")).join(", ")}}`;
  const plain = /^[a-z][\w' -]*\w$/i.test(value) && !/^(true|false|null)$/i.test(value);
  return plain ? value : JSON.stringify(value);
}

/** It stops where the call does, with the stack as it is. */
export function scenarioOf(call) {
  const entry = (each) => (Object.keys(each).length > 1 ? each : each.card);
  const zones = (player) => ZONES.filter((zone) => player[zone].length).map((zone) => `    ${zone}: ${flow(player[zone].map(entry))}`);
  return [
    `mana: ${flow(call.mana)}`,
    `choices: ${flow(call.choices)}`,
    "players:",
    ...call.players.flatMap((player) => [`  ${flow(player.name)}:`, `    life: ${flow(player.life)}`, ...zones(player)]),
    `start: ${flow(call.start)}`,
    "script:",
    ...[...call.script, { stop: true }].map((step) => `  - ${flow(step)}`),
    "",
  ].join("\n");
}
