#include "app/ui/pictures.h"

#include "app/models/common/wording.h"
#include "engine/notation/position_text.h"

#include <QImageReader>
#include <QPainter>

namespace hiki {
namespace {

QString artFile(const QString& name) {
    return ":/qt/qml/Hiki/art/" + name + ".svg";
}

QImage rendered(const QString& file, int side) {
    QImageReader reader(file);
    reader.setScaledSize({side, side});
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// A stored game may have a board that only a missing plugin could explain.
Placement placementOrEmpty(const QString& text) {
    try {
        return parsePlacement(text.toStdString());
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    const QString name = id.section('/', 1);
    const int side = std::max(1, requestedSize.width());
    QImage image = rendered(name.startsWith(':') ? name : artFile("icons/" + name), side);
    if (image.isNull() && name.startsWith(':'))
        image = rendered(artFile("icons/puzzle"), side);
    if (!image.isNull()) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), QColor('#' + id.section('/', 0, 0)));
    }
    *size = image.size();
    return image;
}

QImage BoardProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    const std::array colors{QColor('#' + id.section('/', 0, 0)),
                            QColor('#' + id.section('/', 1, 1))};
    const Placement placement = placementOrEmpty(id.section('/', 2));
    const int cell = std::max(1, requestedSize.width() / FileCount);
    QImage image(cell * FileCount, cell * FileCount, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(0, (MostRanks - placement.ranks) * cell / 2.0);
    for (int rank = 0; rank < placement.ranks; ++rank) {
        for (int file = 0; file < FileCount; ++file) {
            const QRect square(file * cell, (placement.ranks - 1 - rank) * cell, cell, cell);
            painter.fillRect(square, colors[(file + rank) % 2]);
            if (const auto standing = placement.board.at(squareAt(file, rank)))
                painter.drawImage(square, piece(Wording::art(*standing), cell));
        }
    }
    *size = image.size();
    return image;
}

const QImage& BoardProvider::piece(const QString& art, int side) {
    QImage& image = m_pieces[{art, side}];
    if (image.isNull())
        image = rendered(artFile("pieces/" + art), side);
    return image;
}

} // namespace hiki
