// Opens each "Watch it play" link in a dialog, so that the typing stays where it is.

const dialog = document.createElement("dialog");
dialog.className = "watch-dialog";
dialog.setAttribute("aria-label", "Watch it play");
dialog.innerHTML = '<form method="dialog"><button class="small">Close</button></form><div aria-live="polite"></div>';
document.querySelector("main").append(dialog);
const stage = dialog.lastElementChild;
let latest;

function say(text) {
  stage.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

document.addEventListener("click", async (event) => {
  if (event.target === dialog) dialog.close();
  const link = event.target.closest("a[data-watch]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const mine = (latest = fetch(link.href, { redirect: "error" }).then((response) => response.text()));
  say("Setting up a position…");
  if (!dialog.open) dialog.showModal();
  const page = document.createElement("template");
  page.innerHTML = await mine.catch(() => "");
  if (mine !== latest) return;
  const watched = page.content.querySelector(".watched");
  if (watched) stage.replaceChildren(watched);
  else say("The studio isn't answering, or you are signed out. Your typing is still on the page.");
});
