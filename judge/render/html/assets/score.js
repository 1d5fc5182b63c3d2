// The answers given so far, which outlast a reload, and the result of a lesson.

const everyQuestion = lessons.flatMap((each) => each.questions);
const answers = new Map();

/** A browser may refuse storage or history to a file or a frame. The page works without them. */
function ifAllowed(action) {
  try {
    action();
  } catch {}
}

ifAllowed(() => {
  for (const [place, chosen] of JSON.parse(sessionStorage.getItem(stamp))) answers.set(everyQuestion[place], chosen);
});

function keepAnswers() {
  const given = [...answers].map(([asked, chosen]) => [everyQuestion.indexOf(asked), chosen]);
  ifAllowed(() => sessionStorage.setItem(stamp, JSON.stringify(given)));
}

const isRight = (asked) => answers.get(asked) === asked.answer;
const score = () => `${everyQuestion.filter(isRight).length} / ${answers.size}`;

function drawResult(lesson, shown) {
  const panel = byId("result");
  panel.hidden = !shown;
  if (!shown) return;
  byId("tally").textContent = `${lesson.questions.filter(isRight).length} / ${lesson.questions.length}`;
  if (byId("total")) byId("total").textContent = score();
  byId("review").replaceChildren(...lesson.questions.map((asked) => {
    const [state, mark, remark] = isRight(asked) ? ["right", "✓"]
      : answers.has(asked) ? ["wrong", "✗", asked.correction] : ["skipped", "–", panel.dataset.unanswered];
    const link = withAttributes(element("a", asked.prompt), { href: `#${lesson.slug}/${asked.moment}/quiz` });
    return element(`li.${state}`, element("b", mark), element("span", link, remark && element("i", remark)));
  }));
}
