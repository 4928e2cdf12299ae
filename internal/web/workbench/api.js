// Requests to the service, and the token that they may need.

import { $ } from "./dom.js";

const tokenKey = "muster-token";
let model;

/** Returns the game that is served, after asking for the token if one is needed. */
export async function connect() {
  const health = await (await send("healthz")).json();
  if (health.needs_token && !sessionStorage.getItem(tokenKey)) await askForToken();
  return get("game");
}

export const get = async (route) => (await send(`v1/${route}`)).json();

/** Posts an object as JSON. A BigInt among its own fields is sent as a number, with all its digits. */
export const post = async (route, body, signal) => (await submit(route, body, signal)).json();

/** Posts as post does. Once the server has accepted that, it returns the lines of JSON that follow, as they come. */
export const postForLines = async (route, body, signal) => lines((await submit(route, body, signal)).body);

const submit = (route, body, signal) => send(`v1/${route}`, { method: "POST", body: encode(body), signal });

async function* lines(stream) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop();
    yield* whole.map((line) => JSON.parse(line));
  }
}

function encode(body) {
  const fields = Object.entries(body).filter(([, value]) => value !== undefined);
  const write = (value) => (typeof value === "bigint" ? String(value) : JSON.stringify(value));
  return `{${fields.map(([key, value]) => `${write(key)}:${write(value)}`).join(",")}}`;
}

async function send(path, options = {}) {
  const response = await reach(path, options);
  if (response.status === 401) {
    $("token-note").textContent = "The server refused that token.";
    await askForToken();
    return send(path, options);
  }
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new Error(problem.detail ?? `The server answered ${response.status}.`);
  }
  model ??= response.headers.get("Muster-Model");
  $("new-model").hidden = response.headers.get("Muster-Model") === model;
  return response;
}

async function reach(path, options) {
  const headers = { "Content-Type": "application/json" };
  const token = sessionStorage.getItem(tokenKey);
  if (token) headers.Authorization = `Bearer ${token}`;
  try {
    return await fetch(path, { ...options, headers });
  } catch (error) {
    throw error.name === "AbortError" ? error : new Error("The server cannot be reached. Is muster serve still running?");
  }
}

function askForToken() {
  const dialog = $("token-dialog");
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    const keep = () => resolve(sessionStorage.setItem(tokenKey, $("token").value.trim()));
    dialog.addEventListener("close", keep, { once: true });
  });
}
