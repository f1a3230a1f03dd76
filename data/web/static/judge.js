// Every page works without this. It draws formulas, and follows what the judge is working on.
/* eslint-env browser */
/* global katex */
import {callApi, element, repeat, toneOf} from "./api.js";

/** @returns {void} */
function drawFormulas() {
  if (typeof katex === "undefined") return;
  for (const formula of document.querySelectorAll("tex-inline, tex-block")) {
    const displayMode = formula.localName === "tex-block";
    katex.render(formula.textContent, formula, {displayMode, output: "mathml", throwOnError: false});
  }
}

/**
 * Loads the page again, unless that would discard what the user has entered.
 * @returns {boolean} Whether it did.
 */
function reload() {
  const isEdited = (field) => field === document.activeElement || field.value !== field.defaultValue;
  if ([...document.querySelectorAll("main input, main textarea")].some(isEdited)) return false;
  location.reload();
  return true;
}

/**
 * If the page has such an element, gives `show` each answer of the API until it returns true.
 * @param {string} selector Its `data-source` is the address to ask.
 * @param {(answer: any, place: HTMLElement) => boolean} show
 * @returns {void}
 */
function follow(selector, show) {
  const place = document.querySelector(`${selector}[data-source]`);
  if (place) repeat(2000, async () => show(await callApi(place.dataset.source), place), 200);
}

follow("#progress", (submission, place) => {
  place.querySelector("h2").textContent = place.dataset[submission.why_waiting ? "waiting" : "testing"];
  const {progress} = submission;
  const count = progress.length > 0 ? `${progress.filter(Boolean).length} / ${progress.length}` : "";
  place.querySelector("p").textContent = submission.why_waiting || count;
  place.querySelector(".cells").replaceChildren(...progress.slice(0, 1000).map((it) => element("i", toneOf(it))));
  return !submission.pending && reload();
});

follow("#rejudging", (report, place) => {
  const done = report.judged + report.skipped.length;
  place.querySelector("progress").value = place.querySelector("#done").textContent = done;
  place.querySelector("#change-count").textContent = report.changed.length;
  return report.finished && reload();
});

follow("#preparing", (problem, place) => {
  if (problem.preparing) return false;
  place.remove();
  const notice = document.getElementById("problem-fault");
  notice.hidden = !problem.fault;
  notice.lastElementChild.textContent = problem.fault;
  if (!problem.fault && "lacksFacts" in place.dataset) reload();
  return true;
});

// A list is loaded again as a whole, so that its link to the next page always fits its rows.
let firstPending = null;
follow("#live", (rows) => {
  const pending = String(rows.map((it) => it.id));
  firstPending = firstPending || pending;
  return (pending === "" || pending !== firstPending) && reload();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches("[data-download], [data-scripted]")) return; // The page stays, so it must not look busy.
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  document.getElementById("spoken").textContent = form.dataset.busy || "";
});

window.addEventListener("pageshow", () => {
  for (const form of document.forms) form.removeAttribute("aria-busy");
});

drawFormulas();
