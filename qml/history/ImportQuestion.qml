pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Asks what to keep of an imported game that differs from the stored one, or was deleted on one side.
ColumnBox {
    id: root

    required property TransferModel transfer
    readonly property ImportQuestions queue: transfer.questions
    property bool forAll: false

    component Choice: ListRow {
        required property int keep

        enabled: !root.transfer.busy
        onTapped: {
            root.transfer.settle(keep, root.forAll);
            root.forAll = false;
        }
    }

    visible: queue.state.count > 0

    Notice {
        text: root.queue.state.kind === ImportQuestions.DeletedThere ? qsTr("It was deleted there, and is still here.") : root.queue.state.cause
    }

    Choice {
        objectName: "keepStored"
        keep: TransferModel.KeepStored
        iconName: "history"
        text: [qsTr("Keep the stored one"), qsTr("Leave it out"), qsTr("Keep it here")][root.queue.state.kind]
        detail: root.queue.state.stored
    }

    Choice {
        objectName: "keepIncoming"
        keep: TransferModel.KeepIncoming
        iconName: root.queue.state.kind === ImportQuestions.DeletedThere ? "trash" : "import"
        text: [qsTr("Take the imported one"), qsTr("Bring it back"), qsTr("Delete it here too")][root.queue.state.kind]
        detail: root.queue.state.kind === ImportQuestions.DeletedThere ? "" : root.queue.state.incoming
    }

    Choice {
        objectName: "keepBoth"
        visible: root.queue.state.kind === ImportQuestions.Differs
        keep: TransferModel.KeepBoth
        iconName: "copy"
        text: qsTr("Keep both")
    }

    Toggle {
        objectName: "forAll"
        visible: root.queue.state.count > 1
        text: qsTr("The same for all (%1)").arg(root.queue.state.count)
        value: root.forAll
        onTapped: root.forAll = !root.forAll
    }
}
