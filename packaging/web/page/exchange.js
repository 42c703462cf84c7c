// Files and text out of the page. Call these in answer to a tap.

/** @typedef {{outcome: "done" | "downloading" | "dismissed" | "failed", cause: string}} Result */

/** @returns {Result} */
const done = () => ({outcome: "done", cause: ""});

/**
 * To a phone's share sheet if that takes such a file, and else as a download.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} name
 * @returns {Promise<Result>}
 */
export async function handOver(bytes, name) {
    const files = [new File([bytes], name, {type: name.endsWith(".png") ? "image/png" : "application/octet-stream"})];
    if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({files})) {
        const error = await navigator.share({files}).catch(refusal => refusal);
        if (!error)
            return done();
        // Chrome shares only a few kinds of file. In an iPhone's installed app a download saves nothing.
        if (error.name === "AbortError" || navigator.standalone)
            return {outcome: error.name === "AbortError" ? "dismissed" : "failed", cause: error.message};
    }
    const href = URL.createObjectURL(files[0]);
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return {outcome: "downloading", cause: ""};
}

/**
 * @param {string | Int8Array} textOrPng
 * @returns {Promise<Result>}
 */
export async function copy(textOrPng) {
    try {
        await (typeof textOrPng === "string" ? navigator.clipboard.writeText(textOrPng) : navigator.clipboard.write(
            [new ClipboardItem({"image/png": new Blob([new Int8Array(textOrPng)], {type: "image/png"})})]));
        return done();
    } catch (error) {
        return {outcome: "failed", cause: String(error)};
    }
}
