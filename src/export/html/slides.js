// The address holds the slide's number, so that a reload or a link comes back to it.
const slides = document.querySelectorAll("section");
let current = 0;

function show(index) {
  current = Math.max(0, Math.min(slides.length - 1, index));
  slides.forEach((slide, other) => slide.classList.toggle("away", other !== current));
}

function turnTo(index) {
  show(index);
  location.replace(`#${current + 1}`);
}

function followAddress() {
  show((parseInt(location.hash.slice(1), 10) || 1) - 1);
}

addEventListener("keydown", (event) => {
  const steps = {
    ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, End: Infinity,
    ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -Infinity,
  }[event.key];
  if (!steps || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  turnTo(current + steps);
});
addEventListener("click", (event) => {
  if (getSelection().isCollapsed) turnTo(current + (event.clientX > innerWidth / 3 ? 1 : -1));
});
addEventListener("hashchange", followAddress);
followAddress();
