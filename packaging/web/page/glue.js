// What app/platform/*_web.cpp calls, as `hikiGlue`. Where a browser refuses a nicety, such as a
// sound or the full screen, the game goes on without it.

import {Back} from "./back.js";
import {element} from "./cover.js";

/** @typedef {(text: string) => void} Reply */

const ignore = () => {};

export class Glue {
    app;
    firstFrame;
    #store;
    #updates;
    #back = new Back();
    /** @type {Reply} */
    #tellStorage = ignore;
    #askedToPersist = false;
    /** @type {AudioContext | undefined} */
    #audio;
    /** @type {Promise<AudioBuffer>[]} */
    #sounds = [];
    #awake = false;
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    #wakeLock;
    #fullScreen = false;
    #fieldBottom = 0;

    /**
     * @param {HikiModule} app
     * @param {import("./store.js").Store} store
     * @param {import("./updates.js").Updates} updates
     * @param {() => void} firstFrame
     */
    constructor(app, store, updates, firstFrame) {
        this.app = app;
        this.firstFrame = firstFrame;
        this.#store = store;
        this.#updates = updates;
        addEventListener("pointerup", () => this.#useTap(), true);
        addEventListener("keyup", () => this.#useTap(), true);
        addEventListener("beforeunload", event => store.failing && event.preventDefault());
        document.addEventListener("visibilitychange", () => this.keepAwake(this.#awake));
        for (const type of ["resize", "scroll"])
            visualViewport?.addEventListener(type, () => this.#panToField());
    }

    /** Browsers allow these only in answer to the player. */
    #useTap() {
        if (!this.#audio)
            window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
        this.#audio ??= new AudioContext();
        this.#audio.resume().catch(ignore);
        this.setFullScreen(this.#fullScreen);
    }

    /**
     * @param {{give: Reply, delete: () => void}} reply
     * @param {boolean} lasting
     * @returns {Reply}
     */
    functionOf(reply, lasting) {
        return text => {
            reply.give(text);
            if (!lasting)
                reply.delete();
        };
    }

    /** @param {Reply} reply */
    whenStored(reply) {
        this.#store.whenStored().then(() => reply(""));
        this.#askToPersist();
    }

    /** @param {Reply} reply */
    watchStorage(reply) {
        this.#tellStorage = reply;
        this.#store.onFailingChanged = failing => reply(failing ? "failing" : "stored");
    }

    /** Not before there is something to keep, since Firefox puts the question to the player. */
    async #askToPersist() {
        if (this.#askedToPersist)
            return;
        this.#askedToPersist = true;
        if (!await navigator.storage?.persist?.().catch(ignore))
            this.#tellStorage("fleeting");
    }

    /** @param {Reply} reply */
    watchVisibility(reply) {
        document.addEventListener("visibilitychange", () => reply(document.visibilityState));
    }

    /** @param {number} steps */
    setStepsBack(steps) {
        this.#back.setSteps(steps);
        this.#updates.setAtHome(steps === 0);
    }

    /** @param {string} color */
    setGround(color) {
        document.body.style.background = color;
        document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
    }

    hasFullScreen() {
        return Boolean(document.fullscreenEnabled);
    }

    /** @param {boolean} wanted */
    setFullScreen(wanted) {
        this.#fullScreen = wanted && this.hasFullScreen();
        if (this.#fullScreen && !document.fullscreenElement && navigator.userActivation?.isActive !== false)
            document.documentElement.requestFullscreen().catch(ignore);
        else if (!wanted && document.fullscreenElement)
            document.exitFullscreen().catch(ignore);
    }

    /** @param {Reply} reply */
    watchFullScreen(reply) {
        // A phone also leaves it when the app is hidden, and then the next tap brings it back.
        document.addEventListener("fullscreenchange", () => document.fullscreenElement || document.hidden || reply(""));
    }

    /** @param {boolean} awake */
    keepAwake(awake) {
        this.#awake = awake;
        this.#wakeLock?.then(lock => lock?.release());
        this.#wakeLock = awake && !document.hidden ? navigator.wakeLock?.request().catch(ignore) : undefined;
    }

    /**
     * @param {boolean} typing
     * @param {number} fieldBottom
     */
    wantKeyboard(typing, fieldBottom) {
        const input = /** @type {HTMLInputElement} */ (document.querySelector("body > input"));
        const mode = typing ? "text" : "none";
        if (input.inputMode !== mode) {
            input.inputMode = mode;
            input.blur();
            input.focus();
        }
        this.#fieldBottom = typing ? fieldBottom + 24 : 0;
        this.#panToField();
    }

    /** Moves the app up by what the keyboard still covers of the field. */
    #panToField() {
        const frame = element("frame");
        const seen = visualViewport ? visualViewport.offsetTop + visualViewport.height : Infinity;
        const covered = frame.offsetTop + Math.min(this.#fieldBottom, frame.offsetHeight) - seen;
        frame.style.transform = covered >= 1 ? `translateY(${-covered}px)` : "";
    }

    /**
     * @param {number} sound
     * @param {Int8Array} file Valid only during the call.
     */
    async play(sound, file) {
        const audio = this.#audio;
        if (audio?.state !== "running")
            return;
        const buffer = await (this.#sounds[sound] ??= audio.decodeAudioData(new Int8Array(file).buffer)).catch(() => null);
        const source = new AudioBufferSourceNode(audio, {buffer});
        source.connect(audio.destination);
        source.start();
    }

    /**
     * @param {string} text
     * @param {string} lang
     */
    say(text, lang) {
        // Of the texts that wait, only the last is still worth saying.
        if (window.speechSynthesis?.pending)
            speechSynthesis.cancel();
        window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), {lang}));
    }

    /** @param {Reply} reply */
    readClipboard(reply) {
        navigator.clipboard.readText().catch(() => "").then(reply);
    }

    /**
     * @param {string} path Where to put the file.
     * @param {Reply} reply Gets its name, or nothing.
     */
    pickFile(path, reply) {
        // An iPhone forgets an input that is not on the page.
        const input = element("frame").appendChild(Object.assign(document.createElement("input"), {type: "file", hidden: true}));
        input.onchange = input.oncancel = async () => {
            const file = input.files?.[0];
            input.remove();
            if (file)
                this.app.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()), {canOwn: true});
            reply(file?.name ?? "");
            this.#askToPersist();
        };
        input.click();
    }

    /**
     * To a phone's share sheet if that takes such a file, and else as a download.
     * @param {string} path The file is taken away.
     * @param {string} name
     */
    handOver(path, name) {
        const type = name.endsWith(".png") ? "image/png" : "application/octet-stream";
        const files = [new File([this.app.FS.readFile(path)], name, {type})];
        this.app.FS.unlink(path);
        const download = () => {
            const href = URL.createObjectURL(files[0]);
            Object.assign(document.createElement("a"), {href, download: name}).click();
            setTimeout(() => URL.revokeObjectURL(href), 60_000);
        };
        if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({files}))
            navigator.share({files}).catch(error => error.name === "AbortError" || download());
        else
            download();
    }
}
