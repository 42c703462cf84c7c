import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The open pages. Those that the front one leads to are made ahead, in a lull, so that a tap
// only has to show them.
T.StackView {
    id: root

    readonly property PageSlot front: currentItem as PageSlot
    readonly property Page page: front?.page ?? null
    // The window has its size before the stack does, and the first page is then laid out only once.
    readonly property size room: width > 0 ? Qt.size(width, height) : Qt.size(Window.width, Window.height)
    // Qt cannot make a page gradually while its lists change, and a game can change at any tap.
    readonly property list<string> madeInOneGo: ["game/BoardGamePage", "table/DiceOnlyPage", "learn/LessonPage", "setup/EditorPage"]
    // Whether no page is waiting to be made.
    readonly property bool prepared: !lull.running

    function open(path: string, properties: var): void {
        push(take(path, properties));
    }

    // A game takes the place of the pages that led to it, so Back from a game leads home.
    function showGame(path: string): void {
        if (depth === 1) {
            open(path, {});
        } else if (depth > 2 || front.path !== path) {
            dismissFrom(1);
            replace(get(1), take(path, {}));
        }
    }

    function closeDownTo(wantedDepth: int): void {
        if (wantedDepth >= 1 && wantedDepth < depth) {
            dismissFrom(wantedDepth);
            pop(get(wantedDepth - 1));
        }
    }

    // The pages go a little later, so that the next frame does not wait for that.
    function dismissFrom(first: int): void {
        for (let index = first; index < depth; ++index)
            get(index).destroy(2 * Theme.frame);
    }

    function take(path: string, properties: var): PageSlot {
        const slot = madeAhead(path) ?? make(path, false);
        slot.asynchronous = false;
        slot.width = Qt.binding(() => root.room.width);
        slot.height = Qt.binding(() => root.room.height);
        Object.assign(slot.page, properties);
        slot.parent = root;
        return slot;
    }

    function madeAhead(path: string): PageSlot {
        for (let index = 0; index < wings.children.length; ++index) {
            const slot = wings.children[index] as PageSlot;
            if (slot.path === path)
                return slot;
        }
        return null;
    }

    function make(path: string, gradually: bool): PageSlot {
        return slotType.createObject(wings, {
            asynchronous: gradually,
            width: room.width,
            height: room.height,
            path: path
        }) as PageSlot;
    }

    // Takes one step, and says whether there was one to take.
    function prepare(): bool {
        App.standInForGames();
        for (const path of page.leadsTo) {
            const slot = madeAhead(path);
            if (!slot) {
                make(path, madeInOneGo.indexOf(path) < 0);
                return true;
            }
            if (slot.status === Loader.Loading)
                return true;
            if (slot.width !== width || slot.height !== height) {
                slot.width = width;
                slot.height = height;
                return true;
            }
        }
        return false;
    }

    function waitForLull(): void {
        lull.interval = Theme.lull;
        lull.restart();
    }

    objectName: "pages"
    onFrontChanged: waitForLull()
    onWidthChanged: waitForLull()
    onHeightChanged: waitForLull()

    // Until a transition has been set, Qt 6.4 never lets go of a page that is popped.
    popExit: null

    Item {
        id: wings
    }

    Component {
        id: slotType

        PageSlot {}
    }

    Timer {
        id: lull

        repeat: true
        onTriggered: {
            interval = Theme.frame;
            running = root.prepare();
        }
    }
}
