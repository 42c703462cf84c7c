// The page's side of service-worker.js.

import {showProgress} from "./cover.js";

const register = () => navigator.serviceWorker.register("service-worker.js", {updateViaCache: "none"});

/** @returns {Promise<boolean>} Whether all of the app has been downloaded. */
export async function install() {
    navigator.serviceWorker.onmessage = event => showProgress(event.data);
    const registration = await register().catch(() => null);
    if (!registration)
        return false;
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && worker.state !== "activated" && worker.state !== "redundant")
        await new Promise(resolve => worker.addEventListener("statechange", resolve, {once: true}));
    return worker?.state === "activated";
}

/** Has a new version fetched in the background, and restarts into it on the home page. */
export class Updates {
    #store;
    #atHome = true;
    #registration = navigator.serviceWorker.ready;

    /** @param {import("./store.js").Store} store */
    constructor(store) {
        this.#store = store;
        navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
        document.addEventListener("visibilitychange", () => this.#lookForOne());
        this.#registration.then(registration => {
            const watch = () => registration.installing?.addEventListener("statechange", () => this.#take());
            registration.addEventListener("updatefound", watch);
            watch();
            this.#take();
        });
    }

    /** @param {boolean} atHome */
    setAtHome(atHome) {
        this.#atHome = atHome;
        this.#take();
    }

    async #lookForOne() {
        // With no network there is nothing to find.
        if (!document.hidden)
            (await this.#registration).update().catch(() => {});
    }

    async #take() {
        const {waiting} = await this.#registration;
        if (!waiting)
            return;
        await this.#store.whenStored();
        if (this.#atHome && !this.#store.failing) {
            // No game may begin while the page is about to reload.
            document.body.inert = true;
            waiting.postMessage("take over");
        }
    }
}
