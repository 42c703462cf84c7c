import QtQuick

// One line that shrinks a little before it is cut short.
Label {
    wrapMode: Text.NoWrap
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Math.min(size, 11)
    elide: Text.ElideRight
}
