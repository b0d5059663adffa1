// The marking page's script. The server draws every screen: this shows them, posts their forms,
// and presses whatever has the key that was typed.

const NEWS_MS = 1000;
/** After another window's decision appears, a key already on its way must not overwrite it. */
const NOTICE_MS = 1000;
/** Keys that follow each other within this time are one burst of typing. */
const BURST_MS = 500;

const token = new URLSearchParams(location.search).get("token");
const game = crypto.randomUUID();
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [main, said, problem, undo, scene, gameWindow, help] = [
  "main",
  "#said",
  "#problem",
  "#undo",
  "#scene",
  "#game",
  "#help",
]
  .map((selector) => document.querySelector(selector));

let shown = { place: null, version: -1 };
let [drawings, surprisedAt, earlyAt, saying] = [0, -Infinity, -Infinity, 0];
/** This window's decisions, each with the screen on which it was made. */
const undoable = [];
const documents = new Map();

const addressOf = (path, query) => `/${path}?${new URLSearchParams({ ...query, token })}`;
const isBusy = () => main.ariaBusy === "true";
const fieldsOf = (form) => all("input:not([type=hidden]), textarea", form);
const isEdited = (form) => fieldsOf(form).some((field) => field.value !== field.defaultValue);
const editedForms = () => all("form:not(.find)", main).filter(isEdited);

async function call(path, { query, fields } = {}) {
  const request = fields && { method: "POST", body: JSON.stringify(fields) };
  const response = await fetch(addressOf(path, query), request).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (reply && response.ok) return reply;
  const message = reply?.message ??
    "labs review has stopped, so nothing more is saved. Start it again, and open its new address.";
  throw Object.assign(new Error(message), { isConflict: response?.status === 409 });
}

function say(message, isBad = false) {
  said.textContent = message;
  said.className = isBad ? "bad" : "";
  clearTimeout(saying);
  // What is under way stays until its outcome is said.
  if (message.endsWith("…")) return;
  saying = setTimeout(() => said.textContent = "", isBad ? 10_000 : 4000);
}

/** A document is shown from a copy in memory, whose address does not give away the token. */
async function showDocument(node) {
  const path = node.dataset.document;
  if (!documents.has(path)) {
    const loading = fetch(addressOf("document", { path })).then((response) => response.blob());
    documents.set(path, loading.then(URL.createObjectURL));
  }
  const view = node.localName === "iframe" ? "#navpanes=0&view=FitH" : "";
  node[node.localName === "a" ? "href" : "src"] = await documents.get(path) + view;
}

function filterList() {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  const wordsOf = (text) => text.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  const wanted = wordsOf(main.querySelector("[name=find]")?.value ?? "");
  for (const row of all("[data-names]")) {
    const begins = (part) =>
      wordsOf(row.dataset.names).some((word) => compare(word.slice(0, part.length), part) === 0);
    row.hidden = !wanted.every(begins);
  }
}

/** Draws a screen again, and keeps what was typed, opened, scrolled and focused in it. */
function redraw(screen, saved, hasSeenConflict) {
  const places = () =>
    all("a, button, input:not([type=hidden]), textarea, summary, [tabindex]", main);
  const active = document.activeElement;
  const [focused, caret] = [places().indexOf(active), active.selectionStart];
  const scrolls = all(".beside, .code", main).map((node) => node.scrollTop);
  const old = all("form, details", main);
  main.innerHTML = screen;
  for (const before of old) {
    const now = document.getElementById(before.id);
    if (!now || before.id === saved || before.querySelector(`:scope > [id="${saved}"]`)) continue;
    if (now.localName === "details") now.open = before.open;
    else if (isEdited(before)) {
      for (const { name, value } of fieldsOf(before)) now.elements[name].value = value;
      // What was begun before another's decision is refused once, so that it is surely seen.
      const guard = before.elements.seen ?? before.elements.from;
      if (guard && !hasSeenConflict) now.elements[guard.name].value = guard.value;
    }
  }
  all(".beside, .code", main).forEach((node, at) => node.scrollTop = scrolls[at] ?? 0);
  const same = document.getElementById(active.form?.id)?.elements[active.name];
  const next = same?.focus ? same : places()[focused];
  if (next?.checkVisibility()) next.focus({ preventScroll: true });
  if (caret) next?.setSelectionRange?.(caret, caret);
  filterList();
}

async function show(place, { saved, hasSeenConflict } = {}) {
  const drawing = ++drawings;
  const reply = await call("screen", { query: { place } });
  if (drawing !== drawings) return;
  const before = shown;
  shown = { ...reply, asked: place };
  document.querySelector("#progress").innerHTML = reply.progress;
  if (location.hash !== `#${reply.place}`) {
    history[place ? "pushState" : "replaceState"](null, "", `#${reply.place}`);
  }
  if (reply.place !== before.place) {
    main.innerHTML = reply.screen;
    main.dataset.place = reply.place;
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
    for (const code of all(".code:has(.marked)")) {
      code.scrollTop = code.querySelector(".marked").offsetTop - 120;
    }
    for (const screen of all(".screen", main)) screen.scrollTop = screen.scrollHeight;
  } else if (reply.screen !== before.screen || saved || hasSeenConflict) {
    redraw(reply.screen, saved, hasSeenConflict);
  } else return;
  all("[data-document]").forEach(showDocument);
}

