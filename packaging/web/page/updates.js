// Has service-worker.js keep the app and fetch new versions, and restarts into one on the home page.

const TakeOverMs = 5000;

export class Updates {
    #store;
    #isAtHome;
    #registration = navigator.serviceWorker.register("service-worker.js", {updateViaCache: "none"}).catch(() => null);
    #hasNewWorker = false;

    /**
     * @param {import("./store.js").Store} store
     * @param {() => boolean} isAtHome
     */
    constructor(store, isAtHome) {
        this.#store = store;
        this.#isAtHome = isAtHome;
        navigator.serviceWorker.addEventListener("controllerchange", () => {
            this.#hasNewWorker = true;
            this.take();
        });
        this.#registration.then(registration => {
            const watch = () => registration?.installing?.addEventListener("statechange", () => this.take());
            registration?.addEventListener("updatefound", watch);
            // With no network there is nothing to find.
            document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
            watch();
            this.take();
        });
    }

    async take() {
        // The worker of a first visit has the version that is running.
        const waiting = navigator.serviceWorker.controller && (await this.#registration)?.waiting;
        await this.#store.whenStored();
        if (!this.#isAtHome() || this.#store.failure)
            return;
        if (this.#hasNewWorker) {
            location.reload();
        } else if (waiting) {
            // No game should begin while the page is about to reload.
            document.body.inert = true;
            setTimeout(() => document.body.inert = false, TakeOverMs);
            waiting.postMessage("take over");
        }
    }
}
