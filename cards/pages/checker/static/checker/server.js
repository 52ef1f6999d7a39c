// The page knows no rule: it asks the server.

import { byId } from "./dom.js";

export const urls = byId("checker").dataset;

async function answerTo(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch {
    throw new Error("The server can't be reached. Nothing is lost: try again.");
  }
  if (response.redirected || response.status === 403) {
    throw new Error("You have been signed out. Reload the page: the address holds your game.");
  }
  if (!response.ok) throw new Error(`The server could not answer (error ${response.status}).`);
  const answer = await response.json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

// A link names its version, but an empty board, a search and a file have to be told it.
export const onVersion = (url, query = {}) => {
  const search = String(new URLSearchParams({ ...query, ...(urls.version && { version: urls.version }) }));
  return search ? `${url}?${search}` : url;
};

export const get = (url, query) => answerTo(onVersion(url, query));

export function post(url, content) {
  const isForm = content instanceof FormData;
  const headers = {
    "X-CSRFToken": urls.csrf,
    ...(!isForm && { "Content-Type": "application/json" }),
  };
  return answerTo(onVersion(url), {
    method: "POST",
    headers,
    body: isForm ? content : JSON.stringify(content),
  });
}
