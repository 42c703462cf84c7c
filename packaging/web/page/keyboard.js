// The hidden field that holds what is typed. app/platform/keyboard_web.cpp is the other side.

import {element} from "./cover.js";

/**
 * @typedef {{text: string, start: number, end: number}} Typed
 * @typedef {Typed & {id: number, multiLine: boolean, corrects: boolean, bottom: number}} Field
 */

export class Keyboard {
    /** @type {Field | undefined} */
    #field;

    /**
     * @param {(typed: Typed | null) => void} tell Gets null if the browser has ended the typing.
     * @param {(key: string) => void} press
     */
    constructor(tell, press) {
        const copy = () => this.#field && tell({text: this.#input.value,
            start: this.#input.selectionStart ?? 0, end: this.#input.selectionEnd ?? 0});
        document.addEventListener("selectionchange", copy);
        for (const input of [element("line"), element("lines")]) {
            input.addEventListener("input", copy);
            input.addEventListener("blur", () => this.#field && document.activeElement !== input && tell(null));
            input.addEventListener("keydown", event => {
                const isOurs = ["Escape", "Tab", this.#field?.multiLine || "Enter"].includes(event.key);
                if (isOurs && !event.isComposing) {
                    event.preventDefault();
                    press(event.key === "Tab" && event.shiftKey ? "Shift+Backtab" : event.key);
                }
            });
        }
        // Qt listens for these on the whole document.
        for (const type of ["cut", "copy", "paste"])
            addEventListener(type, event => this.#field && event.stopPropagation(), true);
        for (const type of ["resize", "scroll"])
            visualViewport?.addEventListener(type, () => this.#pan());
    }

    get #input() {
        return /** @type {HTMLInputElement} */ (element(this.#field?.multiLine ? "lines" : "line"));
    }

    /** @param {Field} field */
    type(field) {
        // Leaving a field ends a word that is being composed.
        if (field.id !== this.#field?.id)
            this.stop();
        this.#field = field;
        const input = this.#input;
        input.spellcheck = field.corrects;
        input.setAttribute("autocorrect", field.corrects ? "on" : "off");
        input.style.top = `${field.bottom - 32}px`;
        input.hidden = false;
        // Setting either, even to the same, would end such a word too.
        if (input.value !== field.text)
            input.value = field.text;
        if (input.selectionStart !== field.start || input.selectionEnd !== field.end)
            input.setSelectionRange(field.start, field.end);
        input.focus({preventScroll: true});
        this.#pan();
    }

    /** @returns {boolean} Whether there was typing to stop. */
    stop() {
        const [input, wasTyping] = [this.#input, Boolean(this.#field)];
        this.#field = undefined;
        input.blur();
        input.hidden = true;
        this.#pan();
        return wasTyping;
    }

    /** Moves the app up by what the keyboard still covers of the field. */
    #pan() {
        const frame = element("frame");
        const seen = visualViewport ? visualViewport.offsetTop + visualViewport.height : Infinity;
        const covered = frame.offsetTop + Math.min(this.#field ? this.#field.bottom + 24 : 0, frame.offsetHeight) - seen;
        frame.style.transform = covered >= 1 ? `translateY(${-covered}px)` : "";
    }
}
