// The tabs, and which view an address opens.

import { askView } from "./ask.js";
import { buildView } from "./build.js";
import { courseView } from "./course.js";
import { button, failure, fill, h } from "./dom.js";
import { editorView } from "./editor.js";
import { hostView } from "./host.js";
import { joinView } from "./join.js";
import { quizView } from "./quiz.js";
import { keep, kept } from "./storage.js";
import { language, say } from "./words.js";

const TABS = { ask: askView, build: buildView, quiz: quizView, course: courseView, editor: editorView };
const VIEWS = new Map(Object.entries({ ...TABS, host: hostView, join: joinView }));
const root = document.documentElement;
let leaving = new AbortController();

/** A view is given its node, the rest of the address, and a signal that the reader has left it. */
function route() {
  const [asked, ...rest] = location.hash.slice(1).split("/");
  const name = VIEWS.has(asked) ? asked : "ask";
  const tab = name in TABS ? name : "quiz";
  leaving.abort();
  leaving = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const link of document.querySelectorAll("nav a")) link.setAttribute("aria-current", link.id === `tab-${tab}` && "page");
  document.title = `judge · ${say(tab)}`;
  const main = h(`main.${name}`);
  document.querySelector("main").replaceWith(main);
  try {
    VIEWS.get(name)(main, rest, leaving.signal);
  } catch (error) {
    console.warn(error);
    fill(main, failure({ message: say("bad_link") }));
  }
}

function switchTheme() {
  const dark = (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  keep("theme", (root.dataset.theme = dark ? "light" : "dark"));
}

function switchLanguage() {
  keep("language", language === "fr" ? "en" : "fr");
  location.reload();
}

root.lang = language;
if (kept("theme")) root.dataset.theme = kept("theme");
fill(
  document.querySelector("header"),
  h("nav", Object.keys(TABS).map((name) => h("a", { id: `tab-${name}`, href: `#${name}` }, say(name)))),
  button(language === "fr" ? "EN" : "FR", switchLanguage, "", { "aria-label": say("other_language") }),
  button("◐", switchTheme, "", { "aria-label": say("theme") }),
);
addEventListener("hashchange", route);
route();
