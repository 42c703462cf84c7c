pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Asks what to keep of an imported game that differs from the stored one.
ColumnBox {
    id: root

    required property TransferModel transfer
    readonly property DifferenceQueue queue: transfer.differences
    property bool forAll: false

    component Choice: ListRow {
        required property int keep

        enabled: !root.transfer.busy
        onTapped: {
            root.transfer.settle(keep, root.forAll);
            root.forAll = false;
        }
    }

    visible: queue.count > 0

    Notice {
        text: root.queue.cause
    }

    Choice {
        objectName: "keepStored"
        keep: TransferModel.KeepStored
        iconName: "history"
        text: qsTr("Keep the stored one")
        detail: root.queue.stored
    }

    Choice {
        objectName: "keepIncoming"
        keep: TransferModel.KeepIncoming
        iconName: "import"
        text: qsTr("Take the imported one")
        detail: root.queue.incoming
    }

    Choice {
        objectName: "keepBoth"
        keep: TransferModel.KeepBoth
        iconName: "copy"
        text: qsTr("Keep both")
    }

    Toggle {
        objectName: "forAll"
        visible: root.queue.count > 1
        text: qsTr("The same for all (%1)").arg(root.queue.count)
        value: root.forAll
        onTapped: root.forAll = !root.forAll
    }
}
