// Shows the patch notes as Markdown, and copies them.

const dialog = document.getElementById("markdown");

document.getElementById("show-markdown")?.addEventListener("click", () => {
  dialog.showModal();
  dialog.querySelector("textarea").select();
  // The clipboard API is absent over plain HTTP, which is how a home network is served.
  const copied = document.execCommand("copy");
  dialog.querySelector("[role=status]").textContent = copied ? "Copied." : "Copy it by hand.";
});
