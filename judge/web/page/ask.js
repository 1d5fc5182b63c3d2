// A conversation with the judge. The address holds its messages.

import { button, failure, fill, form, h, row, waiting } from "./dom.js";
import { judge } from "./judge.js";
import { completions, list, replayButton, ruleButtons, shareButton, showCard } from "./parts.js";
import { remember, unpacked } from "./storage.js";
import { say } from "./words.js";

export function askView(main, [link]) {
  /** A turn is a message and the reply to it. Of a conversation from a link, only the last has a reply. */
  const turns = (link ? unpacked(link) : []).map((message) => ({ message: String(message) }));
  const log = h("div.log", { role: "log" });
  const input = h("textarea", { rows: 2, maxLength: 4000, placeholder: say("message"), "aria-label": say("message"), enterKeyHint: "send" });
  const names = completions(input, ({ label, typed }) => {
    const place = input.value.lastIndexOf(typed);
    input.value = `${place < 0 ? input.value : input.value.slice(0, place)}${label} `;
    input.focus();
  });
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    sendTyped();
  };
  fill(main, log, h("div.composer", names, form(sendTyped, input, h("button.main", say("send")))));
  answer();

  function sendTyped() {
    const message = input.value.trim();
    if (!message) return;
    input.value = "";
    input.dispatchEvent(new Event("input"));
    send(message);
  }

  function send(message, label) {
    turns.push({ message, label });
    answer();
  }

  function cutTo(length) {
    turns.length = length;
    answer();
  }

  async function answer() {
    const messages = turns.map((each) => each.message);
    const turn = turns.at(-1);
    remember("ask", turn && messages);
    draw();
    if (!turn || turn.reply) return;
    try {
      turn.reply = await judge.ask(messages);
    } catch (error) {
      turn.error = error;
    }
    draw();
  }

  function draw() {
    if (!turns.length) return fill(log, welcome(send));
    const last = turns.at(-1);
    fill(
      log,
      turns.map((turn) => [
        h("p.said", turn.label ?? turn.message),
        turn.reply ? replyCard(turn.reply, turn === last && send) : turn.error ? failure(turn.error) : turn === last && waiting(),
      ]),
      row(button(say("undo"), () => cutTo(turns.length - 1)), button(say("start_over"), () => cutTo(0)), shareButton()),
    );
    [...log.querySelectorAll(".said")].at(-1).scrollIntoView({ block: "start" });
  }
}

const welcome = (send) => [
  h("h1", say("ask_title")),
  h("p.soft", say("ask_hint")),
  ["example_1", "example_2"].map((key) => button(say(key), () => send(say(key)), ".example")),
];

/** Only the latest reply can be answered, and has `send`. */
function replyCard(reply, send) {
  const part = (key, texts) => texts.length > 0 && h("p.part", h("b", say(key)), texts.join(" "));
  const folded = (key, texts) => texts.length > 0 && h("details", h("summary", say(key)), list(texts));
  const [, first, rest] = (reply.answer?.text ?? reply.reason).match(/^(.*?(?:[.?!](?= )|$))(.*)$/s);
  const excerpts = reply.further_reading.map((each) => `${each.source} · ${each.text}`);
  return h(
    `article.reply.${reply.outcome}`,
    { lang: reply.language },
    h("p.answer", h("b", first), rest),
    row(ruleButtons(reply.answer?.rules ?? [], reply.scenario)),
    send && row(reply.choices.map((choice) => button(choice, () => send(choice), ".choice"))),
    send && reply.readings.length > 0 && [
      h("p.soft", say("did_you_mean")),
      row(reply.readings.map((reading, place) => button(reading, () => send(`${place + 1}`, reading), ".choice"))),
    ],
    part("understood", reply.understood),
    part("assumed", reply.assumptions),
    part("ignored", reply.ignored.map((each) => `“${each}”`)),
    reply.notes.map((note) => h("p.soft", note)),
    reply.steps && list(reply.steps.map((step) => step.text)),
    row(reply.cards.map(({ name, label }) => button(label, () => showCard(name, label), ".chip"))),
    reply.outcome === "answered"
      ? reply.scenario && row(replayButton(reply.scenario))
      : send && [folded("how_to_say", reply.hints), folded("further_reading", excerpts), h("a", { href: "#build" }, say("build_instead"))],
  );
}
