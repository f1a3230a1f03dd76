/* eslint-env browser */

/**
 * Calls the API with the page's cookie, which it takes only beside this header. The judge's
 * messages come in the page's language.
 * @param {string} path
 * @param {object} [body] If given, the request is a POST.
 * @returns {Promise<any>} For a refusal, it is rejected with the server's reason and its `status`.
 */
export async function callApi(path, body) {
  const url = new URL(path, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  const headers = {"X-Requested-With": "judge"};
  const response = await fetch(url, body ? {headers, method: "POST", body: JSON.stringify(body)} : {headers});
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), {status: response.status});
  return answer;
}

/**
 * Calls `step` until it returns true, also while the server is being restarted.
 * @param {number} pause In milliseconds.
 * @param {() => Promise<boolean | void>} step
 * @param {number} [first] A shorter first pause, from which they grow.
 * @returns {Promise<void>}
 */
export async function repeat(pause, step, first = pause) {
  for (let next = first; document.hidden || !await step().catch(() => false); next = Math.min(next * 1.3, pause))
    await new Promise((resolve) => setTimeout(resolve, next));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string | null} verdict
 * @returns {string} The class that gives it its colour.
 */
export const toneOf = (verdict) => verdict ? {AC: "good", CE: "warn", JE: "warn"}[verdict] || "bad" : "idle";
