// A learner's phone. It keeps its secret, so that a reload comes back as the same learner.

import { failure, field, fill, form, h, row } from "./dom.js";
import { request } from "./http.js";
import { cards, follow, heading, options, reason, seats, story } from "./room.js";
import { keep, kept } from "./storage.js";
import { say } from "./words.js";

export function joinView(main, [written], left) {
  const code = written.toUpperCase();
  const path = `rooms/${encodeURIComponent(code)}`;
  const notice = h("div");
  const content = h("div.content");
  let secret = kept(`learner.${code}`);
  let room;
  let voting = Promise.resolve();
  fill(main, notice, content);
  secret ? attend() : askNickname();

  function askNickname() {
    const nickname = h("input", { required: true, maxLength: 24, autocomplete: "off" });
    async function join() {
      try {
        ({ secret } = await request("POST", `${path}/learners`, { nickname: nickname.value }));
      } catch (error) {
        return fill(notice, failure(error));
      }
      keep(`learner.${code}`, secret);
      keep("joined", code);
      fill(notice);
      attend();
    }
    fill(content, h("h1", `${say("quiz")} ${code}`), form(join, row(field(say("nickname"), nickname), h("button.main", say("join")))));
    nickname.focus();
  }

  async function attend() {
    const error = await follow(watch, notice, left);
    if (error?.status === 403) askNickname();
    else if (error) fill(main, failure(error));
  }

  /** Waits for the host's next move, unless the line has just been lost. */
  async function watch(lost) {
    const signal = AbortSignal.any([left, AbortSignal.timeout(30_000)]);
    const seen = await request("GET", `${path}?seen=${lost ? "" : (room?.stamp ?? "")}`, null, { secret, signal });
    if (seen.stamp === room?.stamp && !lost) return;
    if (seen.question !== room?.question) main.scrollTo(0, 0);
    room = seen;
    fill(notice);
    draw();
  }

  /** Votes go one at a time, so that the last tap is the one that counts. One shows only once it is stored. */
  function vote(option) {
    const { question } = room;
    voting = voting.then(async () => {
      try {
        await request("POST", `${path}/votes`, { question, option }, { secret, signal: AbortSignal.timeout(10_000) });
      } catch (error) {
        return fill(notice, failure(error));
      }
      if (room.question === question) room.vote = option;
      fill(notice);
      draw();
    });
  }

  function draw() {
    const { phase, situation, solution } = room;
    const score = say("your_score", { score: room.score, total: room.revealed });
    if (phase === "lobby") return fill(content, h("h1", say("wait_for_start", room)));
    if (phase === "ended") return fill(content, h("p.soft", room.nickname), h("h1", score));
    const outcome = solution && (room.vote === null ? "no_vote" : room.vote === solution.answer ? "you_were_right" : "you_were_wrong");
    fill(
      content,
      heading(room),
      solution ? h(`p.ruling.${outcome}`, { role: "status" }, h("b", say(outcome)), ` ${score}`) : story(situation),
      h("h2", situation.prompt),
      options(room, vote),
      reason(room),
      !solution && room.vote !== null && h("p.soft", { role: "status" }, say("vote_taken")),
      seats(situation),
      situation.cards.length > 0 && [h("h3", say("cards")), cards(situation)],
    );
  }
}
