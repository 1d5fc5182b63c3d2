// All that the page knows of the judge. An engine inside the browser would take the place of this file.

import { request } from "./http.js";
import { language } from "./words.js";

const get = (job, values) => request("GET", `${job}?${new URLSearchParams(values)}`);
const post = (job, values) => request("POST", job, values);

export const judge = {
  ask: (messages) => post("converse", { messages }),
  run: (scenario) => post("run", { scenario, language }),
  position: (scenario) => post("position", { scenario, language }),
  replay: (scenario) => post("replay", { scenario, language }),
  card: (name) => get("card", { name, language }),
  rule: (query, edition) => get("rule", { query, edition, language }),
  names: (text) => get("names", { text }),
  course: () => get("course", { language }),
  lesson: (name) => get("lesson", { name, language }),
};
