import Hiki

// A plugin's condition or kind of strike; its properties are the roles of the model's SwitchRow.
Chip {
    required property string key
    required property string label
    required iconName
    required chosen

    objectName: "switch " + key
    text: label
}
