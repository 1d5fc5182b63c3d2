// Building a call by tapping: the position, then the plays. The address holds the call.

import { actionSheet, choiceForm } from "./build-action.js";
import { positionPanel } from "./build-position.js";
import { newCall, scenarioOf, STEPS } from "./call.js";
import { button, failure, fill, frame, h, latest, row, save, sheet } from "./dom.js";
import { judge } from "./judge.js";
import { list, replayButton, ruling, shareButton } from "./parts.js";
import { remember, unpacked } from "./storage.js";
import { say } from "./words.js";

const UNTOLD = new Set(["priority", "pass", "quiet", "edition", "ruling", "note", "assumption", "warning"]);

export function buildView(main, [link]) {
  let call = link ? unpacked(link) : newCall();
  const position = h("section.panel");
  const plays = h("div.plays");
  const board = h("div.board");
  const run = latest(judge.position, show, (error) => show({ error: error.message, rulings: [] }));
  fill(main, position, h("section.panel", h("h2", say("plays")), plays), board);
  changed();

  function changed() {
    const scenario = scenarioOf(call);
    remember("build", call);
    fill(position, positionPanel(call, changed));
    plays.setAttribute("aria-busy", true);
    run(scenario);
  }

  function add(step) {
    call.script.push(step);
    changed();
  }

  function undo() {
    call.script.pop();
    changed();
  }

  function startOver() {
    call = newCall();
    changed();
  }

  function letTheJudgeChoose() {
    call.choices = "assume";
    changed();
  }

  function pickStep() {
    const go = (step) => (dialog.close(), add({ go_to: step }));
    const dialog = sheet(say("go_to"), h("div.content", row(STEPS.map((step) => button(say(step), () => go(step))))));
  }

  function told(step, place, result) {
    const rulings = result.rulings.filter((each) => each.index === place && !(result.choice && each.verdict === "undecided"));
    if (rulings.length) return rulings.map((each) => ruling(each));
    if (step.resolve) return say(`resolve_${step.resolve}`);
    if (step.go_to) return `→ ${say(step.go_to)}`;
    if ("choose" in step) return say("chooses", { player: step.player, answer: [step.choose].flat().map((each) => call.labels[each] ?? each).join(", ") });
    const verb = ["cast", "activate", "play", "attack", "block", "pass"].find((each) => each in step);
    return `${step.player ?? step.pass} · ${say(verb)}`;
  }

  function show(result) {
    const { state, choice, error } = result;
    const scenario = scenarioOf(call);
    const events = (result.events ?? []).filter((each) => !UNTOLD.has(each.kind)).map((each) => each.text);
    for (const { answer, label } of choice?.options ?? []) if (label !== answer) call.labels[answer] = label;
    plays.setAttribute("aria-busy", false);
    fill(
      plays,
      h("ol", { "aria-live": "polite" }, call.script.map((step, place) => h("li", told(step, place, result)))),
      choice ? choiceForm(choice, add, letTheJudgeChoose) : error && failure({ message: error.replace(/^<text>\S* /, "") }),
      [...(result.warnings ?? []), ...(result.assumptions ?? [])].map((each) => h("p.soft", each)),
      !error && row(
        button(`+ ${say("what")}`, () => actionSheet(call, state, add), ".main"),
        state.stack.length > 0 && ["top", "all"].map((resolve) => button(say(`resolve_${resolve}`), () => add({ resolve }))),
        button(say("go_to"), pickStep),
      ),
      call.script.length > 0 && events.length > 0 && h("details", { open: true }, h("summary", say("what_happened")), list(events)),
      row(
        call.script.length > 0 && [state && replayButton(scenario), button(say("undo"), undo)],
        shareButton(),
        button(say("download"), () => save("call.yaml", scenario)),
        button(say("start_over"), startOver),
      ),
    );
    fill(board, result.board && frame(result.board, say("table")));
  }
}
