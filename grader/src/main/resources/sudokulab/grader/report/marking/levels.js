"use strict";

// While the focus is in a points box, a letter picks a level of the current criterion, and a digit starts a plain number.
function setUpLevels(panel) {
  const criteria = Array.from(panel.querySelectorAll(".criterion"));
  const picked = criterion => criterion.querySelector(":checked");
  const boxOf = criterion => (criterion.closest(".marked") ?? panel).querySelector(".keys");
  const firstOpen = () => Math.max(0, criteria.findIndex(criterion => !picked(criterion) && boxOf(criterion).value === ""));
  let current = firstOpen();

  function show() {
    criteria.forEach((criterion, index) => criterion.classList.toggle("current", index === current));
    for (const section of panel.querySelectorAll(".marked:has(.criterion)")) {
      const levels = Array.from(section.querySelectorAll(".criterion"), picked);
      const open = levels.filter(level => !level).length;
      const sum = Math.round(100 * levels.reduce((total, level) => total + Number(level?.dataset.points ?? 0), 0)) / 100;
      const box = section.querySelector(".keys");
      box.placeholder = open === 0 ? sum : "";
      let hint = open === 0 ? "from the levels" : `${open} to go`;
      if (box.value !== "") {
        hint = open === levels.length ? "" : "this number counts, not the levels";
      } else if (open === levels.length) {
        hint = "Press a level's letter, or type a number.";
      }
      section.querySelector("[data-hint]").textContent = hint;
    }
  }

  function moveTo(index) {
    const left = criteria[current];
    current = Math.max(0, Math.min(criteria.length - 1, index));
    show();
    const criterion = criteria[current];
    if (boxOf(criterion) !== boxOf(left)) {
      panel.dispatchEvent(new CustomEvent("view", { bubbles: true, detail: criterion.closest(".marked").dataset.tab }));
    }
    boxOf(criterion).focus({ preventScroll: true });
    criterion.scrollIntoView({ block: "nearest" });
  }

  function takeBack() {
    const index = picked(criteria[current]) ? current : Math.max(0, current - 1);
    criteria[index].querySelectorAll(":checked").forEach(level => (level.checked = false));
    moveTo(index);
    panel.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function pick(level) {
    const criterion = criteria[current];
    level.checked = true;
    level.dispatchEvent(new Event("input", { bubbles: true }));
    moveTo(current + 1);
    if (criterion.dataset.saves) {
      level.form.requestSubmit();
    }
  }

  // On a keyboard without Latin letters, the key's place counts.
  const letter = event => (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();

  panel.addEventListener("keydown", event => {
    const inBox = event.target.matches(".keys");
    if (!(inBox || event.target.type === "radio") || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    const level = Array.from(criteria[current].querySelectorAll("[data-key]")).find(one => one.dataset.key === letter(event));
    if (level) {
      if (!event.repeat) {
        pick(level);
      }
    } else if (inBox && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      moveTo(current + (event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Backspace" && (!inBox || event.target.value === "") && !event.repeat) {
      takeBack();
    } else if (!/^\p{L}$/u.test(event.key)) {
      return;
    }
    event.preventDefault();
  });
  panel.addEventListener("input", event => {
    if (event.target.type === "radio") {
      current = criteria.indexOf(event.target.closest(".criterion"));
      event.target.closest(".marked")?.querySelectorAll(".keys").forEach(box => (box.value = ""));
    }
    show();
  });
  panel.addEventListener("focusin", ({ target }) => {
    const index = criteria.findIndex(criterion => criterion.contains(target) || boxOf(criterion) === target);
    if (index >= 0 && boxOf(criteria[current]) !== target) {
      current = index;
      show();
    }
  });
  panel.closest("form").addEventListener("restored", () => {
    current = firstOpen();
    show();
  });
  show();
}

document.querySelectorAll(".panel:has(.criterion)").forEach(setUpLevels);
