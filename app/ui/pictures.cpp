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

QColor colorIn(const QString& id, int part) {
    return {'#' + id.section('/', part, part)};
}

QImage rendered(const QString& file, int side) {
    QImageReader reader(file);
    reader.setScaledSize({side, side});
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// A stored game may have a board that only a missing plugin could explain.
Board placementOrEmpty(const QString& text) {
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
        painter.fillRect(image.rect(), colorIn(id, 0));
    }
    *size = image.size();
    return image;
}

QImage DieProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    // For each face, its pips as places on a three by three grid.
    static const QStringList Pips{"", "4", "26", "246", "0268", "02468", "023568"};
    const int side = std::max(1, requestedSize.width());
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(side / 100.0, side / 100.0);
    painter.setBrush(colorIn(id, 1));
    painter.drawRoundedRect(QRectF(0, 0, 100, 100), 21, 21);
    painter.setBrush(colorIn(id, 0));
    // A small die needs a whole pixel of edge to show on a light ground.
    const double edge = std::max(2.0, 100.0 / side);
    painter.drawRoundedRect(QRectF(edge, edge, 100 - 2 * edge, 97 - 2 * edge), 21 - edge,
                            21 - edge);
    painter.setBrush(colorIn(id, 2));
    for (const QChar pip : Pips.value(id.section('/', 3).toInt())) {
        const auto [row, column] = std::div(pip.digitValue(), 3);
        painter.drawEllipse(QPointF(26 + 24 * column, 23.5 + 25 * row), 9.2, 9.2);
    }
    *size = image.size();
    return image;
}

QImage PieceProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    QImage image = piece(id, std::max(1, requestedSize.width()));
    *size = image.size();
    return image;
}

QImage PieceProvider::piece(const QString& art, int side) {
    if (const QImage* kept = m_kept.object({art, side}))
        return *kept;
    QImage image = rendered(artFile("pieces/" + art), side);
    m_kept.insert({art, side}, new QImage(image), image.sizeInBytes());
    return image;
}

QImage BoardProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    const std::array colors{colorIn(id, 0), colorIn(id, 1)};
    const Board board = placementOrEmpty(id.section('/', 2));
    const int cell = std::max(1, requestedSize.width() / FileCount);
    QImage image(cell * FileCount, cell * FileCount, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(0, (MostRanks - board.ranks()) * cell / 2.0);
    for (int rank = 0; rank < board.ranks(); ++rank) {
        for (int file = 0; file < FileCount; ++file) {
            const QRect square(file * cell, (board.ranks() - 1 - rank) * cell, cell, cell);
            painter.fillRect(square, colors[(file + rank) % 2]);
            if (const auto standing = board.at(squareAt(file, rank)))
                painter.drawImage(square, m_pieces.piece(Wording::art(*standing), cell));
        }
    }
    *size = image.size();
    return image;
}

} // namespace hiki
