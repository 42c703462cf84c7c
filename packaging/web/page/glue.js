// What app/platform/*_web.cpp calls, as `hikiGlue`. Where a browser refuses a nicety, such as a
// sound or the full screen, the game goes on without it.

import {Back} from "./back.js";
import {element} from "./cover.js";
import {copy, handOver} from "./exchange.js";
import {Keyboard} from "./keyboard.js";
import {Updates} from "./updates.js";

/** @typedef {(value?: unknown) => void} Reply */

const ignore = () => {};

export class Glue {
    app;
    #store;
    /** @type {Updates | undefined} */
    #updates;
    /** @type {Back | undefined} */
    #back;
    /** @type {Keyboard | undefined} */
    #keyboard;
    /** @type {InstallPrompt | undefined} */
    #installPrompt;
    #tellStorage = ignore;
    #askedToPersist = false;
    #steps = 0;
    /** @type {AudioContext | undefined} */
    #audio;
    /** @type {Promise<AudioBuffer>[]} */
    #sounds = [];
    #awake = false;
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    #wakeLock;
    #fullScreen = false;

    /**
     * @param {HikiModule} app
     * @param {import("./store.js").Store} store
     */
    constructor(app, store) {
        this.app = app;
        this.#store = store;
        addEventListener("pointerup", () => this.#useTap(), true);
        addEventListener("keyup", () => this.#useTap(), true);
        document.addEventListener("visibilitychange", () => this.keepAwake(this.#awake));
    }

    firstFrame() {
        element("cover").hidden = true;
        performance.mark("firstFrame");
        // A page on plain HTTP has none.
        if (navigator.serviceWorker)
            this.#updates = new Updates(this.#store, () => this.#steps === 0);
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
        return value => {
            reply.give(value);
            if (!lasting)
                reply.delete();
        };
    }

    /** @param {Reply} reply */
    whenStored(reply) {
        this.#store.whenStored().then(reply);
        this.#askToPersist();
    }

    /** @param {Reply} reply */
    watchStorage(reply) {
        const installsApart = "standalone" in navigator;
        const isInstalled = navigator.standalone ?? matchMedia("(display-mode: standalone)").matches;
        this.#tellStorage = async () => {
            const persisted = await navigator.storage?.persisted?.().catch(ignore);
            reply({failure: this.#store.failure, isTrialCopy: !isSecureContext, isInstalled, installsApart,
                // Safari's week holds whatever it has promised, and not in the installed app.
                mayBeCleared: installsApart ? !isInstalled : !persisted, canInstall: Boolean(this.#installPrompt)});
        };
        this.#store.addEventListener("change", this.#tellStorage);
        addEventListener("beforeinstallprompt", event => {
            event.preventDefault();
            this.#installPrompt = /** @type {InstallPrompt} */ (event);
            this.#tellStorage();
        });
        this.#tellStorage();
    }

    async install() {
        const prompt = this.#installPrompt;
        this.#installPrompt = undefined;
        await prompt?.prompt().catch(ignore);
        await navigator.storage.persist().catch(ignore);
        this.#tellStorage();
    }

    /** Not before there is something to keep, since Firefox puts the question to the player. */
    async #askToPersist() {
        if (this.#askedToPersist)
            return;
        this.#askedToPersist = true;
        if (await navigator.storage?.persist?.().catch(ignore))
            this.#tellStorage();
    }

    /** @param {Reply} reply */
    watchVisibility(reply) {
        document.addEventListener("visibilitychange", () => reply(!document.hidden));
    }

    /** @param {Reply} reply */
    watchLinks(reply) {
        const open = () => location.hash.startsWith("#hiki") && reply(location.hash);
        addEventListener("hashchange", open);
        // The app is still being put together.
        queueMicrotask(open);
    }

    /** @param {number} steps */
    setStepsBack(steps) {
        this.#steps = steps;
        this.#back?.setSteps(steps);
        this.#updates?.take();
    }

    /** @param {string} text */
    announce(text) {
        // A new node is read even if its text is the last one's.
        element("announcements").replaceChildren(Object.assign(document.createElement("p"), {textContent: text}));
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
        document.addEventListener("fullscreenchange", () => document.fullscreenElement || document.hidden || reply());
    }

    /** @param {boolean} awake */
    keepAwake(awake) {
        this.#awake = awake;
        this.#wakeLock?.then(lock => lock?.release());
        this.#wakeLock = awake && !document.hidden ? navigator.wakeLock?.request().catch(ignore) : undefined;
    }

    /**
     * @param {Reply} tell
     * @param {Reply} press
     */
    watchKeyboard(tell, press) {
        this.#keyboard = new Keyboard(tell, press);
        this.#back = new Back(() => press("Escape"));
    }

    /** @param {import("./keyboard.js").Field} field */
    type(field) {
        this.#keyboard?.type(field);
    }

    stopTyping() {
        return this.#keyboard?.stop();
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
     * @param {Reply} reply Gets its name, or null.
     */
    pickFile(path, reply) {
        // An iPhone forgets an input that is not on the page.
        const input = element("frame").appendChild(Object.assign(document.createElement("input"), {type: "file", hidden: true}));
        input.onchange = input.oncancel = async () => {
            const file = input.files?.[0];
            input.remove();
            if (file)
                this.app.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()), {canOwn: true});
            reply(file?.name ?? null);
            this.#askToPersist();
        };
        input.click();
    }

    /**
     * @param {string} path
     * @param {string} name
     * @param {Reply} reply
     */
    handOver(path, name, reply) {
        handOver(this.app.FS.readFile(path), name).then(reply);
    }

    /**
     * @param {string | Int8Array} textOrPng
     * @param {Reply} reply
     */
    copy(textOrPng, reply) {
        copy(textOrPng).then(reply);
    }
}
