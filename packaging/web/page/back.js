// Gives the browser's Back one entry of its history for each step back that the app has. They are
// added as the player taps on, since Chrome skips entries that were added without a tap.

export class Back {
    #steps = 0;
    #moving = false;

    /** @param {() => void} goBack */
    constructor(goBack) {
        addEventListener("popstate", () => {
            const byPlayer = !this.#moving;
            this.#moving = false;
            if (byPlayer && Back.#entries() < this.#steps)
                goBack();
            // The app may only have dropped a choice, and then it needs the entry again.
            setTimeout(() => this.#match(), 100);
        });
        this.#match();
    }

    /** @param {number} steps */
    setSteps(steps) {
        this.#steps = steps;
        // A sheet that closes as a page opens is no change.
        queueMicrotask(() => this.#match());
    }

    /** @returns {number} */
    static #entries() {
        return history.state ?? 0;
    }

    #match() {
        if (this.#moving)
            return;
        while (Back.#entries() < this.#steps)
            history.pushState(Back.#entries() + 1, "");
        this.#moving = Back.#entries() > this.#steps;
        if (this.#moving)
            history.go(this.#steps - Back.#entries());
    }
}
