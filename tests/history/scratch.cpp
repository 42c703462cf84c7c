#include "tests/history/scratch.h"

#include <QFile>
#include <QRegularExpression>

namespace hiki::test {

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

history::ImportReport importText(history::Database& database, const QByteArray& records) {
    return history::importGames(database, catalog(), sourceOf({records.begin(), records.end()}))
        .finish();
}

QByteArray shared(history::Database& database) {
    QByteArray records;
    history::exportGames(database, {}, [&records](const std::string& record) {
        records += QByteArray::fromStdString(record);
    }).finish();
    return records;
}

QByteArray exported(history::Database& database) {
    return QString::fromUtf8(shared(database))
        .remove(QRegularExpression(R"(\[Hiki(Players|Versions) .*\n)"))
        .toUtf8();
}

QString dumpOf(history::Database& database) {
    QString dump;
    for (
        history::Cursor tables = database.run(
            "SELECT m.name, group_concat('quote(' || c.name || ')', ' || ') FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table' GROUP BY 1");
        tables.next();) {
        const QString table = tables.text();
        dump +=
            table +
            database
                .valueOf(
                    QString(
                        "SELECT group_concat(line, char(10)) FROM (SELECT %2 AS line FROM %1 ORDER BY 1)")
                        .arg(table, tables.text()))
                .toString();
    }
    return dump;
}

GameRecord recordOf(const std::string& id, const QString& actions) {
    return {{.id = id, .names = {{"Väinö", "Aino"}}, .date = "2026.12.25"},
            gameOf("start", actions)};
}

void playOn(GameRecord& record, std::mt19937& random) {
    Game& game = record.game;
    record.header.setTag("Clock", std::to_string(random()));
    // Choices are rare, so the clock runs on for a while at each.
    if (game.openHit() != nullptr && random() % 24 != 0)
        return;
    if (game.winner() || (!game.events().empty() && random() % 16 == 0)) {
        game.truncate(game.events().size() - 1 -
                      random() % std::min<std::size_t>(game.events().size(), 8));
    } else if (const PlayedAction* open = game.openHit()) {
        game.choose(open->action);
    } else {
        const PlayedAction next = randomAction(game.rules(), game.position(), random);
        game.add(next.action.isStrike()
                     ? rolledStrike(game.rules(), game.position(), next.action, next.roll)
                     : next);
    }
    const auto winner = game.winner();
    record.header.result = winner ? winFor(*winner) : Result::Unfinished;
}

} // namespace hiki::test
