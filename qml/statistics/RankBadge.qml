import Hiki

// A player's place on the leaderboard, in the colour that stays with that player.
Badge {
    required property int rank
    required property int hue

    implicitWidth: Theme.icon * Theme.textScale
    implicitHeight: implicitWidth
    color: Theme.lines[Math.max(0, hue - 1) % Theme.lines.length]
    text: rank
    ink: Theme.accentText
    size: width * 0.55
}
