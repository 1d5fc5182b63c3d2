// The way into a live quiz: join a room, or open one.

import { button, failure, field, fill, form, h, load, row, waiting } from "./dom.js";
import { request } from "./http.js";
import { judge } from "./judge.js";
import { kept } from "./storage.js";
import { language, say } from "./words.js";

export function quizView(main) {
  const code = h("input.code", { required: true, maxLength: 5, autocomplete: "off", autocapitalize: "characters" });
  const join = () => (location.hash = `join/${encodeURIComponent(code.value.trim().toUpperCase())}`);
  const back = (view, room) => room && h("a", { href: `#${view}/${room}` }, say("resume", { code: room }));
  const picker = h("div.content");
  fill(
    main,
    h("section.panel", h("h2", say("join_title")), form(join, row(field(say("room_code"), code), h("button.main", say("join")))), back("join", kept("joined"))),
    h("section.panel", h("h2", say("host_title")), back("host", kept("hosted")), picker),
  );
  fill(picker, row(button(say("pick_lessons"), () => load(picker, lessonPicker))));
}

async function lessonPicker() {
  const { chapters } = await judge.course();
  const boxes = new Map(chapters.flatMap((each) => each.lessons).map((lesson) => [lesson, h("input", { type: "checkbox", value: lesson.name })]));
  const size = h("input", { type: "number", min: 1, max: 100, value: 10 });
  const status = h("div");

  async function open(exam) {
    let lessons = [...boxes.keys()].filter((each) => boxes.get(each).checked);
    if (!lessons.length && !exam) return fill(status, failure({ message: say("pick_first") }));
    if (!lessons.length) lessons = [...boxes.keys()].filter((each) => each.game === "magic");
    fill(status, waiting());
    actions.inert = true;
    try {
      const { code, secret } = await request("POST", "rooms", { lessons: lessons.map((each) => each.name), exam, language });
      location.hash = `host/${code}/${secret}`;
    } catch (error) {
      fill(status, failure(error));
    }
    actions.inert = false;
  }

  function chapter({ title, lessons }) {
    const all = ({ target }) => lessons.forEach((each) => (boxes.get(each).checked = target.checked));
    return h(
      "details",
      h("summary", title),
      h("label.tick", h("input", { type: "checkbox", onchange: all }), h("b", say("whole_chapter"))),
      lessons.map((each) => h("label.tick", boxes.get(each), each.title)),
    );
  }

  const actions = row(
    button(say("open_lessons"), () => open(null), ".main"),
    field(say("exam_size"), size),
    button(say("open_exam"), () => size.reportValidity() && open(size.valueAsNumber || 10), ".main"),
  );
  return [h("div", chapters.map(chapter)), actions, h("p.soft", say("exam_hint")), status];
}
