// Narrows the phrase guide to the words typed in the search box above it.

document.addEventListener("input", ({ target }) => {
  const guide = target.matches("[type=search]") && target.closest("dialog, main").querySelector(".phrases");
  if (!guide) return;
  const words = target.value.toLowerCase().split(/\s+/);
  for (const topic of guide.querySelectorAll("section")) {
    const title = topic.querySelector("h2").textContent;
    for (const phrase of topic.querySelectorAll(".phrase")) {
      const text = `${title} ${phrase.textContent}`.toLowerCase();
      phrase.hidden = !words.every((word) => text.includes(word));
    }
    topic.hidden = !topic.querySelector(".phrase:not([hidden])");
  }
});
