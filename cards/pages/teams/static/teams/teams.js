// The server's today is not always the players'.
const date = document.querySelector("[data-today] [type=date]");
if (date) date.valueAsNumber = Date.now() - new Date().getTimezoneOffset() * 60_000;

// A night shows its matchups, and one empty row for the next.
const matchups = [...document.querySelectorAll(".matchup")];
function showMatchups() {
  const isUsed = (row) =>
    row.querySelector(".errorlist") ||
    [...row.querySelectorAll("select[name^=team]")].some((select) => select.value);
  const last = matchups.map((row) => Boolean(isUsed(row))).lastIndexOf(true);
  matchups.forEach((row, at) => (row.hidden = at > last + 1));
}
matchups[0]?.parentElement.addEventListener("change", showMatchups);
showMatchups();
