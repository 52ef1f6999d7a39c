// Dropping a file, and progress while a page is worked out. Every form works without this too.

const POLL_MILLISECONDS = 300;

for (const input of document.querySelectorAll(".drop input")) acceptFiles(input);
for (const form of document.querySelectorAll("form[data-works]")) {
  form.addEventListener("submit", () => showWork(form));
}
document.querySelector("form[data-confirms]")?.addEventListener("submit", confirmInPlace);
for (const form of document.querySelectorAll("form[data-submits-on-change]")) {
  form.addEventListener("change", () => form.requestSubmit());
}
// Back brings the page as it was left: in the middle of its work.
addEventListener("pageshow", (event) => {
  if (event.persisted) document.querySelectorAll("form[data-works]").forEach(endWork);
});

function acceptFiles(input) {
  const zone = input.closest(".drop");
  const upload = () => {
    if (!input.files.length) return;
    const tooLarge = input.files[0].size > Number(input.dataset.maxBytes);
    input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
    input.form.requestSubmit();
  };
  input.addEventListener("change", upload);
  // The whole page takes the drop: a browser would otherwise open a file that missed the zone.
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    if (event.dataTransfer.files.length > 1) {
      input.setCustomValidity("Drop one file. To bring art too, put it in a zip with the cards.");
      input.reportValidity();
      return;
    }
    input.files = event.dataTransfer.files;
    upload();
  });
}

// Some browsers stop a page's requests once it is being left, and the progress would stop too.
async function confirmInPlace(event) {
  event.preventDefault();
  const form = event.target;
  const request = { method: "POST", body: new FormData(form), redirect: "manual" };
  const response = await fetch(location.href, request).catch(() => null);
  // After an import, the review's address redirects to the result. A failure has its own page.
  if (response?.type === "opaqueredirect") location.reload();
  else form.submit();
}

function showWork(form) {
  form.querySelector(".working").hidden = false;
  for (const button of form.querySelectorAll("button")) button.disabled = true;
  if (form.dataset.progress) setTimeout(poll, POLL_MILLISECONDS, form);
}

function endWork(form) {
  form.querySelector(".working").hidden = true;
  for (const button of form.querySelectorAll("button")) button.disabled = false;
  for (const input of form.querySelectorAll("[type=file]")) input.value = "";
}

async function poll(form) {
  const working = form.querySelector(".working");
  if (working.hidden) return;
  try {
    const { stage, done, total } = await (await fetch(form.dataset.progress)).json();
    const [words, bar] = working.children;
    if (total) {
      words.textContent = `${stage}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")} cards`;
      Object.assign(bar, { max: total, value: done });
    }
  } catch {
    // The next page is arriving, and the bar can stay as it is.
  }
  setTimeout(poll, POLL_MILLISECONDS, form);
}
