// Keeps a run's charts up to date while it plays, and shows a trial over the page that asks for it.

const LOOK_EVERY = 1500;
const UNREACHABLE = "The studio isn't answering, or you are signed out.";

async function follow(run) {
  const part = (name) => run.querySelector(`.run-${name}`);
  while (run.isConnected && run.dataset.progress) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
    const query = new URLSearchParams(location.search);
    query.set("games", run.dataset.games);
    const answer = await fetch(`${run.dataset.progress}?${query}`).catch(() => null);
    const news = await answer?.json().catch(() => null);
    if (answer?.status === 404) return part("status").replaceChildren(notice("This run has been deleted."));
    if (!news) {
      part("status").replaceChildren(notice(UNREACHABLE));
      continue;
    }
    part("status").innerHTML = news.status;
    if (news.findings !== null) redraw(part("findings"), news.findings);
    run.dataset.games = news.games;
    if (!news.playing) {
      delete run.dataset.progress;
      run.querySelector(".stop-run")?.remove();
    }
  }
}

// Someone who is tabbing through the findings keeps their place.
function redraw(findings, html) {
  const place = [...findings.querySelectorAll("a")].indexOf(document.activeElement);
  findings.innerHTML = html;
  findings.querySelectorAll("a")[place]?.focus({ preventScroll: true });
}

function notice(text) {
  return Object.assign(document.createElement("p"), { className: "notice", textContent: text });
}

let dialog;

async function showTrial(button) {
  if (!dialog) {
    dialog = Object.assign(document.createElement("dialog"), { className: "trial-dialog" });
    dialog.setAttribute("aria-label", "The change, tried in the lab");
    dialog.innerHTML = '<form method="dialog"><button class="small">Close</button></form><div></div>';
    document.querySelector("main").append(dialog);
  }
  const stage = dialog.lastElementChild;
  const waiting = notice("Setting up the games…");
  stage.replaceChildren(waiting);
  dialog.showModal();
  const sent = fetch(button.formAction, { method: "POST", body: new FormData(button.form) });
  const page = document.createElement("template");
  page.innerHTML = await sent.then((answer) => answer.text()).catch(() => "");
  if (!waiting.isConnected) return;
  const run = page.content.querySelector(".lab-run");
  stage.replaceChildren(run ?? notice(`${UNREACHABLE} Your typing is still on the page.`));
  if (run) follow(run);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-try]");
  if (!button) return;
  event.preventDefault();
  showTrial(button);
});

// Stopping a trial must not leave the editor behind it.
document.addEventListener("submit", (event) => {
  if (!event.target.matches(".stop-run")) return;
  event.preventDefault();
  fetch(event.target.action, { method: "POST", body: new FormData(event.target) }).catch(() => {});
});

document.querySelectorAll(".lab-run").forEach(follow);
