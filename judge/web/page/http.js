// Requests to the server. One that fails throws an error whose message is for the reader.

import { language, say } from "./words.js";

export async function request(method, path, body, { secret, signal } = {}) {
  const headers = { "Accept-Language": language };
  if (body) headers["Content-Type"] = "application/json";
  if (secret) headers.Authorization = `Bearer ${secret}`;
  let response, content;
  try {
    response = await fetch(`api/${path}`, { method, headers, signal, body: body && JSON.stringify(body) });
    content = await (response.headers.get("Content-Type").includes("json") ? response.json() : response.blob());
  } catch {
    throw Object.assign(new Error(say("offline")), { passing: true });
  }
  if (response.ok) return content;
  const { status } = response;
  throw Object.assign(new Error(content.error), { status, passing: status === 429 || status >= 500 });
}
