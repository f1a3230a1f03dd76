// Shows the result of trying a program, as the API gives it.
/* eslint-env browser */
import {element, toneOf} from "./api.js";

/** @type {DOMStringMap} The words that the page supplies, in its language. */
export const words = document.getElementById("words").dataset;

/**
 * @param {any} stream
 * @returns {(Node | string)[]} Its text, with the first word that differs marked.
 */
function marked(stream) {
  const rest = stream.whole ? "" : "…";
  if (stream.difference_at_bytes === undefined) return [stream.text, rest];
  const at = new TextDecoder().decode(new TextEncoder().encode(stream.text).slice(0, stream.difference_at_bytes)).length;
  let start = at;
  while (start > 0 && /\S/.test(stream.text[start - 1])) --start;
  const end = at + stream.text.slice(at).search(/\s|$/);
  return [stream.text.slice(0, start), element("mark", "", stream.text.slice(start, end)), stream.text.slice(end), rest];
}

/**
 * @param {...(Node | string)} text
 * @returns {HTMLElement}
 */
function block(...text) {
  return Object.assign(element("pre", "", element("samp", "", ...text)), {tabIndex: 0});
}

/**
 * @param {any} test
 * @param {boolean} isJudged False if the program ran, and nobody checked its output.
 * @returns {HTMLElement}
 */
function drawTest(test, isJudged) {
  const usage = element("span", "faint", ` ${test.time_ms.toFixed(1)} ms · ${(test.memory_kib / 1024).toFixed(1)} MiB`);
  const badge = isJudged ? element("span", `badge ${toneOf(test.verdict)}`, test.verdict) : "";
  const streams = ["input", "expected", "output", "dialogue", "stderr"]
    .filter((it) => test[it] && (test[it].text || it === "output" && !test.dialogue))
    .map((it) => element("figure", "", element("figcaption", "", words[it]), block(...marked(test[it]))));
  return element("details", "card", element("summary", "", badge, " ", test.name, usage),
    element("p", "wrap", test.message), element("div", "streams", ...streams));
}

/**
 * @param {any} result
 * @returns {HTMLElement[]}
 */
export function drawTrial(result) {
  const isJudged = result.checked !== false || result.verdict !== "AC";
  const summary = element("section", "card", isJudged ?
    element("h2", `verdict ${toneOf(result.verdict)}`, words[result.verdict.toLowerCase()]) :
    element("h2", "verdict idle", words.ran));
  if (result.verdict === "JE") summary.append(element("p", "", words.notYours));
  if (result.why_unchecked) summary.append(element("p", "faint wrap", result.why_unchecked));
  if (result.tests.length === 0 && result.message) summary.append(block(result.message));
  for (const hint of result.hints) summary.append(element("p", "notice warn wrap", element("b", "", words.hint), " ", hint));
  const tests = result.tests.map((it) => drawTest(it, isJudged));
  if (tests.length > 0) tests[Math.max(0, result.tests.findIndex((it) => it.verdict !== "AC"))].open = true;
  return [summary, ...tests];
}
