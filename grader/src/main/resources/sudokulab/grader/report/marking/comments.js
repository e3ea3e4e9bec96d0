"use strict";

// Offers the comments that were given most often. What is typed on the current line narrows the list.
function setUpBank(box) {
  const SHOWN = 5;
  const list = box.form.querySelector(".bank");
  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  function insert(text, replacing) {
    const kept = box.value.slice(0, box.value.length - replacing.length).trimEnd();
    box.value = (kept === "" ? "" : kept + "\n") + text + "\n";
    box.scrollTop = box.scrollHeight;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function offer() {
    const lines = box.value.split("\n");
    const unused = Array.from(document.getElementById("bank").options).filter(option => !lines.includes(option.value));
    // Only a line that is being typed is a search, and so may be replaced.
    const search = document.activeElement === box ? lines.at(-1) : "";
    const words = search.toLowerCase().split(/\s+/);
    const fitting = unused.filter(option => words.every(word => option.value.toLowerCase().includes(word)));
    list.replaceChildren(...(fitting.length > 0 ? fitting : unused).slice(0, SHOWN).map((option, index) => {
      const button = Object.assign(document.createElement("button"), { type: "button", title: option.value });
      button.append(element("kbd", `Alt+${index + 1}`), element("span", option.value), element("small", `${option.dataset.uses}\u00d7`));
      button.addEventListener("mousedown", event => event.preventDefault());
      button.addEventListener("click", () => {
        if (document.activeElement === button) {
          box.focus();
        }
        insert(option.value, fitting.length > 0 ? search : "");
      });
      const item = document.createElement("li");
      item.append(button);
      return item;
    }));
  }

  box.addEventListener("input", offer);
  box.form.addEventListener("restored", offer);
  box.form.addEventListener("keydown", event => {
    // On a Mac, Option with a digit writes a character, which a comment may need.
    const writes = event.target === box && navigator.userAgent.includes("Mac");
    const button = event.altKey && !event.ctrlKey && !writes && list.querySelectorAll("button")[event.code.replace("Digit", "") - 1];
    if (button) {
      event.preventDefault();
      button.click();
    }
  });
  offer();
}

// Lets a marker comment on a line of code, by its number or with the arrow keys.
function setUpListing(listing) {
  const lines = listing.children;
  let cursor = 0;

  function moveTo(index) {
    lines[cursor].classList.remove("cursor");
    cursor = Math.max(0, Math.min(lines.length - 1, index));
    lines[cursor].classList.add("cursor");
    lines[cursor].scrollIntoView({ block: "nearest" });
  }

  function boxOn(index) {
    if (!lines[index].querySelector("input")) {
      const box = Object.assign(document.createElement("input"), { name: listing.dataset.file + (index + 1) });
      box.setAttribute("form", "marking");
      box.setAttribute("list", "line-bank");
      box.setAttribute("aria-label", `Comment on line ${index + 1}`);
      box.placeholder = "Comment to the student. Enter goes back to the code.";
      lines[index].append(box);
    }
    return lines[index].querySelector("input");
  }

  listing.addEventListener("click", ({ target }) => {
    const index = Array.prototype.indexOf.call(lines, target.closest("li"));
    if (index >= 0) {
      moveTo(index);
      if (target.matches("li")) {
        boxOn(index).focus();
      }
    }
  });
  listing.addEventListener("keydown", event => {
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15, End: lines.length, Home: -lines.length }[event.key];
    if (event.key === "Enter" && !event.ctrlKey && !event.metaKey) {
      (event.target === listing ? boxOn(cursor) : listing).focus({ preventScroll: event.target !== listing });
    } else if (steps && event.target === listing) {
      moveTo(cursor + steps);
    } else {
      return;
    }
    event.preventDefault();
  });
  listing.addEventListener("focusout", ({ target }) => {
    if (target.matches("input") && target.value === "" && target.defaultValue === "") {
      target.remove();
    }
  });
  // A draft may hold a comment on a line that has no box yet.
  document.addEventListener("missing-field", ({ detail: name }) => {
    const index = name.startsWith(listing.dataset.file) ? name.slice(listing.dataset.file.length) - 1 : -1;
    if (lines[index]) {
      boxOn(index);
    }
  });
  lines[0].classList.add("cursor");
}

document.querySelectorAll("textarea[name=comment]").forEach(setUpBank);
document.querySelectorAll(".code:has(li)").forEach(setUpListing);
