
// The player: tabs, buttons, keys, and the panel beside the board.

const KINDS = {
  START: "The idea", CANDIDATES: "Candidates", REVISE: "Revise", FORCED: "Forced", HIDDEN: "Hidden single",
  GUESS: "Guess", DEAD_END: "Dead end", UNDO: "Backtrack", CUT: "Cut", END: "Result",
};
const GUESSES_SHOWN = 7;

const board = buildBoard(byId("board"));
const tabs = [...data.stories, { id: "compare", title: "Compare" }];
const positions = data.stories.map(() => 0);
let current = 0;
let timer = 0;
let bookmarking = 0;

const steps = () => data.stories[current].steps;
const comparing = () => current === data.stories.length;
const arcName = (from, to) => `${nameOf(from)} → ${nameOf(to)}`;

function drawChips(list, texts) {
  list.replaceChildren();
  texts.forEach((text) => add(list, "li", {}, text));
}

function drawPanel(step, state) {
  const queue = step.queue ?? [];
  const arcs = queue.flatMap((cell, i) => (i % 2 ? [] : [arcName(cell, queue[i + 1])]));
  const guesses = [...state.guesses].map((cell) => `${nameOf(cell)} = ${state.cells[cell].value}`);
  const texts = {
    kind: KINDS[step.kind],
    sentence: step.text,
    arc: step.arc ? arcName(...step.arc) : "none",
    queued: step.queued ? `${grouped(step.queued)} waiting` : "empty",
    depth: guesses.length || "none",
    placements: grouped(step.placements),
    backtracks: grouped(step.backtracks),
    blanks: grouped(state.cells.filter((cell) => !cell.value).length),
    position: `Step ${grouped(positions[current])} of ${grouped(steps().length - 1)}`,
  };
  Object.entries(texts).forEach(([id, text]) => (byId(id).textContent = text));
  byId("kind").dataset.kind = step.kind;
  // A step that is not about arcs records no queue, which does not mean that the queue is empty.
  byId("arcs").classList.toggle("unused", !step.arc && !step.queued);
  drawChips(byId("queue"), arcs);
  drawChips(byId("guesses"), guesses.length > GUESSES_SHOWN ? ["…", ...guesses.slice(-GUESSES_SHOWN)] : guesses);
}

/** Browsers refuse a flood of address changes, so the address follows once the steps have paused. */
function bookmark() {
  clearTimeout(bookmarking);
  const address = `#${tabs[current].id}${comparing() ? "" : "/" + positions[current]}`;
  bookmarking = setTimeout(() => history.replaceState(null, "", address), 400);
}

function show(position, pointedAt) {
  positions[current] = Math.max(0, Math.min(position, steps().length - 1));
  const step = steps()[positions[current]];
  const state = stateAt(data.stories[current], positions[current]);
  drawBoard(board, step, state);
  drawPanel(step, state);
  drawLens(pointedAt ?? step.focus?.[0], step, state);
  byId("slider").value = positions[current];
  bookmark();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
  byId("sentence").setAttribute("aria-live", "polite");
}

function play() {
  pause();
  if (positions[current] === steps().length - 1) show(0);
  const speed = Number(byId("speed").value);
  const stride = Math.ceil(speed / 20);
  const cut = steps().findIndex((step) => step.kind === "CUT");
  const stop = cut > positions[current] ? cut : steps().length - 1;
  timer = setInterval(() => {
    show(Math.min(positions[current] + stride, stop));
    if (positions[current] === stop) pause();
  }, (1000 * stride) / speed);
  byId("play").textContent = "Pause";
  byId("sentence").setAttribute("aria-live", "off");
}

function goTo(position) {
  pause();
  show(position);
}

/** A turn is where the solver starts to do something new, so routine steps and runs of one kind are passed over. */
function goToTurn(direction) {
  const isTurn = (i) => !["REVISE", "FORCED"].includes(steps()[i].kind) && steps()[i].kind !== steps()[i - 1].kind;
  let position = positions[current] + direction;
  while (position > 0 && position < steps().length - 1 && !isTurn(position)) position += direction;
  goTo(position);
}

function changeSpeed(by) {
  const speeds = byId("speed");
  speeds.selectedIndex = Math.max(0, Math.min(speeds.selectedIndex + by, speeds.length - 1));
  if (timer) play();
}

function openTab(index) {
  pause();
  current = index;
  [...byId("tabs").children].forEach((button, i) => button.setAttribute("aria-current", i === index));
  byId("player").hidden = comparing();
  byId("compare").hidden = !comparing();
  if (comparing()) return bookmark();
  byId("arcs").hidden = !["ac3", "hidden-singles"].includes(tabs[index].id);
  byId("candidates").hidden = tabs[index].id === "backtracking";
  byId("large").hidden = byId("candidates").hidden || size <= LARGEST_WITH_CANDIDATES;
  byId("search").hidden = tabs[index].id === "elimination";
  byId("slider").max = steps().length - 1;
  drawProgress(byId("progress"), data.stories[index]);
  show(positions[index]);
}

function openAddress() {
  const [id, position] = location.hash.slice(1).split("/");
  openTab(Math.max(0, tabs.findIndex((tab) => tab.id === id)));
  if (!comparing()) show(parseInt(position, 10) || 0);
}

const actions = {
  first: () => goTo(0),
  back: () => goTo(positions[current] - 1),
  play: () => (timer ? pause() : play()),
  next: () => goTo(positions[current] + 1),
  turn: () => goToTurn(1),
  last: () => goTo(Infinity),
};

// A presenter's remote sends PageUp and PageDown.
const keys = {
  Home: actions.first, ArrowLeft: actions.back, PageUp: actions.back, " ": actions.play, ArrowRight: actions.next,
  PageDown: actions.next, End: actions.last, n: actions.turn, N: actions.turn, p: () => goToTurn(-1), P: () => goToTurn(-1),
  "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const tab = Number(event.key) - 1;
  const action = tabs[tab] ? () => openTab(tab) : !comparing() && keys[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

document.title = `${data.title}, step by step`;
byId("title").textContent = `${data.title} · ${size}×${size}`;
tabs.forEach((tab, i) => add(byId("tabs"), "button", {}, tab.title).addEventListener("click", () => openTab(i)));
Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
board.groups.forEach((group, cell) => group.addEventListener("click", () => show(positions[current], cell)));
byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));
byId("speed").addEventListener("change", () => timer && play());
document.addEventListener("keydown", onKey);
// Space plays and pauses everywhere. Firefox would also press the focused button when the key comes up.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
window.addEventListener("hashchange", openAddress);
drawComparison();
openAddress();
