// Draws the narration and the questions.

const LETTERS = "ABCDEFGHI";
const SMALLEST_TEXT = 0.7;

function drawParagraph({ kind, text, nested, label, detail, verdict }) {
  return element(
    `div.${kind}.${verdict ?? ""}.${nested ? "nested" : ""}`,
    label && element("b.label", label),
    element("span", text),
    detail && element("p.detail", detail),
  );
}

/**
 * The moments so far. Of the current one, only the first `told` paragraphs if that is given.
 * A `discreet` log leaves out the author's introduction, and each paragraph until the `held` first questions are answered.
 */
function drawLog(lesson, place, told, discreet, answered) {
  const blocks = lesson.moments.slice(0, place + 1).map((moment, each) => {
    const paragraphs = resolved(moment.told).slice(0, each === place ? told : undefined)
      .filter(({ held }) => !(discreet && held > answered));
    const opening = each === 0 && [!discreet && lesson.about, lesson.premises].map((text) => text && element("p", text));
    return element(each === place ? "div.moment.now" : "div.moment", opening, paragraphs.map(drawParagraph));
  });
  const now = blocks.at(-1);
  now.hidden = !now.textContent;
  byId("log").replaceChildren(...blocks);
  return now;
}

/** Shows the end of the narration. A long moment is set smaller, and shown from its start unless a question follows. */
function scrollLog(now, asking) {
  const log = byId("log");
  for (let scale = 0.96; scale >= SMALLEST_TEXT && now.offsetHeight > log.clientHeight; scale -= 0.04) {
    now.style.setProperty("--fit", scale);
  }
  log.scrollTop = now.hidden || asking ? log.scrollHeight : now.offsetTop;
}

/** `chosen` is undefined until the question is answered. */
function drawQuestion(question, chosen, choose) {
  const panel = byId("question");
  panel.hidden = !question;
  byId("story").classList.toggle("asking", Boolean(question) && chosen === undefined);
  if (!question) return;
  const answered = chosen !== undefined;
  const options = question.options.map((text, place) => {
    const state = !answered ? "" : place === question.answer ? "right" : place === chosen ? "wrong" : "";
    const mark = { right: "✓", wrong: "✗" }[state] ?? LETTERS[place];
    const button = element(`button.option.${state}`, element("b", mark), element("span", text));
    if (answered) button.setAttribute("aria-disabled", "true");
    else button.addEventListener("click", () => choose(place));
    return button;
  });
  const outcome = chosen === question.answer ? element("b", panel.dataset.right) : element("b", panel.dataset.wrong, element("span.unseen", question.correction));
  const verdict = element("p", outcome, question.mistakes[chosen] && element("i", question.mistakes[chosen]), question.reason);
  panel.replaceChildren(
    element("small", question.count),
    withAttributes(element("h2", question.prompt), { id: "prompt", tabindex: -1 }),
    ...options,
    ...(answered ? [withAttributes(verdict, { id: "verdict" })] : []),
  );
  panel.style.setProperty("--fit", 1);
  fit(panel, SMALLEST_TEXT);
  panel.scrollTop = answered ? panel.scrollHeight : 0;
}
