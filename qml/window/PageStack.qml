import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The open pages. Those that the front one leads to are made ahead, between frames, so that a tap
// only has to show them.
T.StackView {
    id: root

    readonly property PageSlot front: currentItem as PageSlot
    readonly property Page page: front?.page ?? null
    // Whether no page is waiting to be made.
    readonly property bool prepared: !lull.running

    function open(path: string, properties: var): void {
        const slot = madeAhead(path) ?? make(path, false);
        slot.asynchronous = false;
        slot.width = Qt.binding(() => root.width);
        slot.height = Qt.binding(() => root.height);
        Object.assign(slot.page, properties);
        slot.parent = root;
        push(slot);
    }

    // A game takes the place of the pages that led to it, so Back from a game leads home.
    function showGame(path: string): void {
        if (front.path === path && depth === 2)
            return;
        closeDownTo(1);
        open(path, {});
    }

    function closeDownTo(wantedDepth: int): void {
        const leaving = [];
        for (let index = Math.max(1, wantedDepth); index < depth; ++index)
            leaving.push(get(index));
        if (leaving.length > 0)
            pop(get(depth - leaving.length - 1));
        leaving.forEach(slot => slot.destroy());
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
            width: width,
            height: height,
            path: path
        }) as PageSlot;
    }

    // Takes one step, and says whether there was one to take.
    function prepare(): bool {
        App.standInForGames();
        for (const path of page.leadsTo) {
            const slot = madeAhead(path) ?? make(path, true);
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
