// Turns a problem's form into an editor that keeps a draft, and tries and submits through the API.
/* eslint-env browser */
/* global CodeMirror */
import {callApi, element} from "./api.js";
import {MODES} from "./code.js";
import {drawTrial, words} from "./trial.js";

const form = document.getElementById("submit");
const {source, language, file: chooser, own_input: ownInput} = form.elements;
const trial = document.getElementById("trial");
const draftKey = `draft ${JSON.stringify([form.dataset.viewer, form.dataset.problem])}`;
const choices = [...language.options].slice(1);
let editor = null;
// A chosen file could not be read. The text must not be sent in its place until it is edited.
let isFileLost = false;

/**
 * @param {HTMLOptionElement} choice
 * @returns {number} How many of the text's first lines are typical of that language.
 */
function signsOf({dataset}) {
  return source.value.slice(0, 20000).split("\n").filter((it) => dataset.signs && it.slice(0, 500).match(dataset.signs)).length;
}

/** @returns {HTMLOptionElement | undefined} */
function suggestedLanguage() {
  const signs = choices.map(signsOf);
  const most = Math.max(...signs);
  return most > 0 ? choices[signs.lastIndexOf(most)] : undefined;
}

/** @returns {HTMLOptionElement} */
function currentLanguage() {
  return language.selectedIndex > 0 ? language.selectedOptions[0] : suggestedLanguage() || language.options[0];
}

/** @returns {void} */
function update() {
  document.getElementById("uses-files").hidden = chooser.files.length === 0;
  try {
    localStorage.setItem(draftKey, JSON.stringify({source: source.value, language: language.value, input: ownInput.value}));
  } catch (error) {
    console.warn(error); // The storage is full or turned off, and the editor works without a draft.
  }
  const mode = MODES[currentLanguage().dataset.extension] || null;
  if (editor && editor.getOption("mode") !== mode) editor.setOption("mode", mode);
}

/**
 * Whichever of the text and the files was touched last is what gets sent.
 * @param {boolean} isPaste
 * @returns {void}
 */
function onEdit(isPaste) {
  chooser.value = "";
  isFileLost = false;
  const chosen = language.selectedOptions[0];
  if (isPaste && chosen.dataset.signs && signsOf(chosen) === 0 && suggestedLanguage()) language.selectedIndex = 0;
  update();
}

/**
 * @param {string} text
 * @returns {void}
 */
function setSource(text) {
  if (editor) return editor.setValue(text);
  source.value = text;
  onEdit(false);
}

/**
 * @param {File} file
 * @returns {Promise<object>} A browser refuses to read a file that has changed since it was chosen.
 */
function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({name: file.name, base64: reader.result.split(",")[1] || ""});
    reader.onerror = () => {
      chooser.value = "";
      isFileLost = true;
      reject(reader.error);
    };
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} action The id of a button, or "" to submit.
 * @returns {Promise<void>}
 */
async function send(action) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  for (const old of form.querySelectorAll(".notice.bad")) old.remove();
  trial.replaceChildren(element("p", "card faint", words.running));
  const body = {problem: form.dataset.problem, language: language.value, source: source.value};
  if (action === "run") body.input = ownInput.value;
  try {
    body.files = await Promise.all([...chooser.files].map(readFile));
    if (isFileLost) throw new Error();
    if (!action) return location.assign(`/submissions/${(await callApi("/api/submissions", body)).id}`);
    trial.replaceChildren(...drawTrial(await callApi("/api/try", body)));
  } catch (error) {
    const refusal = error.status === 401 ? words.signedOut : error.message;
    const reason = isFileLost ? words.fileChanged : error.status ? refusal : words.offline;
    trial.replaceChildren(element("p", "notice bad wrap", reason));
  }
  form.removeAttribute("aria-busy");
  trial.firstElementChild.scrollIntoView({block: "nearest"});
}

/** @returns {void} */
function restoreDraft() {
  const draft = JSON.parse(localStorage.getItem(draftKey));
  if (!draft) return;
  source.value = draft.source;
  if (editor) editor.replaceRange(draft.source, {line: 0, ch: 0}, {line: editor.lineCount()}, "draft");
  ownInput.value = draft.input;
  document.getElementById("own-input").open = draft.input !== "";
  if (choices.some((it) => it.value === draft.language)) language.value = draft.language;
}

/** @returns {void} */
function startEditor() {
  editor = CodeMirror.fromTextArea(source, {
    lineNumbers: true, matchBrackets: true, indentUnit: 4, theme: "judge", screenReaderLabel: source.ariaLabel,
    mode: MODES[currentLanguage().dataset.extension] || null,
  });
  const indenting = {"Tab": (it) => it.execCommand(it.somethingSelected() ? "indentMore" : "insertSoftTab"), "Shift-Tab": "indentLess"};
  const leaving = {"Tab": false, "Shift-Tab": false};
  editor.setOption("extraKeys", {...indenting, "Esc": () => editor.addKeyMap(leaving)});
  editor.on("blur", () => editor.removeKeyMap(leaving));
  editor.on("change", (_, change) => {
    if (change.origin === "draft") return;
    editor.removeKeyMap(leaving);
    editor.save();
    onEdit(change.origin === "paste");
  });
  document.getElementById("keys").hidden = false;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.submitter ? event.submitter.id : "");
});
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  const usesInput = document.getElementById("own-input").open && ownInput.value !== "";
  send(event.shiftKey || event.target === ownInput ? usesInput ? "run" : "try" : "");
}, true);
source.addEventListener("input", (event) => onEdit(event.inputType === "insertFromPaste"));
ownInput.addEventListener("input", update);
chooser.addEventListener("change", () => {
  isFileLost = false;
  const {extension} = language.selectedOptions[0].dataset;
  if (![...chooser.files].some((it) => it.name.endsWith(extension))) language.selectedIndex = 0;
  update();
});
language.addEventListener("change", () => {
  const isUntouched = source.value.trim() === "" || choices.some((it) => it.dataset.starter === source.value);
  if (isUntouched && language.selectedIndex > 0 && chooser.files.length === 0) setSource(currentLanguage().dataset.starter);
  update();
});

const starter = document.getElementById("starter");
starter.hidden = choices.every((it) => !it.dataset.starter);
starter.addEventListener("click", () => {
  const {starter: code} = currentLanguage().dataset;
  if (!code) return language.focus();
  if (source.value.trim() === "" || confirm(starter.dataset.question)) setSource(code);
});

// Another tab on the same problem shares the draft, so that neither overwrites newer work.
window.addEventListener("storage", (event) => event.key === draftKey && restoreDraft());
try {
  if (!("wasSent" in form.dataset)) restoreDraft();
} finally {
  if (typeof CodeMirror !== "undefined") startEditor();
}
