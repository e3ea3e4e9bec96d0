"use strict";

function enliven(table) {
  const body = table.tBodies[0];
  const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const rows = Array.from(body.rows, row => ({
    row,
    text: plain(row.cells[0].textContent + " " + row.lastElementChild.textContent),
  }));
  const search = document.getElementById("search");
  const group = document.getElementById("group");

  function filter() {
    const words = plain(search.value).split(/\s+/);
    let shown = 0;
    for (const { row, text } of rows) {
      row.hidden = !(words.every(word => text.includes(word)) && row.dataset.groups.includes(group.value));
      shown += row.hidden ? 0 : 1;
    }
    document.getElementById("shown").textContent = `${shown} of ${rows.length} shown`;
  }

  function sort(heading) {
    const numeric = heading.classList.contains("n");
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const collator = new Intl.Collator(undefined, { numeric: true });
    for (const other of heading.parentElement.cells) {
      other.removeAttribute("aria-sort");
    }
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = Array.from(body.rows, row => {
      const text = row.cells[heading.cellIndex].textContent.trim();
      return { row, key: numeric ? (Number.isNaN(parseFloat(text)) ? -1 : parseFloat(text)) : text };
    });
    keyed.sort((a, b) => sign * (numeric ? a.key - b.key : collator.compare(a.key, b.key)));
    body.replaceChildren();
    keyed.forEach(({ row }) => body.append(row));
  }

  for (const button of table.tHead.querySelectorAll("button")) {
    button.addEventListener("click", () => sort(button.parentElement));
  }
  search.addEventListener("input", filter);
  group.addEventListener("change", filter);
  document.addEventListener("keydown", event => {
    if (event.key === "/" && event.target !== search) {
      event.preventDefault();
      search.focus();
    }
  });
  search.closest(".filters").hidden = false;
  filter();
}

function assist(form) {
  let unsaved = document.querySelector("[role=alert]") !== null;
  let sent = false;
  form.addEventListener("input", () => (unsaved = true));
  form.addEventListener("submit", event => {
    // A second Enter would send the form again, and be refused as a conflict with the first.
    if (sent) {
      event.preventDefault();
    }
    sent = true;
  });
  window.addEventListener("pageshow", () => (sent = false));
  window.addEventListener("beforeunload", event => unsaved && !sent && event.preventDefault());
  document.addEventListener("keydown", event => {
    // On a Mac, Option with a letter writes an accent, which a comment may need.
    const accent = event.target.id === "comment" && !/^[a-z]$/.test(event.key);
    const link = event.altKey && !event.ctrlKey && !accent && document.querySelector(`[data-key="${event.code}"]`);
    if (link) {
      event.preventDefault();
      link.click();
    } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      form.requestSubmit();
    }
  });
  form.querySelector("[autofocus]").select();
}

document.querySelectorAll("table#class").forEach(enliven);
document.querySelectorAll("form#marking").forEach(assist);
