#pragma once

#include <QCache>
#include <QQuickImageProvider>

namespace hiki {

/// image://icon/RRGGBB/NAME: a one-colour SVG in that colour. Qt 6.4 has no effect that tints.
class IconProvider final : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

/// image://die/BODY/EDGE/PIPS/FACE: a die in those colours.
class DieProvider final : public QQuickImageProvider {
public:
    DieProvider() : QQuickImageProvider(Image) {}
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

/// image://piece/ART. It keeps what it has drawn, since Qt soon forgets a picture.
class PieceProvider final : public QQuickImageProvider {
public:
    PieceProvider() : QQuickImageProvider(Image) {}
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
    QImage piece(const QString& art, int side);

private:
    static constexpr qsizetype MostKeptBytes = 8'000'000;
    QCache<std::pair<QString, int>, QImage> m_kept{MostKeptBytes};
};

/// image://board/DARK/LIGHT/PLACEMENT: a small board in those colours, as one picture.
class BoardProvider final : public QQuickImageProvider {
public:
    BoardProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    PieceProvider m_pieces;
};

} // namespace hiki
