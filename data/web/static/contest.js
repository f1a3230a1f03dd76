// Runs a contest's clock, and shows new clarifications. Every page works without this.
/* eslint-env browser */
import {callApi, repeat} from "./api.js";
import {followStandings} from "./standings.js";

const banner = document.getElementById("contest");
const list = document.getElementById("message-list");
const seenKey = `seen ${banner.dataset.viewer} ${banner.dataset.url}`;
// The server's clock decides, so the time of day on this computer does not matter.
let deadline = performance.now() + banner.dataset.seconds * 1000;

/** @returns {void} */
function drawClock() {
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const text = Math.floor(left / 3600) + new Date(left * 1000).toISOString().slice(13, 19);
  document.getElementById("clock").textContent = banner.dataset.phase === "ended" ? "" : text;
}

/**
 * @param {any} message A clarification, as the API gives it.
 * @returns {HTMLElement}
 */
function drawMessage(message) {
  const template = document.getElementById("message");
  const element = template.content.firstElementChild.cloneNode(true);
  element.className = `message ${message.kind}`;
  element.dataset.id = message.id;
  const texts = {
    ".label": template.dataset[message.kind], ".user": message.user, ".problem": message.problem,
    "time": new Date(message.at).toLocaleTimeString([], {timeZoneName: "short"}),
    "blockquote": message.question, ".text": message.text,
  };
  for (const [part, text] of Object.entries(texts)) element.querySelector(part).textContent = text;
  for (const field of element.querySelectorAll("[name=reply_to]")) field.value = message.id;
  return element;
}

/**
 * The contest's own page lists them all. Others show the latest that have not been seen there.
 * @param {any[]} messages
 * @returns {void}
 */
function showMessages(messages) {
  document.getElementById("message-count").textContent = messages.length;
  const place = list || document.getElementById("news");
  const isNews = (it) => it.id > Number(localStorage.getItem(seenKey)) &&
    (it.kind !== "question" || it.user !== banner.dataset.viewer) &&
    (it.user === null || !document.getElementById("standings")); // That page may be projected.
  const shown = list ? messages : messages.filter(isNews).slice(-3);
  for (const message of shown) {
    if (!place.querySelector(`[data-id="${message.id}"]`)) place.prepend(drawMessage(message));
  }
  while (place.children.length > shown.length) place.lastElementChild.remove();
  if (list && messages.length > 0) localStorage.setItem(seenKey, messages.at(-1).id);
}

/** @returns {Promise<void>} */
async function followContest() {
  const status = await callApi(`/api${banner.dataset.url}/status`);
  const fresh = performance.now() + status.seconds_left * 1000;
  if (Math.abs(fresh - deadline) > 1500) deadline = fresh;
  document.getElementById("frozen").hidden = !status.frozen;
  showMessages(status.clarifications);
  if (status.phase === banner.dataset.phase) return;
  Object.assign(banner.dataset, {phase: status.phase});
  const phase = document.getElementById("phase");
  phase.textContent = phase.dataset[status.phase];
  const hasTyped = [...document.querySelectorAll("textarea, .reply [name=text]")].some((it) => it.value);
  if (location.pathname.startsWith("/contests/") && !hasTyped) location.reload();
}

setInterval(drawClock, 250);
repeat(3000, followContest);
if (document.getElementById("standings")) followStandings(banner.dataset.viewer);
