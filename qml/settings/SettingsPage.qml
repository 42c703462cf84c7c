pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

TitledPage {
    id: root

    readonly property Settings settings: App.settings
    readonly property list<string> languages: ["", "en", "fi"]

    title: qsTr("Settings")

    ScrollColumn {
        anchors.fill: parent
        widest: Theme.pageWidth

        GridBox {
            columns: root.wide && root.width >= Theme.twoColumns ? 2 : 1
            columnSpacing: Theme.wideGap

            Half {
                Heading {
                    text: qsTr("Language")
                }

                Segmented {
                    objectName: "language"
                    options: [qsTr("System"), "English", "Suomi"]
                    current: Math.max(0, root.languages.indexOf(root.settings.language))
                    onPicked: index => root.settings.language = root.languages[index]
                }

                Heading {
                    text: qsTr("Look")
                }

                Segmented {
                    objectName: "scheme"
                    options: [qsTr("Dark"), qsTr("Light")]
                    current: root.settings.dark ? 0 : 1
                    onPicked: index => root.settings.dark = index === 0
                }

                Heading {
                    text: qsTr("Text size")
                }

                Segmented {
                    objectName: "textSize"
                    options: [qsTr("Normal"), qsTr("Large"), qsTr("Largest")]
                    current: root.settings.textSize
                    onPicked: index => root.settings.textSize = index
                }

                Toggle {
                    objectName: "animation"
                    iconName: "dice"
                    text: qsTr("Animations")
                    value: root.settings.animation === Settings.NormalAnimation
                    onTapped: root.settings.animation = value ? Settings.NoAnimation : Settings.NormalAnimation
                }

                Heading {
                    text: qsTr("Screen")
                }

                Toggle {
                    objectName: "fullScreen"
                    visible: App.device.hasFullScreen
                    iconName: "fullscreen"
                    text: qsTr("Full screen")
                    value: root.settings.fullScreen
                    onTapped: root.settings.fullScreen = !value
                }

                Toggle {
                    iconName: "board"
                    text: qsTr("Coordinates")
                    value: root.settings.coordinates
                    onTapped: root.settings.coordinates = !value
                }
            }

            Half {
                Heading {
                    text: qsTr("In a game")
                }

                Toggle {
                    iconName: "sound"
                    text: qsTr("Sounds")
                    value: root.settings.sound
                    onTapped: root.settings.sound = !value
                }

                Toggle {
                    iconName: "speech"
                    text: qsTr("Speak the results")
                    value: root.settings.speech
                    onTapped: root.settings.speech = !value
                }

                Toggle {
                    objectName: "aids"
                    iconName: "eye"
                    text: qsTr("Aids")
                    detail: qsTr("The chance that a plan hits, and dangerous squares")
                    value: root.settings.aids
                    onTapped: root.settings.aids = !value
                }

                Toggle {
                    objectName: "riskWarning"
                    iconName: "warning"
                    text: qsTr("Warn of risky moves")
                    detail: qsTr("Ask before a move that exposes the king")
                    value: root.settings.riskWarning
                    onTapped: root.settings.riskWarning = !value
                }

                ListRow {
                    objectName: "about"
                    Layout.topMargin: Theme.gap
                    iconName: "book"
                    text: qsTr("About")
                    detail: "Hiki " + Qt.application.version
                    onTapped: Nav.open("settings/AboutPage", {})
                }
            }
        }
    }
}
