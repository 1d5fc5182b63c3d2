// A scenario that is run as it is typed.

import { afterPause, button, failure, fill, h, latest, row, save } from "./dom.js";
import { judge } from "./judge.js";
import { replayButton, ruling, shareButton } from "./parts.js";
import { keep, kept, remember, unpacked } from "./storage.js";
import { say } from "./words.js";

const FIRST = `mana: assumed
players:
  Ann: {hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - player: Ann
    cast: Lightning Bolt
    targets: [Grizzly Bears]
  - resolve: all
`;

export function editorView(main, [link], left) {
  const value = link ? unpacked(link) : kept("draft", FIRST);
  const text = h("textarea", { value, wrap: "off", spellcheck: false, autocapitalize: "off", "aria-label": say("scenario") });
  const lines = h("div.lines", { "aria-hidden": true });
  const report = h("section.report", { "aria-live": "polite" });
  const run = latest(judge.run, show, (error) => fill(report, failure(error)));
  text.onscroll = () => (lines.scrollTop = text.scrollTop);
  text.addEventListener("input", () => {
    keep("draft", text.value);
    mark(new Map());
  });
  text.addEventListener("input", afterPause(300, update));
  fill(main, h("div.source", lines, text), report);
  mark(new Map());
  update();

  function update() {
    if (left.aborted) return;
    remember("editor", text.value);
    run(text.value);
  }

  /** Numbers the lines, behind the text, and colours those that have a verdict. */
  function mark(verdicts) {
    fill(lines, text.value.split("\n").map((_, place) => h("div", { className: verdicts.get(place + 1) ?? "" }, place + 1)));
    text.onscroll();
  }

  function goTo(line) {
    const before = text.value.split("\n").slice(0, line - 1).join("\n").length + (line > 1);
    text.focus();
    text.setSelectionRange(before, before);
    text.scrollTop = (lines.children[line - 1]?.offsetTop ?? 0) - text.clientHeight / 2;
  }

  function show(result) {
    const [, line, problem] = result.error?.match(/^<text>(?::(\d+))?: (.*)$/s) ?? [];
    const refused = result.rulings.filter((each) => !["legal", "upheld"].includes(each.verdict));
    const verdicts = new Map(refused.map((each) => [each.line, each.verdict]));
    if (line) verdicts.set(Math.min(line, lines.children.length), result.outcome);
    mark(verdicts);
    const lineButton = (line) => button(say("line", { line }), () => goTo(Number(line)), ".chip");
    fill(
      report,
      h(`div.ruling.${result.outcome}`, h("b", say(result.outcome)), problem && h("p", problem), line && row(lineButton(line))),
      result.failed_expectations.map((each) => h("p.ruling.illegal", each)),
      [...result.warnings, ...result.assumptions].map((each) => h("p.soft", each)),
      row(result.state && replayButton(text.value), button(say("download"), () => save("scenario.yaml", text.value)), shareButton()),
      result.rulings.slice(0, 200).map((each) => h("div.numbered", lineButton(each.line), ruling(each, text.value))),
    );
  }
}
