// Follows a running export, and saves its file once it is ready.
const panel = document.querySelector("#export");
const POLL_EVERY = 300;

async function poll() {
  const response = await fetch("?part").catch(() => null);
  if (!response) return setTimeout(poll, 10 * POLL_EVERY);
  if (response.redirected || !response.ok) return location.reload();
  const latest = document.createElement("template");
  latest.innerHTML = await response.text();
  const progress = latest.content.querySelector("[data-progress]");
  if (progress) {
    // Only the bar is replaced, so that Cancel keeps the keyboard's focus.
    panel.querySelector("[data-progress]").replaceWith(progress);
    return setTimeout(poll, POLL_EVERY);
  }
  panel.replaceChildren(latest.content);
  panel.querySelector("a[download]")?.click();
}

if (panel.querySelector("[data-progress]")) poll();
