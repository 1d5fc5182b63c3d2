// The page's words, from messages/<language>/web.toml.

import { kept } from "./storage.js";

export const language = kept("language", navigator.language).startsWith("fr") ? "fr" : "en";

const words = await (await fetch(`words-${language}.json`)).json();

export const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
