/* eslint-env browser */

/**
 * Calls the API with the page's cookie, which it takes only beside this header.
 * @param {string} url
 * @param {object} [body] If given, the request is a POST.
 * @returns {Promise<any>} It is rejected with the server's reason for a refusal.
 */
export async function callApi(url, body) {
  const headers = {"X-Requested-With": "judge"};
  const response = await fetch(url, body ? {headers, method: "POST", body: JSON.stringify(body)} : {headers});
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * Calls `step` again and again, also while the server is being restarted.
 * @param {number} pause In milliseconds.
 * @param {() => Promise<void>} step
 * @returns {Promise<void>}
 */
export async function repeat(pause, step) {
  for (;;) {
    if (!document.hidden) await step().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
