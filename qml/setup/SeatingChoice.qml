import Hiki
import Hiki.Models

Segmented {
    objectName: "seating"
    options: [qsTr("Side by side"), qsTr("Face to face"), qsTr("Pass the device")]
    current: App.settings.seating
    onPicked: index => App.settings.seating = index
}
