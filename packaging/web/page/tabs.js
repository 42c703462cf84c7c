// Each tab has its own copy of the files, so only one may run. Web Locks would need HTTPS.

import {element, showCover} from "./cover.js";

const AnswerMs = 150;
/** Set while a tab has work that it could not store. A phone may have frozen that tab. */
const Unsaved = "hiki unsaved";
/** Set in a tab as it is taken over from, since the new one is then too busy starting to answer. */
const TakenOver = "hiki taken over";

const channel = new BroadcastChannel("hiki");

/** @returns {Promise<string>} The id of the cover's message about another tab, or "" if there is none. */
async function otherTab() {
    channel.postMessage("anyone?");
    const answered = await new Promise(resolve => {
        channel.onmessage = event => event.data === "here" && resolve(true);
        setTimeout(resolve, AnswerMs);
    });
    return localStorage.getItem(Unsaved) ? "unsavedElsewhere" : answered || sessionStorage.getItem(TakenOver) ? "elsewhere" : "";
}

/** Settles when there is no other tab, or the player knows how it stands and takes over. */
export async function becomeTheOnlyTab() {
    for (let told = "", found; (found = await otherTab()) && found !== told; told = found) {
        showCover(found, "takeOver");
        await new Promise(resolve => element("takeOver").addEventListener("click", resolve));
        showCover("progress");
    }
    localStorage.removeItem(Unsaved);
    sessionStorage.removeItem(TakenOver);
}

/**
 * A tab that is taken over from starts again, and so offers to take over. With unsaved work it stays.
 * @param {import("./store.js").Store} store
 */
export function answerOtherTabs(store) {
    let marked = false;
    /** @param {boolean} unsaved */
    const mark = unsaved => {
        if (unsaved)
            localStorage.setItem(Unsaved, "1");
        else if (marked)
            localStorage.removeItem(Unsaved);
        marked = unsaved;
    };
    store.addEventListener("change", () => mark(Boolean(store.failure) && store.failure !== "takenOver"));
    addEventListener("pagehide", () => mark(false));
    addEventListener("beforeunload", event => store.failure && event.preventDefault());
    channel.onmessage = async ({data}) => {
        if (data === "anyone?")
            channel.postMessage("here");
        await store.whenStored();
        if (data === "taken" && !store.failure && !await store.isOwner()) {
            sessionStorage.setItem(TakenOver, "1");
            location.reload();
        }
    };
    channel.postMessage("taken");
}
