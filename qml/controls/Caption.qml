import Hiki

Paragraph {
    size: Theme.smallText
    muted: true
}
