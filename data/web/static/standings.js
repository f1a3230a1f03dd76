// Keeps a contest's standings up to date, and reveals its frozen results.
/* eslint-env browser */
import {callApi, repeat} from "./api.js";

/**
 * @param {number} score
 * @returns {string}
 */
const scoreText = (score) => String(Math.round(score * 10000) / 10000);

/**
 * @param {HTMLTableCellElement} element
 * @param {any} cell One user's result on one problem, as the API gives it.
 * @param {boolean} isIcpc
 * @returns {void}
 */
function drawCell(element, cell, isIcpc) {
  const isSolved = cell.solved_at_minutes !== null;
  const rejected = cell.tries - (isSolved ? 1 : 0);
  let result = isSolved ? `+${rejected || ""}` : rejected ? `−${rejected}` : "";
  if (!isIcpc && cell.tries > 0) result = scoreText(cell.score);
  if (cell.pending > 0) result += ` ?${cell.pending}`;
  const states = {first: cell.first, solved: isSolved, pending: cell.pending, partial: cell.score > 0, rejected: cell.tries};
  element.className = (Object.keys(states).find((it) => states[it]) || "") + (cell.just_revealed ? " revealed" : "");
  const minute = document.createElement("small");
  minute.textContent = cell.solved_at_minutes;
  element.append(result, minute);
}

/**
 * @param {string} viewer
 * @returns {void}
 */
export function followStandings(viewer) {
  const {source, virtual} = document.getElementById("standings").dataset;
  const table = document.querySelector(".standings");
  const problems = [...table.querySelectorAll("[data-problem]")].map((it) => it.dataset.problem);
  const isIcpc = "icpc" in table.dataset;
  const keyOf = (row) => `${row.virtual} ${row.user}`;
  let drawn = new Map();
  let shown = "";

  /** @type {(row: any) => HTMLTableRowElement} */
  const drawRow = (row) => {
    const element = document.createElement("tr");
    const name = row.virtual ? `${row.name} (${virtual})` : row.name;
    for (const text of [row.rank, name, row.solved, isIcpc ? row.penalty_minutes : scoreText(row.score)])
      element.insertCell().textContent = text;
    Object.assign(element.cells[1], {className: "name", title: row.user});
    if (row.user === viewer) element.setAttribute("aria-current", "true");
    for (const problem of problems) drawCell(element.insertCell(), row.problems[problem], isIcpc);
    return element;
  };

  /** @type {(rows: any[]) => void} Rows slide from their old places to their new ones. */
  const draw = (rows) => {
    if (JSON.stringify(rows) === shown) return;
    if (rows.length > 0 && String(Object.keys(rows[0].problems).sort()) !== String([...problems].sort()))
      return location.reload(); // The contest's file has been edited.
    shown = JSON.stringify(rows);
    const oldTops = new Map([...drawn].map(([key, element]) => [key, element.offsetTop]));
    drawn = new Map(rows.map((row) => [keyOf(row), drawRow(row)]));
    table.tBodies[0].replaceChildren(...drawn.values());
    const form = document.getElementById("reveal");
    if (form && !rows.some((row) => Object.values(row.problems).some((it) => it.pending))) form.remove();
    for (const it of table.querySelectorAll(".revealed")) it.scrollIntoView({block: "center", behavior: "smooth"});
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const moves = [...drawn].map(([key, element]) => [element, oldTops.get(key) - element.offsetTop]);
    for (const [element, distance] of moves.filter((it) => it[1]))
      element.animate({transform: [`translateY(${distance}px)`, "none"]}, {duration: 900, easing: "ease-in-out"});
  };

  let reveals = 0;
  repeat(2000, async () => {
    const before = reveals;
    const rows = await callApi(source);
    if (before === reveals) draw(rows); // Otherwise these are older than what is shown.
  });
  document.querySelector("main").addEventListener("submit", async (event) => {
    event.preventDefault();
    const rows = await callApi(`/api${event.target.getAttribute("action")}`, {all: event.submitter.name === "all"})
      .finally(() => event.target.removeAttribute("aria-busy"));
    ++reveals;
    draw(rows);
  });
}
