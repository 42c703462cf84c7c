pragma Singleton
import QtQuick
import Hiki.Models

// Every colour, size and duration. Text colours keep a contrast of 4.5 : 1 on all three grounds.
QtObject {
    readonly property bool dark: App.settings.dark

    readonly property color ground: dark ? "#1b1410" : "#f4ead9"
    readonly property color surface: dark ? "#291f19" : "#fffaf1"
    readonly property color raised: dark ? "#3a2c23" : "#ebdcc3"
    readonly property color outline: dark ? "#5c4838" : "#c9b390"
    readonly property color text: dark ? "#f7ecda" : "#2a1a10"
    readonly property color muted: dark ? "#c4b098" : "#63503f"
    readonly property color accent: dark ? "#f5924a" : "#a04208"
    readonly property color accentText: dark ? "#24130a" : "#ffffff"
    readonly property color accentWash: dark ? "#4a2d1a" : "#fbe2c8"
    readonly property color good: dark ? "#8fd694" : "#216632"
    readonly property color danger: dark ? "#ff9585" : "#ab231b"
    readonly property color scrim: "#b0100a06"
    readonly property color pressWash: dark ? "#22ffffff" : "#18000000"

    // The board and the dice look the same in both schemes.
    readonly property color lightSquare: "#ecd5ab"
    readonly property color darkSquare: "#b5824f"
    readonly property color ivory: "#fbf3e2"
    readonly property color dieEdge: "#b99f78"
    readonly property color ink: "#2a1a10"
    readonly property color ember: "#c43d0c"
    readonly property color moss: "#2c7a3d"
    readonly property color threat: "#5b2a86"
    readonly property color advice: "#1c5fa8"
    readonly property color trailWash: "#66f2c230"
    readonly property color selectWash: "#8845963f"
    readonly property color moveDot: "#99214d26"
    readonly property color glow: "#38e0200c"
    readonly property color veil: "#80100a06"
    readonly property color tray: "#231812"
    readonly property color trayGlow: "#ffb36b"
    readonly property color trayHit: "#8fd694"

    // Charts.
    readonly property color won: dark ? "#6fbf78" : "#3d8f4e"
    readonly property color drawn: dark ? "#8f7a64" : "#b5a07e"
    readonly property color lost: dark ? "#a5503f" : "#e39a86"
    readonly property color whiteSide: dark ? "#ecdfc6" : "#fffdf7"
    readonly property color blackSide: dark ? "#0e0906" : "#46332a"
    readonly property color band: dark ? "#5c4838" : "#e3cfab"
    readonly property color luck: "#6db3f2"
    readonly property list<color> grades: ["transparent", "#f2d04b", "#f5a04a", "#ff7a68"]
    readonly property list<color> lines: dark ? ["#f5924a", "#7db8f0", "#8fd694", "#dba4ea", "#ecd5ab", "#f28b9b", "#62d3cb", "#e3d24f", "#aaa6f7", "#bdbdbd"] : ["#a04208", "#1c5fa8", "#216632", "#86389c", "#63503f", "#b0203f", "#0b6663", "#6b5f00", "#4a43b8", "#4d4d4d"]
    // An entry with too little behind it.
    readonly property real faintOpacity: 0.5

    readonly property real textScale: [1, 1.15, 1.3][App.settings.textSize] ?? 1
    readonly property string fontFamily: "Inter"
    readonly property int smallText: Math.round(13 * textScale)
    readonly property int bodyText: Math.round(15 * textScale)
    readonly property int headingText: Math.round(19 * textScale)
    readonly property int titleText: Math.round(26 * textScale)

    readonly property int hairline: 1
    readonly property int tight: 4
    readonly property int gap: 8
    readonly property int margin: 16
    readonly property int wideGap: 24
    readonly property int radius: 12
    readonly property int touch: 48
    readonly property int row: 56
    readonly property int icon: 24
    readonly property int smallIcon: 16
    readonly property int smallPiece: 32
    readonly property int smallDie: 24
    readonly property int sheetWidth: 440
    readonly property int readingWidth: 720
    readonly property int pageWidth: 1100
    // From this width on a page has room for two columns.
    readonly property int twoColumns: 700
    readonly property real disabledOpacity: 0.4
    // A touch wider than this is a palm.
    property int palmSize: 200

    readonly property real slowness: App.settings.animation === Settings.NoAnimation ? 0 : 1
    readonly property int fade: 140 * slowness
    readonly property int slide: 200 * slowness
    readonly property int pause: 450 * slowness
    readonly property int topple: 500 * slowness
    // By RollModel.Pace: until the first die lands, from each die to the next, and then the result.
    readonly property list<int> firstDie: [0, 170 * slowness, 450 * slowness, 1000 * slowness]
    readonly property list<int> nextDie: [0, 0, 450 * slowness, 750 * slowness]
    readonly property list<int> showMiss: [50 * slowness, 100 * slowness, 600 * slowness, 1000 * slowness]
    readonly property list<int> showHit: [0, 0, 1000 * slowness, 1800 * slowness]
    // What the last of a run's quick misses is given more.
    readonly property int linger: 220 * slowness
    readonly property int autoplay: 900 * Math.max(0.5, slowness)
    readonly property int toast: 6000

    function tumbleTime(roll: RollModel): int {
        return firstDie[roll.state.pace] + (roll.state.landings - 1) * nextDie[roll.state.pace];
    }

    function showTime(roll: RollModel): int {
        return roll.state.hit ? showHit[roll.state.pace] : showMiss[roll.state.pace] + (roll.state.pace < RollModel.Normal && !roll.state.followed ? linger : 0);
    }

    // A colour as it is written in the address of a picture.
    function hex(value: color): string {
        return String(value).slice(1);
    }
}