/** One thing at a time, so that no key can decide a card that has not been shown. */
async function act(work) {
  main.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (error.isConflict) await show(shown.place, { hasSeenConflict: true }).catch(() => {});
    say(error.message, true);
  } finally {
    undo.disabled = undoable.length === 0;
    main.ariaBusy = "false";
  }
}

function go(place) {
  const isLosing = place !== shown.place && editedForms().length > 0;
  if (!isLosing || confirm("What you typed is not saved. Leave it?")) return act(() => show(place));
  history.replaceState(null, "", `#${shown.place}`);
}

async function play(action, fields) {
  if (action === "play") say("Starting the program…");
  scene.innerHTML = (await call(action, { fields: { ...fields, game } })).scene;
  say("");
  if (!gameWindow.open) gameWindow.showModal();
  scene.querySelector(".screen").scrollTop = 1e9;
  scene.querySelector("[name=line], button")?.focus();
}

async function save(form, fields) {
  if (form.dataset.action === "tell") say("Judging again…");
  const done = await call(form.dataset.action, { fields });
  undoable.push({ ticket: done.ticket, place: shown.place });
  await show(done.go ?? shown.place, { saved: form.id });
  if (form.dataset.action !== "set") main.focus({ preventScroll: true });
  say(done.message);
}

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const { action } = form.dataset;
  if (!action) return;
  event.preventDefault();
  if (isBusy() || performance.now() - surprisedAt < NOTICE_MS) return;
  const fields = Object.fromEntries(new FormData(form, submitter));
  if (action === "find") main.querySelector(".list li:not([hidden]) a")?.click();
  else act(() => ["play", "type"].includes(action) ? play(action, fields) : save(form, fields));
});

function stepRows(step) {
  const rows = all(".rows [name=score], .list li:not([hidden]) a");
  const at = rows.findIndex((row) => row.closest("li").contains(document.activeElement));
  rows[at < 0 ? 0 : at + step]?.focus();
  return rows.length > 0;
}

/** Whether the key was ours. */
function press({ key, target, shiftKey, repeat }) {
  const isTyping = target.matches("input, textarea");
  if (/^Arrow(Up|Down)$/.test(key) && !target.matches("textarea, .code, .screen")) {
    return stepRows(key === "ArrowUp" ? -1 : 1);
  }
  if (isTyping) {
    if (key === "Escape") main.focus({ preventScroll: true });
    else if (key === " " && target.name === "score") target.form.elements.comment.focus();
    else if (key === "Enter" && !shiftKey) repeat || target.form.requestSubmit();
    else return false;
    return true;
  }
  if (isBusy() || (key === "Enter" && target.matches("a, button, summary"))) return false;
  const score = main.querySelector("#score");
  if (score && /^[\d.,]$/.test(key)) {
    score.select();
    score.focus();
    return false;
  }
  const node = all("[data-key]").find((node) =>
    node.dataset.key === key && !node.closest("dialog")
  );
  if (!node || (repeat && node.localName === "button")) return false;
  if (node.matches("input, textarea")) node.focus();
  else if (node.localName === "summary") {
    node.parentNode.open = true;
    node.parentNode.querySelector("textarea, .code")?.focus();
  } else node.click();
  if (node.localName === "input") node.select();
  return true;
}

/** The rest of a comment that was begun too soon must not be taken for commands. */
function isTooEarly({ key, timeStamp, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey || gameWindow.open || key.length > 1) return false;
  if (!isBusy() && timeStamp - earlyAt > BURST_MS) return false;
  if (!isBusy()) say("That was typed before the screen was ready. Type it again.", true);
  earlyAt = timeStamp;
  return true;
}

addEventListener("keydown", (event) => {
  if (isTooEarly(event)) return event.preventDefault();
  const isOthers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  if (!isOthers && !gameWindow.open && !help.open && press(event)) event.preventDefault();
});

undo.addEventListener("click", () =>
  isBusy() || act(async () => {
    const { ticket, place } = undoable.pop();
    const { message } = await call("undo", { fields: { ticket } });
    await show(place);
    say(message);
  }));

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.hash.slice(1));
});
addEventListener("input", filterList);
addEventListener("hashchange", () => go(location.hash.slice(1)));
addEventListener("beforeunload", (event) => editedForms().length > 0 && event.preventDefault());
document.querySelector("#ask").addEventListener("click", () => help.showModal());
gameWindow.addEventListener("close", () => call("leave", { fields: { game } }).catch(() => {}));

async function followOthers() {
  try {
    const news = await call("news");
    problem.textContent = news.problem;
    if (news.version !== shown.version && !isBusy()) {
      const standing = () => main.querySelector(".decision .standing")?.textContent;
      const [before, { place }] = [standing(), shown];
      await show(place ?? "");
      const isChanged = place !== shown.place || standing() !== before;
      if (place === shown.asked && isChanged && !isBusy()) {
        surprisedAt = performance.now();
        say("This card has just been changed elsewhere.", true);
      }
    }
  } catch (error) {
    problem.textContent = error.message;
  }
  problem.hidden = !problem.textContent;
  setTimeout(followOthers, NEWS_MS);
}

await go(location.hash.slice(1));
setTimeout(followOthers, NEWS_MS);
