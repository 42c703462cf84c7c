#include "app/play/game_setup.h"

#include <QDateTime>
#include <QUuid>

namespace hiki {

GameSetup GameSetup::of(const GameRecord& record) {
    const GameHeader& header = record.header;
    return {header.mode,
            {record.game.sharedRules(), record.game.start()},
            header.names,
            header.computerLevels,
            TimeControl::of(header),
            header.isRated()};
}

GameSetup GameSetup::withSidesSwapped() const {
    GameSetup swapped = *this;
    std::ranges::reverse(swapped.names.values);
    std::ranges::reverse(swapped.computerLevels.values);
    if (swapped.timeControl)
        std::ranges::reverse(swapped.timeControl->base.values);
    return swapped;
}

GameRecord GameSetup::newRecord() const {
    const QDateTime now = QDateTime::currentDateTime();
    // The history sorts the games of one second by their ids, so an id begins with its time.
    QUuid id = QUuid::createUuid();
    id.data1 = static_cast<uint>(now.toMSecsSinceEpoch() >> 16);
    id.data2 = static_cast<ushort>(now.toMSecsSinceEpoch());
    GameRecord record{{.id = id.toString(QUuid::WithoutBraces).toStdString(),
                       .mode = mode,
                       .names = names,
                       .computerLevels = computerLevels,
                       .date = now.toString("yyyy.MM.dd").toStdString(),
                       .time = now.toString("HH:mm:ss").toStdString()},
                      Game(start)};
    if (timeControl)
        timeControl->writeTo(record.header);
    const bool isEven =
        start.position == startPosition(*start.rules) &&
        (!timeControl || timeControl->base[Color::White] == timeControl->base[Color::Black]);
    record.header.setRated(rated && isEven);
    return record;
}

} // namespace hiki
