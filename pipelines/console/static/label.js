const cards = [...document.querySelectorAll(".sample")];
const dots = [...document.querySelectorAll(".dot")];
const choices = [...document.querySelectorAll("[data-choice]")];
const MOVES = { ArrowLeft: -1, k: -1, ArrowRight: 1, j: 1 };
let current = Math.max(0, dots.findIndex((dot) => !dot.dataset.label));
let saving = Promise.resolve(); // one at a time, so that a correction is saved after what it corrects
let waiting = 0;

function show(index) {
  current = Math.min(Math.max(index, 0), cards.length - 1);
  cards.forEach((card, n) => (card.hidden = n !== current));
  dots.forEach((dot, n) => (dot.ariaCurrent = String(n === current)));
  for (const choice of choices) {
    choice.ariaPressed = String(choice.dataset.choice === dots[current].dataset.label);
  }
  const done = dots.filter((dot) => dot.dataset.label).length;
  const saved = waiting ? "saving…" : `${done} of ${cards.length} labelled`;
  document.getElementById("progress").textContent = saved;
  document.getElementById("finished").hidden = done < cards.length || waiting > 0;
}

async function save(index, label, before) {
  const body = new URLSearchParams({ sample_id: cards[index].dataset.id, label });
  const response = await fetch("label", { method: "POST", body }).catch(() => null);
  if (!response?.ok) {
    dots[index].dataset.label = before;
    document.getElementById("unsaved").hidden = false;
  }
  waiting -= 1;
  show(current);
}

function choose(label) {
  const index = current;
  const before = dots[index].dataset.label;
  dots[index].dataset.label = label;
  waiting += 1;
  saving = saving.then(() => save(index, label, before));
  show(index + 1);
}

dots.forEach((dot, n) => dot.addEventListener("click", () => show(n)));
for (const choice of choices) choice.addEventListener("click", () => choose(choice.dataset.choice));
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const choice = choices[Number(event.key) - 1];
  if (choice && !event.repeat) choose(choice.dataset.choice);
  else if (event.key in MOVES) show(current + MOVES[event.key]);
});
addEventListener("beforeunload", (event) => waiting && event.preventDefault());
show(current);
