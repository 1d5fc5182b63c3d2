// Where the reader is, and the ways to move. The address holds it all: #lesson/moment, then /quiz.

const SWIPE = 60;
const courseTitle = document.title;
let lesson = null;
let place = 0;
let quizzing = false;
/** The question on show: open, or answered a moment ago. */
let question = null;

const isOpen = () => question !== null && !answers.has(question);
const unanswered = () => (quizzing && lesson.questions.find((each) => each.moment === place && !answers.has(each))) || null;
const following = () => lessons[lessons.indexOf(lesson) + 1];
const isLast = () => place === lesson.moments.length - 1;
const isDiscreet = () => quizzing && !lesson.questions.every((each) => answers.has(each));
const resultIsDue = () => quizzing && isLast() && lesson.questions.length > 0 && !unanswered();
const address = () => `#${lesson.slug}/${place}${quizzing ? "/quiz" : ""}`;

function readAddress() {
  const [slug, moment, mode] = location.hash.slice(1).split("/");
  const found = lessons.find((each) => each.slug === slug) ?? (lessons.length === 1 ? lessons[0] : null);
  const arrived = found !== lesson;
  lesson = found;
  quizzing ||= mode === "quiz";
  if (lesson && arrived) resetFit(lesson);
  if (lesson) go(Number.parseInt(moment, 10) || 0);
  else draw();
  if (arrived) scrollTo(0, 0);
}

function go(moment) {
  place = Math.max(0, Math.min(moment, lesson.moments.length - 1));
  scrollTo(0, 0); // on a phone, a question or a card may have scrolled the narration away
  question = unanswered();
  draw();
  if (location.hash !== address()) ifAllowed(() => history.replaceState(null, "", address()));
}

function draw() {
  byId("contents").hidden = lesson !== null;
  byId("lesson").hidden = lesson === null;
  if (byId("home")) byId("home").hidden = lesson === null;
  byId("title").textContent = document.title = !lesson ? courseTitle : isDiscreet() ? lesson.neutralTitle : lesson.title;
  byId("quiz").setAttribute("aria-pressed", quizzing);
  byId("score").hidden = !quizzing;
  byId("points").textContent = score();
  if (lesson) drawLesson();
}

function drawLesson() {
  const focused = document.activeElement;
  const open = isOpen() ? question : null;
  const waiting = open ?? unanswered();
  drawScene(lesson, parts[(waiting ?? lesson.moments[place]).scene], waiting?.hides);
  const now = drawLog(lesson, place, waiting?.told, isDiscreet(), lesson.questions.findIndex((each) => !answers.has(each)));
  drawQuestion(question, answers.get(question), choose);
  drawResult(lesson, resultIsDue() && !question);
  scrollLog(now, open !== null);
  drawControls();
  const spoken = question && !open ? [byId("verdict"), now] : open ? [now, byId("question")] : [now, byId("result")];
  byId("spoken").textContent = spoken.filter((node) => !node.hidden).map((node) => node.innerText).join(" ");
  if (!focused.isConnected) byId("next").focus({ preventScroll: true });
  if (question) byId("question").scrollIntoView({ block: "nearest" });
}

function drawControls() {
  const last = lesson.moments.length - 1;
  const done = isLast() && !unanswered() && !question;
  Object.assign(byId("slider"), { max: last, value: place });
  byId("place").textContent = `${place} / ${last}`;
  byId("back").setAttribute("aria-disabled", place === 0);
  const next = byId("next");
  next.textContent = done && following() ? next.dataset.lesson : next.dataset.next;
  next.setAttribute("aria-disabled", isOpen() || (done && !following()));
}

function choose(option) {
  if (!isOpen() || option < 0 || option >= question.options.length) return;
  answers.set(question, option);
  keepAnswers();
  draw();
}

function forward() {
  if (isOpen()) byId("prompt").focus();
  else if (unanswered() || (question && isLast())) go(place);
  else if (!isLast()) go(place + 1);
  else if (following()) location.hash = `${following().slug}/0`;
}

function toggleQuiz() {
  quizzing = !quizzing;
  if (lesson) go(place);
  else draw();
}

function startAgain() {
  for (const each of lesson.questions) answers.delete(each);
  keepAnswers();
  go(0);
  byId("next").focus({ preventScroll: true });
}

function toggleTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
}

const KEYS = {
  ARROWRIGHT: forward,
  PAGEDOWN: forward,
  ARROWLEFT: () => go(place - 1),
  PAGEUP: () => go(place - 1),
  HOME: () => go(0),
  END: () => go(Infinity),
  Q: toggleQuiz,
};

addEventListener("keydown", (event) => {
  if (!lesson || byId("reader").open || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toUpperCase();
  const action = key === " " && !event.target.closest("button, a") ? forward : KEYS[key];
  if (action) {
    event.preventDefault();
    action();
  } else if (key.length === 1) {
    choose(LETTERS.indexOf(key));
  }
});

let touched = null;
byId("lesson").addEventListener("pointerdown", (event) => {
  touched = event.pointerType === "touch" && !event.target.closest("#steps, #controls") ? event : null;
});
byId("lesson").addEventListener("pointerup", (event) => {
  if (!touched) return;
  const across = event.clientX - touched.clientX;
  if (Math.abs(across) < Math.max(SWIPE, Math.abs(event.clientY - touched.clientY))) return;
  if (across < 0) forward();
  else go(place - 1);
});

byId("next").addEventListener("click", forward);
byId("back").addEventListener("click", () => go(place - 1));
byId("slider").addEventListener("input", (event) => go(event.target.valueAsNumber));
byId("again").addEventListener("click", startAgain);
for (const [id, toggle] of [["quiz", toggleQuiz], ["theme", toggleTheme]]) {
  byId(id).addEventListener("click", (event) => {
    toggle();
    if (event.detail) event.currentTarget.blur(); // after a pointer's click, Space steps and does not press it again
  });
}

// An open card has an entry in the history, so that the browser's Back closes it and does nothing else.
let dropping = false;
byId("reader").addEventListener("reading", () => ifAllowed(() => history.pushState("card", "")));
byId("reader").addEventListener("close", () => {
  if (history.state !== "card") return;
  dropping = true;
  history.back();
});
addEventListener("popstate", () => {
  if (dropping && lesson) history.replaceState(null, "", address());
  dropping = false;
  byId("reader").close();
});
addEventListener("resize", () => {
  if (!lesson) return;
  resetFit(lesson);
  draw();
});
addEventListener("hashchange", () => {
  readAddress();
  byId("title").focus({ preventScroll: true });
});
readAddress();
