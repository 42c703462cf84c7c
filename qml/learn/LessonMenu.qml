import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

ScrollColumn {
    id: root

    Paragraph {
        text: qsTr("Each lesson is half a minute of play. The first six teach the game, and the rest one optional rule set each.")
        muted: true
    }

    GridBox {
        columns: root.width >= Theme.twoColumns && root.width > root.height ? 2 : 1

        Each {
            model: App.lessons.rows

            ListRow {
                id: lesson

                required property int index
                required property string title
                required property bool done
                required iconName

                objectName: "lesson" + index
                Layout.preferredWidth: Theme.touch
                Layout.minimumHeight: Math.max(implicitHeight, Theme.row + Theme.gap)
                text: (index + 1) + ". " + title
                Accessible.description: done ? qsTr("Done") : ""
                onTapped: App.startLesson(index)

                Icon {
                    name: lesson.done ? "check" : "forward"
                    color: lesson.done ? Theme.good : Theme.muted
                }
            }
        }
    }
}
