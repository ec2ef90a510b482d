// Carries the page's requests to the server.

export const HAS_SERVER = true;

/**
 * @param {string} path
 * @param {RequestInit} request
 * @returns {Promise<Response>}
 */
export function carry(path, request) {
  return fetch(`/api/${path}`, request);
}
