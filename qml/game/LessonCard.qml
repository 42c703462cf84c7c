import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// What the lesson says now, and at its end the way on.
Card {
    id: root

    required property LessonText lesson
    readonly property bool hasNext: lesson.index + 1 < App.lessons.rows.count

    implicitHeight: column.implicitHeight
    color: Theme.accentWash

    ScrollColumn {
        id: column

        anchors.fill: parent
        margin: root.width > 390 ? Theme.margin : Theme.gap

        Paragraph {
            objectName: "lessonText"
            text: root.lesson.text
            size: root.width > 390 ? Theme.headingText : Theme.bodyText
            lineHeight: 1.05
        }

        Button {
            objectName: "nextLesson"
            Layout.fillWidth: true
            visible: root.lesson.done
            primary: true
            text: root.hasNext ? qsTr("Next lesson") : qsTr("Done")
            onTapped: root.hasNext ? App.startLesson(root.lesson.index + 1) : Nav.back()
        }
    }
}
