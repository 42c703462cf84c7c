import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// What the lesson says now, and at its end the way on.
Card {
    id: root

    required property LessonText lesson
    readonly property bool hasNext: lesson.index + 1 < App.lessons.rows.count
    readonly property bool offersGame: lesson.index + 1 === App.lessons.basicCount || !hasNext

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
            objectName: "playAGame"
            Layout.fillWidth: true
            visible: root.lesson.done && root.offersGame
            primary: true
            iconName: "play"
            text: qsTr("Play a game")
            onTapped: Nav.home()
        }

        Button {
            objectName: "nextLesson"
            Layout.fillWidth: true
            visible: root.lesson.done
            primary: !root.offersGame
            text: root.hasNext ? qsTr("Next lesson") : qsTr("Done")
            onTapped: root.hasNext ? App.startLesson(root.lesson.index + 1) : Nav.back()
        }
    }
}
