// Colours the sources that a page lists.
/* eslint-env browser */
/* global CodeMirror */
import {element} from "./api.js";

/** @type {Object<string, string>} CodeMirror's mode for each extension. */
export const MODES = {
  ".c": "text/x-csrc", ".cpp": "text/x-c++src", ".go": "go", ".java": "text/x-java",
  ".js": "javascript", ".kt": "text/x-kotlin", ".py": "python", ".rs": "rust",
};

/**
 * @param {HTMLElement} listing
 * @returns {void}
 */
function colour(listing) {
  const lines = [...listing.querySelectorAll(".line")];
  const source = lines.map((it) => it.textContent).join("\n");
  if (source.length > 200000) return; // It would keep the page busy for seconds.
  for (const line of lines) line.replaceChildren();
  let number = 0;
  CodeMirror.runMode(source, MODES[listing.dataset.extension], (text, style) => {
    if (text === "\n") ++number;
    else lines[number].append(style ? element("span", style.replace(/^| /g, " cm-"), text) : text);
  });
}

if (typeof CodeMirror !== "undefined") document.querySelectorAll(".listing").forEach(colour);
