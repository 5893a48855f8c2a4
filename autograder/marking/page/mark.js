// Only what the server has sanitised goes into innerHTML; everything else is set as text.
const $ = (id) => document.getElementById(id);
const isPdf = (name) => /\.pdf$/i.test(name);
const token = location.hash.slice(1);
let assignment = "", question = "", questions = [], view = null, editing = null;

// One request at a time, so that each starts from the version that the last one left.
// After a failure, keys that were already pressed are dropped: they were meant for what is no longer there.
let queue = Promise.resolve(), waiting = 0, failures = 0;
function inTurn(step) {
  const seen = failures;
  document.body.ariaBusy = ++waiting > 0;
  queue = queue.then(() => seen === failures && step())
    .catch((error) => { failures += 1; warn(error.message); })
    .finally(() => { document.body.ariaBusy = --waiting > 0; });
}

async function ask(action, details = {}) {
  const context = { assignment, question, answer: view?.answer ?? "", shows_names: $("names").checked, marker: $("marker").value };
  const response = await fetch(`api/${action}`, {
    method: "POST", headers: { Authorization: `token ${token}` }, body: JSON.stringify({ ...context, ...details }),
  }).catch(() => { throw new Error("Not saved: the server does not answer. Is `geograder mark` still running?"); });
  if (response.status === 403) throw new Error("Open the address that `geograder mark` printed, with its token.");
  if (!response.ok) throw new Error(`Not saved. ${response.status === 400 ? (await response.json()).error : "The server failed."}`);
  return response.json();
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function warn(message) {
  $("alert").textContent = message;
  $("alert").hidden = !message;
}

async function openAssignment(name) {
  const found = await ask("questions", { assignment: name });
  ({ assignment, questions } = found);
  $("assignment").replaceChildren(...found.assignments.toSorted().map((each) => new Option(each, each, false, each === assignment)));
  $("marker").value ||= found.marker;
  await openQuestion((questions.find((each) => each.left) ?? questions[0]).key);
}

async function openQuestion(key) {
  const next = await ask("view", { question: key, answer: "", move: "unmarked" });
  [question, view] = [key, null];
  ({ questions } = await ask("questions"));
  edit(null);
  show(next);
}

function show(next) {
  const { mark, manual, automatic, extra_credit: extra, needs_marking: needsMarking } = next.state;
  const isOther = next.answer !== view?.answer;
  if (next.html !== view?.html) {
    const wasOpen = $("statement")?.open ?? false;
    $("answer").innerHTML = next.html;
    $("statement").open = wasOpen;
  }
  // What the marker is typing stays, unless it belongs to another answer.
  for (const [id, value] of [["override", mark.override ?? ""], ["comment", mark.comment]]) {
    if (isOther || document.activeElement !== $(id)) $(id).value = value;
  }
  if (isOther) $("group").checked = false;
  view = next;
  if (isOther) listFiles();
  const current = Object.assign(questions.find((each) => each.key === question), { left: view.left, total: view.total });
  const score = manual ?? automatic;
  $("title").textContent = current.title;
  $("position").textContent = `${view.name || "Answer"} · ${view.position} of ${view.total}`;
  $("score").textContent = `${score === null ? "?" : +(score + (extra ?? 0)).toFixed(2)} / ${view.points}`;
  $("note").textContent = view.note ?? "";
  $("confirm").hidden = !(needsMarking && manual !== null);
  $("group-line").hidden = view.alike < 2;
  $("alike").textContent = `Mark all ${view.alike} answers like this one`;
  $("nothing").ariaPressed = mark.items?.length === 0;
  $("rubric").replaceChildren(...view.rubric.map(rubricRow));
  $("history").replaceChildren(...[...view.history, ...view.rubric_history].map((entry) => element("li", {}, entry.join(" · "))));
  $("questions").replaceChildren(...questions.map(questionRow));
  if (view.conflict) throw new Error(view.conflict);
  warn("");
}

function listFiles() {
  $("file").replaceChildren();
  $("files").replaceChildren(...view.files.map((name, index) => {
    const label = $("names").checked || !isPdf(name) ? name : `PDF ${index + 1}`; // a report is often named after its author
    return element("button", { onclick: () => inTurn(() => openFile(name)) }, label);
  }));
  if (view.files.some(isPdf)) inTurn(() => view.files.some(isPdf) && openFile(view.files[0]));
}

// A PDF goes to the browser's own viewer with its type forced, so that it is never read as a page.
async function openFile(name) {
  const { content } = await ask("file", { file: name });
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  URL.revokeObjectURL($("file").firstChild?.src);
  $("file").replaceChildren(isPdf(name)
    ? element("iframe", { title: "The report", src: `${URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }))}#navpanes=0` })
    : element("pre", { className: "code" }, new TextDecoder().decode(bytes)));
}

function rubricRow({ item, html }, index) {
  const ariaPressed = view.state.mark.items?.includes(item.id) ?? false;
  return element("div", {},
    element("button", { className: "item", ariaPressed, onclick: () => toggle(index) },
      element("kbd", { hidden: index > 8 }, index + 1),
      element("b", {}, `${item.points < 0 ? "" : "+"}${item.points}`),
      element("span", { innerHTML: html })),
    element("button", { className: "edit", onclick: () => edit(item) }, "Edit"));
}

function questionRow({ key, title, written, total, left }) {
  return element("button", { className: written ? "written" : "", ariaCurrent: key === question, onclick: () => inTurn(() => openQuestion(key)) },
    element("span", {}, title), element("span", { className: "quiet" }, `${total - left}/${total}`),
    element("progress", { max: total, value: total - left }));
}

function save(change) {
  inTurn(async () => {
    const mark = { ...view.state.mark, ...change(view.state.mark) };
    const next = await ask("mark", { version: view.version, mark, whole_group: $("group").checked });
    if (next.conflict && mark.comment !== view.state.mark.comment) next.conflict += ` Your comment was: ${mark.comment}`;
    show(next);
  });
}

function toggle(index) {
  save(({ items }) => {
    const id = view.rubric[index].item.id;
    const chosen = items?.includes(id) ? items.filter((other) => other !== id) : [...(items ?? []), id];
    return { items: chosen.length ? chosen : null, override: null };
  });
}

function move(direction) {
  inTurn(async () => show(await ask("view", { move: direction })));
}

function edit(item) {
  editing = item;
  $("item-points").value = item?.points ?? "";
  $("item-text").value = item?.text ?? "";
  $("item-save").textContent = item ? "Change" : "Add";
  $("item-remove").hidden = !item;
  if (item) $("item-points").focus();
}

function changeItem(after) {
  const before = editing;
  edit(null);
  document.activeElement.blur();
  inTurn(async () => show(await ask("item", { before, after })));
}

$("editor").onsubmit = (event) => {
  event.preventDefault();
  changeItem({ id: editing?.id ?? 0, points: $("item-points").valueAsNumber, text: $("item-text").value });
};
$("item-remove").onclick = () => confirm("Remove this item from everyone who has it?") && changeItem(null);
$("nothing").onclick = () => save(({ items }) => ({ items: items?.length === 0 ? null : [], override: null }));
$("confirm").onclick = () => save(() => ({}));
$("override").onchange = ({ target: { value } }) => save(() => ({ override: value === "" ? null : +value }));
$("comment").onchange = ({ target: { value } }) => save(() => ({ comment: value }));
$("group").onchange = ({ target }) => target.checked && (view.state.manual !== null || view.state.mark.comment) && save(() => ({}));
$("names").onchange = () => move("");
$("assignment").onchange = ({ target }) => { target.blur(); inTurn(() => openAssignment(target.value)); };
for (const button of document.querySelectorAll("[data-move]")) button.onclick = () => move(button.dataset.move);

const KEYS = {
  ArrowRight: () => move("next"), ArrowLeft: () => move("previous"), n: () => move("unmarked"), d: () => move("kind"),
  0: () => $("nothing").click(), g: () => $("group").click(), Enter: () => $("confirm").hidden || $("confirm").click(),
  a: () => $("item-points").focus(), s: () => $("override").select(), c: () => $("comment").focus(),
};
addEventListener("keydown", (event) => {
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape" || (event.key === "Enter" && event.target.id === "override")) event.target.blur();
    return;
  }
  const key = /^(Digit|Numpad)\d$/.test(event.code) ? event.code.at(-1) : event.key; // also on AZERTY keyboards
  const action = KEYS[key] ?? (view?.rubric[key - 1] && (() => toggle(key - 1)));
  const pressesButton = key === "Enter" && event.target.matches("button, summary");
  if (action && view && !(event.ctrlKey || event.metaKey || event.altKey || pressesButton)) {
    event.preventDefault();
    action();
  }
});
addEventListener("beforeunload", (event) => {
  document.activeElement.blur();
  if (waiting) event.preventDefault();
});

inTurn(() => openAssignment(""));
