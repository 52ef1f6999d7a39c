// The server writes times in UTC. The reader's browser knows their zone.
const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
for (const time of document.querySelectorAll(".byline time")) {
  time.title = time.textContent;
  time.textContent = format.format(new Date(time.dateTime));
}
