import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The plugin files that were found, and why any was skipped.
ColumnBox {
    Heading {
        text: qsTr("Installed rule sets")
    }

    Each {
        model: App.plugins.rows

        RowLayout {
            id: plugin

            required property string name
            required property string detail
            required property bool skipped

            spacing: Theme.gap

            Icon {
                name: plugin.skipped ? "warning" : "check"
                color: plugin.skipped ? Theme.danger : Theme.good
            }

            Paragraph {
                Layout.preferredWidth: 1
                text: plugin.name
                strong: true
            }

            Caption {
                Layout.preferredWidth: 1
                horizontalAlignment: Text.AlignRight
                text: plugin.detail
            }
        }
    }

    Caption {
        visible: App.plugins.userFolder !== ""
        text: qsTr("Put your own rule sets in %1").arg(App.plugins.userFolder)
    }
}
