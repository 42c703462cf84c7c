#include "app/models/app/open_game.h"

#include "app/host/identity.h"
#include "engine/record/reader.h"
#include "engine/record/writer.h"

namespace hiki::open_game {

void note(const Controller& controller) {
    const QString id = QString::fromStdString(controller.header().id);
    if (isUnderWay(controller))
        return forget(id);
    const GameRecord& record = controller.record();
    const QStringList game = controller.isBegun() ? QStringList{id}
                                                  : QStringList{id, writeRecord(record).c_str(),
                                                                record.playNotes.c_str()};
    if (QSettings file = settingsFile(); file.value("openGame").toStringList() != game)
        file.setValue("openGame", game);
}

void forget(const QString& id) {
    if (QSettings file = settingsFile(); file.value("openGame").toStringList().value(0) == id)
        file.remove("openGame");
}

std::optional<GameRecord> recall(history::Store& store, const Catalog& catalog) {
    const QStringList game = settingsFile().value("openGame").toStringList();
    if (game.isEmpty())
        return std::nullopt;
    if (auto stored = store.reread(game[0].toStdString()))
        return stored;
    const std::string text = game.value(1).toStdString();
    auto read = RecordReader(catalog, text).next();
    auto* record = read ? std::get_if<GameRecord>(&*read) : nullptr;
    if (record == nullptr)
        return std::nullopt;
    record->playNotes = game.value(2).toStdString();
    return std::move(*record);
}

} // namespace hiki::open_game
