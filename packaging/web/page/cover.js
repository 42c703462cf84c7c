// What is shown in place of the app: its logo, with progress or a message.

/** @param {string} id */
export const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {...string} ids The parts of the cover to show. */
export function showCover(...ids) {
    element("cover").hidden = false;
    for (const part of element("cover").querySelectorAll("[id]"))
        part.toggleAttribute("hidden", !ids.includes(part.id));
}
