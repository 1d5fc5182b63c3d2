// The bundled lessons.

import { button, frame, h, load, row } from "./dom.js";
import { judge } from "./judge.js";
import { packed } from "./storage.js";
import { say } from "./words.js";

export function courseView(main, [name]) {
  main.classList.toggle("lesson", Boolean(name));
  load(main, name ? () => lesson(name) : contents);
}

async function contents() {
  const entry = ({ name, title }) => h("li", h("a", { href: `#course/${name}` }, title));
  const chapter = ({ title, lessons }) => h("section.panel", h("h2", title), h("ol", lessons.map(entry)));
  return h("div.chapters", (await judge.course()).chapters.map(chapter));
}

async function lesson(name) {
  const [{ page, scenario }, { chapters }] = await Promise.all([judge.lesson(name), judge.course()]);
  const names = chapters.flatMap((chapter) => chapter.lessons.map((each) => each.name));
  const next = names[names.indexOf(name) + 1];
  return [
    frame(page, say("replay")),
    row(
      button(say("edit"), () => (location.hash = `editor/${packed(scenario)}`)),
      next && button(say("next_lesson"), () => (location.hash = `course/${next}`)),
    ),
  ];
}
