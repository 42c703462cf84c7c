#include "tests/ui/layout_audit.h"

#include "tests/ui/driver.h"

#include <QAccessible>
#include <QXmlStreamReader>

namespace hiki::test {
namespace {

constexpr double LeastTouchTarget = 48;
constexpr int LeastStrikesInView = 3;
constexpr double Slack = 1.01;

bool isControl(const QQuickItem& item) {
    return item.inherits("QQuickAbstractButton") || item.inherits("QQuickTextField") ||
           item.inherits("QQuickSlider");
}

QString accessibleName(QQuickItem* item) {
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item);
    return face != nullptr ? face->text(QAccessible::Name) : QString();
}

QString describe(const QQuickItem& item) {
    const QRect place = item.mapRectToScene(QRectF(QPointF(), item.size())).toRect();
    return QString("%1 \"%2\" (%3,%4 %5x%6)")
        .arg(item.objectName(), item.property("text").toString().left(40))
        .arg(place.x())
        .arg(place.y())
        .arg(place.width())
        .arg(place.height());
}

bool holds(const QRectF& outer, const QRectF& inner) {
    return outer.adjusted(-Slack, -Slack, Slack, Slack).contains(inner);
}

/// The part of an item that scrolling has not hidden. What a view hides in a direction in which it
/// does not scroll stays counted, since nothing would ever bring it out.
QRectF shownPartOf(const QQuickItem& item, QRectF place) {
    for (const QQuickItem* view = item.parentItem(); view != nullptr; view = view->parentItem()) {
        if (!view->inherits("QQuickFlickable"))
            continue;
        QRectF frame = view->mapRectToScene(view->boundingRect());
        if (view->property("contentWidth").toDouble() <= view->width() + Slack)
            frame = QRectF(place.left(), frame.top(), place.width(), frame.height());
        place &= frame;
    }
    return place;
}

QRectF placeOf(const QQuickItem& item) {
    return item.mapRectToScene(QRectF(QPointF(), item.size()));
}

QString faultOfText(const QQuickItem& item, const QRectF& windowFrame) {
    // A name may be of any length, so it may be cut short.
    if (item.property("text").toString().isEmpty() || item.objectName() == "userText")
        return {};
    if (item.property("truncated").toBool() ||
        item.property("contentWidth").toDouble() > item.width() + Slack ||
        item.property("contentHeight").toDouble() > item.height() + Slack)
        return "clipped text";
    if (const QRectF shown = shownPartOf(item, placeOf(item));
        !shown.isEmpty() && !holds(windowFrame, shown))
        return "text outside the window";
    for (const QQuickItem* holder = item.parentItem(); holder != nullptr;
         holder = holder->parentItem()) {
        if (isControl(*holder) && !holds(placeOf(*holder), placeOf(item)))
            return "text outside its control";
    }
    return {};
}

QString faultOfControl(QQuickItem& item, const QRectF& windowFrame) {
    if (std::min(item.width(), item.height()) < LeastTouchTarget - 0.01)
        return "small touch target";
    if (accessibleName(&item).isEmpty())
        return "no accessible name";
    const QRectF shown = shownPartOf(item, placeOf(item));
    return shown.isEmpty() || holds(windowFrame, shown) ? QString() : "outside the window";
}

QStringList overlapsAmong(const QList<QQuickItem*>& items) {
    QStringList faults;
    for (qsizetype one = 0; one < items.size(); ++one) {
        for (qsizetype other = 0; other < one; ++other) {
            const QRectF common = shownPartOf(*items[one], placeOf(*items[one])) &
                                  shownPartOf(*items[other], placeOf(*items[other]));
            // A button may lie wholly inside a row, which comes before it in the list.
            const bool nested = items[other]->isAncestorOf(items[one]) &&
                                holds(placeOf(*items[other]), placeOf(*items[one]));
            if (common.width() > Slack && common.height() > Slack && !nested)
                faults << "overlap: " + describe(*items[one]) + " and " + describe(*items[other]);
        }
    }
    return faults;
}

/// What is written on a board, or as the sign in a badge, goes by the size of that.
bool isPartOfAPicture(const QQuickItem& item) {
    const QQuickItem* holder = item.parentItem();
    while (holder != nullptr && holder->objectName() != "board")
        holder = holder->parentItem();
    return holder != nullptr || item.objectName() == "sign";
}

bool paints(const QQuickItem& item) {
    return item.flags().testFlag(QQuickItem::ItemHasContents) && item.opacity() > 0 &&
           (!item.inherits("QQuickRectangle") ||
            item.property("color").value<QColor>().alpha() > 0);
}

/// Only the board's own marks, and a try at a king, may lie on it.
QStringList coversOf(const QQuickItem& board, const QList<QQuickItem*>& items) {
    QStringList faults;
    for (const QQuickItem* item : items) {
        const QRectF common = shownPartOf(*item, placeOf(*item)) & placeOf(board);
        if (paints(*item) && !board.isAncestorOf(item) && common.width() > Slack &&
            common.height() > Slack)
            faults << "covers the board: " + describe(*item);
    }
    return faults;
}

/// Between two players' panels or big clocks, and under a lesson's text, it has to be smaller.
double leastShareOfBoard(QSize window, bool isSqueezed) {
    const bool isTablet = std::min(window.width(), window.height()) >= 600;
    if (isTablet && window.width() > window.height())
        return 0.5;
    if (isTablet)
        return isSqueezed ? 0.38 : 0.44;
    return isSqueezed ? 0.22 : 0.3;
}

QString faultOfStrikes(const QQuickItem& list) {
    const auto inView = std::ranges::count_if(
        visibleItems(list.property("contentItem").value<QQuickItem*>()),
        [&](const QQuickItem* row) {
            return row->objectName().startsWith("strike ") && holds(placeOf(list), placeOf(*row));
        });
    return inView >= std::min(LeastStrikesInView, list.property("count").toInt())
               ? QString()
               : "too few strikes in view";
}

QStringList faultsOfPlay(const QList<QQuickItem*>& items, QSize window) {
    const auto named = [&](const char* name) {
        const auto found = std::ranges::find(items, QString(name), &QQuickItem::objectName);
        return found != items.end() ? *found : nullptr;
    };
    const QQuickItem* board = named("board");
    if (board == nullptr || !board->property("game").isValid())
        return {};
    QStringList faults = coversOf(*board, items);
    const double share = board->width() * board->height() / (window.width() * window.height());
    auto* game = board->property("game").value<GameModel*>();
    const bool hasBigClocks =
        game->state().atTheTable && game->white()->property("time") != QString();
    if (share < leastShareOfBoard(window, hasBigClocks || named("farSeat") != nullptr ||
                                              named("lessonText") != nullptr))
        faults << QString("the board has only %1 % of the window").arg(qRound(share * 100));
    return faults;
}

QSet<QString> textsThatDifferInFinnish() {
    QXmlStreamReader catalogue(readFile(dataPath("../../app/translations/hiki_fi.ts")));
    QSet<QString> texts;
    QString english;
    while (!catalogue.atEnd()) {
        if (catalogue.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (catalogue.name() == u"source")
            english = catalogue.readElementText();
        else if (catalogue.name() == u"translation" &&
                 catalogue.readElementText(QXmlStreamReader::IncludeChildElements) != english)
            texts << english;
    }
    return texts;
}

} // namespace

QStringList englishLeftIn(QQuickWindow& window) {
    static const QSet<QString> English = textsThatDifferInFinnish();
    QStringList faults;
    for (const QQuickItem* item : visibleItems(window.contentItem())) {
        if (English.contains(item->property("text").toString()))
            faults << "not translated: " + describe(*item);
    }
    return faults;
}

QStringList textsSmallerThan(int pixels, QQuickWindow& window) {
    QStringList faults;
    for (const QQuickItem* item : visibleItems(window.contentItem())) {
        if (item->inherits("QQuickText") && !item->property("text").toString().isEmpty() &&
            item->property("font").value<QFont>().pixelSize() < pixels && !isPartOfAPicture(*item))
            faults << "small text: " + describe(*item);
    }
    return faults;
}

QStringList layoutFaultsOf(QQuickWindow& window) {
    QList<QQuickItem*> items = visibleItems(window.contentItem());
    const auto sheet = std::ranges::find_if(
        items, [](const QQuickItem* item) { return item->inherits("QQuickPopupItem"); });
    if (sheet != items.end())
        items = visibleItems(*sheet);

    const QRectF windowFrame(QPointF(), window.size());
    QStringList faults;
    QList<QQuickItem*> touchable;
    for (QQuickItem* item : std::as_const(items)) {
        QString fault;
        if (isControl(*item)) {
            touchable << item;
            fault = faultOfControl(*item, windowFrame);
        } else if (item->inherits("QQuickText")) {
            fault = faultOfText(*item, windowFrame);
        } else if (item->objectName() == "strikes") {
            fault = faultOfStrikes(*item);
        } else if (item->property("moveTarget").isValid()) {
            touchable << item;
            fault = accessibleName(item).isEmpty() ? "no accessible name" : "";
        }
        if (!fault.isEmpty())
            faults << fault + ": " + describe(*item);
    }
    return faults + overlapsAmong(touchable) + faultsOfPlay(items, window.size());
}

} // namespace hiki::test
