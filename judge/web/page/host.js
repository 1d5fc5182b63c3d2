// The teacher's screen, which is projected. So the host's secret moves out of its address at once.

import { button, failure, fill, frame, h, row, save } from "./dom.js";
import { request } from "./http.js";
import { showLink } from "./parts.js";
import { cards, follow, heading, options, pause, reason, story } from "./room.js";
import { keep, kept } from "./storage.js";
import { say } from "./words.js";

const POLL_MILLISECONDS = 700;

export function hostView(main, [code, linked], left) {
  const secret = linked ?? kept(`host.${code}`);
  history.replaceState(null, "", `#host/${code}`);
  const call = (method, path, body) =>
    request(method, `rooms/${encodeURIComponent(code)}${path}`, body, { secret, signal: AbortSignal.timeout(10_000) });
  const notice = h("div");
  const stage = h("div.stage");
  const tally = h("b", { role: "status" });
  const names = h("div.row");
  const board = h("div.board");
  const controls = h("div.row.controls");
  let room, boardOf;
  fill(main, notice, stage, controls);
  follow(async () => {
    await show(await call("GET", "/host"));
    await pause(POLL_MILLISECONDS);
  }, notice, left).then((error) => error && fill(main, failure(error)));

  const attempt = (action) => () => action().then(() => fill(notice), (error) => fill(notice, failure(error)));
  const move = (end) => attempt(async () => {
    if (!end || confirm(say("end_sure"))) await show(await call("POST", "/moves", { step: room.step, end }));
  });
  const download = (name) => button(`${say(name)} (CSV)`, attempt(async () => save(`${code}-${name}.csv`, await call("GET", `/${name}.csv`))));
  const remove = attempt(async () => {
    if (!confirm(say("delete_sure"))) return;
    await call("DELETE", "");
    keep("hosted", null);
    location.hash = "quiz";
  });

  async function show(seen) {
    const projection = seen.stamp !== room?.stamp && (await call("GET", "/projection"));
    if (room && (room.phase === "ended" || (seen.step < room.step && seen.phase !== "ended"))) return; // It was overtaken.
    const moved = seen.stamp !== room?.stamp;
    if (!room) {
      keep(`host.${code}`, secret);
      keep("hosted", code);
    }
    room = seen;
    const total = room.learners.length;
    tally.textContent = room.situation ? say("voted", { count: room.voted, total }) : say("learners", { count: total });
    if (names.children.length !== total) fill(names, room.learners.map((name) => h("span.chip", name)));
    if (moved) draw(projection);
  }

  function draw({ address, qr, board: page }) {
    const { phase, situation } = room;
    const picture = h("img.qr", { src: qr, alt: address });
    stage.dataset.phase = phase;
    if (phase === "ended") {
      fill(stage, results(room));
      return fill(controls, tally, download("scores"), download("topics"), button(say("delete_room"), remove));
    }
    if (phase === "lobby") {
      fill(stage, picture, h("div.content", h("h1.code", code), h("h2", address), names));
    } else if (boardOf === room.question) {
      fill(stage.firstChild, question(room)); // The board stays as it is.
    } else {
      boardOf = room.question;
      fill(board, page && frame(page, say("table")));
      fill(stage, h("div.content", question(room)), h("div.side", page && board, h("div.faces", cards(situation))));
    }
    const next = { lobby: "start", voting: "reveal" }[phase] ?? (room.revealed < room.questions ? "next" : "show_results");
    const forward = button(say(next), move(false), ".main");
    const link = button(say("host_link"), () => showLink(say("host_link"), say("keep_link"), `${address.split("#")[0]}#host/${code}/${secret}`));
    const lesser = situation ? button(say("end_now"), move(true)) : link;
    fill(controls, situation && [picture, h("span", address)], tally, lesser, forward);
    forward.focus({ preventScroll: true });
    (stage.querySelector(".reason") ?? stage.querySelector(".options"))?.scrollIntoView({ block: "nearest" });
  }
}

const question = (room) => [heading(room), story(room.situation), h("h2", room.situation.prompt), options(room), reason(room)];

function results({ scores, topics, questions }) {
  const table = (headings, rows) =>
    h("table", h("tr", headings.map((key) => h("th", say(key)))), rows.map((cells) => h("tr", cells.map((cell) => h("td", cell)))));
  const missed = topics.filter((each) => each.wrong).map((each) => [each.topic, `${each.wrong} / ${each.votes}`]);
  return [
    h("section.panel", h("h2", say("scores")), table(["nickname", "score"], scores.map((each) => [each.nickname, `${each.right} / ${questions}`]))),
    h("section.panel", h("h2", say("topics")), missed.length ? table(["topic", "wrong_votes"], missed) : h("p", say("none_wrong"))),
  ];
}
