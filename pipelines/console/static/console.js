for (const button of document.querySelectorAll("[data-back]")) {
  button.addEventListener("click", () => history.back());
}

// A decision takes a moment to derive and audit, and must not be sent twice meanwhile.
for (const form of document.querySelectorAll("form[method=post]")) {
  form.addEventListener("submit", (event) => {
    if (document.body.ariaBusy === "true") return event.preventDefault();
    document.body.ariaBusy = "true";
  });
}
addEventListener("pageshow", () => (document.body.ariaBusy = "false"));

const bulk = document.getElementById("bulk");
if (bulk) {
  const boxes = [...document.querySelectorAll("input[form=bulk]")];
  const all = bulk.elements.all;
  const selected = document.getElementById("selected");
  const update = () => {
    const count = all.checked ? selected.dataset.total : boxes.filter((box) => box.checked).length;
    selected.textContent = count ? `${count} selected` : "";
    bulk.classList.toggle("active", Boolean(count));
  };
  all.addEventListener("change", () => {
    for (const box of boxes) box.checked = all.checked;
    update();
  });
  for (const box of boxes) {
    box.addEventListener("change", () => {
      all.checked = false;
      update();
    });
  }
  addEventListener("pageshow", update);
}
