// What a room's host and its learners share.

import { button, failure, fill, h } from "./dom.js";
import { face } from "./parts.js";
import { say } from "./words.js";

const RETRY_MILLISECONDS = 1000;

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Repeats `turn` until the reader leaves, through a lost network and a restart. Gives the error that ends it. */
export async function follow(turn, notice, left) {
  let lost = false;
  while (!left.aborted) {
    try {
      await turn(lost);
      if (lost) fill(notice);
      lost = false;
    } catch (error) {
      if (!error.passing) return error;
      lost = true;
      fill(notice, failure({ message: say("reconnecting") }));
      await pause(RETRY_MILLISECONDS * (1 + Math.random()));
    }
  }
}

export const heading = (room) => h("p.soft", say("question", { number: room.question + 1, total: room.questions }));

export const story = ({ premises, story, facts }) => [
  premises && h("p.soft", premises),
  story.length > 0 && h("p.story", story.join(" ")),
  h("p.soft", facts.join(" ")),
];

export const seats = (situation) =>
  situation.seats.map(({ name, standing, zones }) =>
    h("div.face", h("p", h("b", name), ` · ${standing}`), Object.entries(zones).map(([zone, cards]) => h("p", h("i", zone), ` · ${cards}`))),
  );

export const cards = (situation) => situation.cards.map(face);

/** With `vote`, they are buttons until the reveal. After it, each shows its share of the votes. */
export function options(room, vote) {
  const { situation, solution, spread } = room;
  return h("div.options", situation.options.map((text, place) => {
    const label = [h("b", solution?.answer === place ? "✓" : String.fromCharCode(65 + place)), h("span", text)];
    if (vote && !solution) return button(label, () => vote(place), ".option", { "aria-pressed": room.vote === place });
    const node = h("div.option", label, spread && h("b.count", spread[place]));
    node.classList.toggle("right", solution?.answer === place);
    node.classList.toggle("own", room.vote === place);
    if (spread) node.style.setProperty("--share", `${(100 * spread[place]) / (spread.reduce((a, b) => a + b) || 1)}%`);
    return node;
  }));
}

export const reason = ({ solution }) =>
  solution && h("div.reason", solution.reason && h("p", solution.reason), h("p.soft", [solution.topic, solution.lesson].filter(Boolean).join(" · ")));
