import QtQuick
import QtQuick.Layouts
import Hiki

// A label between White's value and Black's; its properties are the roles of ComparisonRow.
Item {
    id: root

    required property string label
    required property string white
    required property string black
    required property int grade

    component Amount: Label {
        height: parent.height
        strong: true
        Accessible.ignored: true
    }

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.icon, name.implicitHeight)
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%1: White %2, Black %3").arg(label).arg(white).arg(black)

    Amount {
        text: root.white
    }

    Label {
        id: name

        x: Theme.row * Theme.textScale
        width: root.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter
        horizontalAlignment: Text.AlignHCenter
        text: root.label
        size: Theme.smallText
        muted: true
        Accessible.ignored: true
    }

    GradeMark {
        x: (root.width - name.contentWidth) / 2 - width - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: 20 * Theme.textScale
        height: width
        grade: root.grade
    }

    Amount {
        anchors.right: parent.right
        text: root.black
    }
}
