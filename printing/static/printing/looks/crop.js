import { oneAtATime } from "./requests.js";

const form = document.getElementById("crop");
if (form) start();

async function start() {
  const [whole, frame, picture] = ["whole", "window", "picture"].map((id) => document.getElementById(id));
  const art = whole.querySelector("img");
  const { x, y, zoom } = form.elements;
  await art.decode();
  const ratio = form.dataset.shape / (art.naturalWidth / art.naturalHeight);
  const size = () => [Math.min(ratio, 1) / zoom.value, Math.min(1 / ratio, 1) / zoom.value];
  const start = (middle, length) => Math.min(Math.max(middle - length / 2, 0), 1 - length);
  // With no crop of its own, a tall picture keeps more of its top.
  if (!("cropped" in form.dataset)) y.value = (1 - size()[1]) / 3 + size()[1] / 2;

  const redraw = oneAtATime(async () => {
    picture.src = `${form.dataset.picture}?x=${x.value}&y=${y.value}&zoom=${zoom.value}`;
    await picture.decode().catch(() => {});
  });

  function place() {
    const [width, height] = size();
    const sides = { left: start(x.value, width), top: start(y.value, height), width, height };
    for (const [side, share] of Object.entries(sides)) frame.style[side] = `${share * 100}%`;
    return sides;
  }

  whole.addEventListener("pointerdown", (down) => {
    const { left, top, width, height } = place();
    const bounds = art.getBoundingClientRect();
    whole.setPointerCapture(down.pointerId);
    whole.onpointermove = (move) => {
      x.value = start(left + width / 2 + (move.clientX - down.clientX) / bounds.width, width) + width / 2;
      y.value = start(top + height / 2 + (move.clientY - down.clientY) / bounds.height, height) + height / 2;
      place();
    };
  });
  whole.addEventListener("lostpointercapture", () => {
    whole.onpointermove = null;
    redraw();
  });
  form.addEventListener("input", place);
  form.addEventListener("change", redraw);
  place();
}
