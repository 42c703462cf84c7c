// Gives the browser's Back one entry of its history for each step back that the app has. They are
// added as the player taps on, since Chrome skips entries that were added without a tap.

export class Back {
    #steps = 0;
    #moving = false;
    #hasLeftHome = false;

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
        this.#hasLeftHome ||= steps > 0;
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
        else if (this.#steps === 0 && this.#hasLeftHome && location.hash)
            // A link stays in the address while its page is open, so that a reload shows it again.
            history.replaceState(null, "", location.pathname + location.search);
    }
}
