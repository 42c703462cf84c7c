// Ways to play on, whatever the real dice give.

import {until} from "./tab.js";

export const squareOf = name => `square${"abcdefgh".indexOf(name[0]) + 8 * (name[1] - 1)}`;

export const move = (tab, ...moves) => tab.tap(...moves.flatMap(text => [text.slice(0, 2), text.slice(2)]).map(squareOf));

/** Waits until the dice have landed and the next tap would not be taken for a skip. */
export const restOf = tab => until("the game to wait for a tap", () => tab.ask(() => !hikiGlue.app.isBusy()));

export async function call(tab, striker, victim, distance) {
    await tab.tap(striker, victim, `distance${distance}`);
    await restOf(tab);
}

/** Both sides shoot at pawns, and then at the kings until one falls. */
export async function playDiceOnly(tab) {
    await call(tab, "white-rook", "black-pawn", 3);
    await call(tab, "black-bishop", "white-pawn", 2);
    for (let [side, other] = ["white", "black"]; !await tab.find("result"); [side, other] = [other, side])
        await call(tab, `${side}-queen`, `${other}-king`, 1);
}

/** White's queen walks up to the king and strikes until it falls. Black only moves a knight. */
export async function playOnBoard(tab) {
    await move(tab, "e2e3", "f7f6", "d1h5", "f6f5", "h5f7");
    for (let turn = 0; !await tab.find("result"); ++turn) {
        await move(tab, turn % 2 ? "c6b8" : "b8c6", "f7e8");
        await tab.tap("roll");
        await restOf(tab);
    }
}

export async function tapInRuleSets(tab, name, page = "lineup") {
    await tab.tap(page);
    // In the released app the last rule sets can be on the screen and still behind Start.
    if (page !== "lineup")
        await tab.swipe((await tab.reach(name)).x, 400, 200);
    await tab.tap(name);
}
