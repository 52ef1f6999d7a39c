// A rule, as a link beside a line, or with its wording in place.

import { html } from "./dom.js";

function citation(rule) {
  const title = rule.provisional ? `${rule.title} (provisional)` : rule.title;
  const attributes = {
    href: rule.url,
    class: rule.provisional ? "cite provisional" : "cite",
    title,
  };
  return html(
    "a",
    { ...attributes, "aria-label": `Rule ${rule.number}, ${title}` },
    rule.number,
    rule.provisional && "*",
  );
}

export const known = (ids, rules) => ids.map((id) => rules[id]).filter(Boolean);

export const line = ({ text, rules: ids }, rules) =>
  html(
    "li",
    {},
    text,
    known(ids, rules).map((rule) => [" ", citation(rule)]),
  );

export function wording(rule) {
  const text = html("div");
  // The server made this from the rule's Markdown, in which it escapes all markup.
  text.innerHTML = rule.html;
  const mark = rule.provisional && html("span", { class: "badge provisional" }, "Provisional");
  return html(
    "blockquote",
    { class: "wording" },
    html("a", { href: rule.url }, `${rule.number} ${rule.title}`),
    " ",
    mark,
    text,
  );
}
