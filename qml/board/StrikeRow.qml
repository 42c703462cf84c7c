pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// A strike that is on: who strikes whom, and what it needs. Narrow, these take a line each.
Pressable {
    id: root

    required property string key
    required property string art
    required property string victimArt
    required property string from
    required property string to
    required property string kindIcon
    required property string kindName
    required property list<string> conditionIcons
    required property list<int> targets
    required property string odds
    required property string description
    required property bool aimed
    // Whether a tap opens the striker's other choices.
    property bool opens: false
    readonly property bool holds: victimArt === ""
    readonly property bool tile: width < 250
    readonly property bool roomy: width >= 330 * Theme.textScale
    readonly property int lineHeight: tile ? (height - Theme.tight) / 2 : height

    objectName: "strike " + key
    chosen: aimed
    text: description
    padding: roomy ? Theme.gap : Theme.tight

    // A tap can make a dozen of these, so they do without layouts.
    Duel {
        id: duel

        x: root.padding
        y: where.y + (where.height - height) / 2
        art: root.art
        victimArt: root.victimArt
        kindIcon: root.kindIcon
        size: root.tile ? 18 : root.roomy ? Theme.smallPiece : 26
    }

    Label {
        id: where

        objectName: "where"
        x: duel.x + duel.width + root.padding
        y: root.tile ? Theme.tight / 2 : 0
        width: (root.tile || root.holds ? root.width - root.padding - (root.tile && !root.holds ? 0 : more.width) : dice.x) - x
        height: root.holds ? root.height - 2 * y : root.lineHeight
        fontSizeMode: Text.Fit
        minimumPixelSize: 7
        text: root.holds ? qsTr("No strike from %1").arg(root.from) : root.tile && root.kindName !== "" ? root.kindName : (root.from + "→" + root.to + " " + root.kindName).trim()
        size: root.roomy ? Theme.bodyText : Theme.smallText
        wrapMode: Text.WordWrap
        Accessible.ignored: true
    }

    Row {
        id: dice

        x: root.tile ? root.padding : chance.x - width
        y: chance.y + (chance.height - height) / 2
        spacing: Theme.tight

        Each {
            model: root.tile ? 0 : root.conditionIcons.length

            Icon {
                required property int index

                y: (dice.height - height) / 2
                name: root.conditionIcons[index] ?? ""
                color: Theme.accent
                size: Theme.smallIcon
            }
        }

        NeedDice {
            targets: root.targets
            size: root.tile ? 16 : root.roomy ? Theme.smallDie : 20
        }
    }

    FittedLabel {
        id: chance

        x: more.x - width
        y: root.tile ? root.height / 2 : 0
        width: root.tile ? more.x - dice.width - root.padding : Theme.touch * Theme.textScale
        height: root.lineHeight
        horizontalAlignment: Text.AlignRight
        minimumPixelSize: 8
        text: root.odds
        size: root.tile ? Theme.smallText : Theme.bodyText
        strong: true
        Accessible.ignored: true
    }

    Icon {
        id: more

        x: root.width - root.padding - width
        y: chance.y + (chance.height - height) / 2
        name: root.opens ? "down" : ""
        color: Theme.muted
        size: root.opens ? Theme.smallIcon : 0
    }
}
