"use strict";

// The offline page: one essay at a time, kept in this browser, and written to a file to send back.
function setUpShare(page) {
  const { assignment, marker } = page.dataset;
  const benches = Array.from(page.querySelectorAll(".workbench"));
  const forms = benches.map(bench => bench.querySelector("form"));
  const entered = form => Object.fromEntries(new FormData(form));
  const initial = forms.map(form => JSON.stringify(entered(form)));
  // What is kept belongs to one attempt, whose number ends the basis.
  const attemptOf = form => form.elements.basis.value.replace(/.*a/, "");
  const keyOf = form => `sudokulab share ${assignment} ${marker} ${form.elements.s.value} ${attemptOf(form)}`;
  const notice = document.getElementById("notice");
  const confirmed = new Set();
  const offered = new Set();
  let current = 0;
  let unsent = false;

  const touched = form => confirmed.has(form) || JSON.stringify(entered(form)) !== initial[forms.indexOf(form)];
  const hasMark = form => form.elements.points.value !== "" || form.elements.points.placeholder !== "";
  const begun = form => form.querySelector(":checked") || form.elements.comment.value.trim() !== "";
  const done = form => hasMark(form) && touched(form) && inRange(form.elements.points);

  function inRange(box) {
    return /^(\d+([.,]\d*)?|[.,]\d+)?$/.test(box.value.trim()) && Number(box.value.replace(",", ".")) <= Number(box.dataset.most);
  }

  // Goes to the essay, and says so, if its points could not be merged.
  function refuses(form) {
    const box = form.elements.points;
    if (inRange(box)) {
      return false;
    }
    show(forms.indexOf(form));
    notice.textContent = `The points must be a number from 0 to ${box.dataset.most}.`;
    return true;
  }

  function outcome(form) {
    if (hasMark(form)) {
      return "Kept";
    }
    return begun(form) ? "Kept, but it has no points until every criterion has a level" : "Skipped";
  }

  function keep(form) {
    unsent = true;
    try {
      localStorage.setItem(keyOf(form), JSON.stringify(entered(form)));
    } catch {
      notice.textContent = "This browser keeps nothing for this page. Save the file before you close it.";
    }
  }

  function restore(form) {
    let kept;
    try {
      kept = JSON.parse(localStorage.getItem(keyOf(form)));
    } catch {
      return;
    }
    for (const field of kept ? form.querySelectorAll("[name]:not([type=hidden])") : []) {
      const value = kept[field.name] ?? "";
      Object.assign(field, field.type === "radio" ? { checked: field.value === value } : { value });
    }
    if (kept) {
      confirmed.add(form);
      addToBank(form);
    }
    form.dispatchEvent(new Event("restored"));
  }

  function addToBank(form) {
    const bank = document.getElementById("bank");
    // A line that names its student is not for others.
    const words = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}{2,}/gu) ?? [];
    const names = words(form.closest(".workbench").dataset.names);
    for (const line of form.elements.comment.value.split("\n").map(text => text.trim())) {
      const use = `${form.elements.s.value} ${line}`;
      if (line !== "" && !line.includes("[name]") && !words(line).some(word => names.includes(word)) && !offered.has(use)) {
        offered.add(use);
        const option = Array.from(bank.options).find(known => known.value === line) ?? bank.appendChild(new Option("", line));
        option.dataset.uses = Number(option.dataset.uses ?? 0) + 1;
      }
    }
    bank.append(...Array.from(bank.options).sort((a, b) => b.dataset.uses - a.dataset.uses));
  }

  function show(index) {
    current = (index + forms.length) % forms.length;
    benches.forEach((bench, place) => (bench.hidden = place !== current));
    const count = forms.filter(done).length;
    document.getElementById("label").textContent = benches[current].dataset.label;
    document.getElementById("done").textContent = `${count} of ${forms.length} done`;
    page.querySelector("progress").value = count;
    forms[current].dispatchEvent(new Event("restored"));
    forms[current].elements.points.select();
    forms[current].elements.points.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function goOn(event) {
    event.preventDefault();
    const form = event.target;
    if (refuses(form)) {
      return;
    }
    if (hasMark(form)) {
      confirmed.add(form);
      keep(form);
    }
    addToBank(form);
    const next = forms.map((_, step) => (current + 1 + step) % forms.length).find(index => !done(forms[index]));
    notice.textContent = next === undefined
      ? "All are marked. Now save the file, and send it back."
      : `${outcome(form)}: ${benches[current].dataset.label}.`;
    show(next ?? current);
    if (next === undefined) {
      document.getElementById("send").focus();
    }
  }

  function send() {
    if (forms.some(refuses)) {
      return;
    }
    const marks = forms.filter(touched).map(entered);
    const text = JSON.stringify({ format: 1, assignment, marker, savedAt: new Date().toISOString(), marks }, null, 1);
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `marks-from-${marker}.json` }).click();
    unsent = false;
    notice.textContent = `The file holds the marks of ${forms.filter(done).length} of the ${forms.length} essays. Send it to whoever gave you this page.`;
  }

  for (const form of forms) {
    restore(form);
    form.addEventListener("input", () => keep(form));
    form.addEventListener("submit", goOn);
  }
  page.querySelectorAll("[data-step]").forEach(button => button.addEventListener("click", () => refuses(forms[current]) || show(current + Number(button.dataset.step))));
  document.getElementById("send").addEventListener("click", send);
  window.addEventListener("beforeunload", event => unsent && event.preventDefault());
  show(Math.max(0, forms.findIndex(form => !done(form))));
}

// The team's page sends a marker's file as the text of a field.
function setUpMerge(form) {
  form.querySelector("[type=file]").addEventListener("change", async ({ target }) => {
    form.elements.file.value = await target.files[0].text();
    form.submit();
  });
}

document.querySelectorAll("#share").forEach(setUpShare);
document.querySelectorAll("#merge").forEach(setUpMerge);
