#include "app/history/transfer.h"

#include "app/history/checked_game.h"
#include "app/history/importer.h"
#include "app/history/link.h"
#include "app/history/schema.h"
#include "app/history/text_file.h"
#include "app/jobs/runner.h"
#include "engine/record/writer.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace hiki::history {
namespace {

constexpr int ExportsPerStep = 20;
/// What every SQLite file begins with.
constexpr QByteArrayView DatabaseSignature("SQLite format 3\0", 16);

Job<ImportReport> readRecords(Database& database, const Catalog& catalog, TextSource source,
                              ImportOptions options, std::function<double()> shareRead) {
    co_await database.verify();
    Importer importer(database, options);
    std::string start = source();
    if (start.find("#hiki") != std::string::npos)
        start = withLinkUnpacked(QString::fromStdString(start)).toStdString();
    if (isHouseRule(start)) {
        importer.report.belongings["rules"] = QJsonArray{QString::fromStdString(start)};
        co_return importer.report;
    }
    RecordReader reader(
        catalog, [&] { return start.empty() ? source() : std::exchange(start, {}); },
        options.remark);
    QHash<QByteArray, int> occurrences;
    for (int number = 1; const auto read = reader.next(); ++number) {
        importer.report.progress = shareRead();
        if (const auto* bad = std::get_if<BadRecord>(&*read)) {
            importer.refuse(*bad);
        } else {
            IncomingGame incoming = incomingGameOf(std::get<GameRecord>(*read));
            if (std::string& id = incoming.game.header.id; id.empty()) {
                const std::string identity = identityOf(reader.typedHeader(), incoming.game.text);
                const QByteArray hash =
                    QCryptographicHash::hash(QByteArray::fromStdString(identity),
                                             QCryptographicHash::Sha256)
                        .left(12);
                id = hash.toHex().toStdString() + '-' + std::to_string(++occurrences[hash]);
            }
            importer.take({reader.line(), number, Message("", "")}, std::move(incoming));
        }
        co_await EndOfStep();
    }
    co_return importer.finish();
}

/// Reads a history, and goes on past whatever is damaged in it.
class HistoryReader {
public:
    HistoryReader(Database& database, const Catalog& catalog, Database& source,
                  const ImportOptions& options)
        : m_database(database), m_catalog(catalog), m_source(source), m_isOwn(options.isOwn),
          m_hasVersions(hasVersions(source)), m_importer(database, options) {
        m_importer.firstRowOfFile = database.valueOf("SELECT max(id) FROM games").toLongLong() + 1;
    }

    Job<ImportReport> read() {
        try {
            co_await m_source.verify(m_isOwn);
        } catch (const std::runtime_error&) {
            m_isDamaged = true;
        }
        readPlayersAndEvenings();
        co_await EndOfStep();
        const std::set<qint64> rows = rowsOfGames();
        int number = 0;
        for (const qint64 row : rows) {
            m_importer.report.progress = ++number / static_cast<double>(rows.size());
            readGame(row, number);
            co_await EndOfStep();
        }
        readTheRest();
        if (m_isDamaged)
            m_importer.refuse(
                {.cause = Message::tr("It is damaged. Every game that could be read was taken.")});
        co_return m_importer.finish();
    }

private:
    template <typename Read>
    auto tolerate(Read read) -> decltype(read()) {
        try {
            return read();
        } catch (const std::runtime_error&) {
            m_isDamaged = true;
            return {};
        }
    }

    void readPlayersAndEvenings() {
        const auto players = tolerate([this] { return identitiesIn(m_source); });
        const auto evenings = tolerate([this] { return sharedEvenings(m_source); });
        m_database.write([&] {
            mergeIdentities(m_database, players, m_hasVersions);
            for (const SharedEvening& evening : evenings) {
                if (m_hasVersions || sharedEvenings(m_database, evening.id).empty())
                    mergeEvening(m_database, evening, true);
            }
        });
        for (const Identity& theirs : m_hasVersions ? std::vector<Identity>() : players) {
            if (const auto ours = identitiesFrom(m_database, theirs.uid);
                !ours.empty() && ours.front().name != theirs.name) {
                m_importer.tell(
                    {.cause =
                         Message::tr(
                             "%1 is called %2 in this file, which does not say which name is the later.")
                             .arg(ours.front().name.toStdString())
                             .arg(theirs.name.toStdString())});
            }
        }
    }

    /// Where one table is damaged, another may still know of a game.
    std::set<qint64> rowsOfGames() {
        std::set<qint64> rows;
        const auto collect = [&](const char* sql) {
            tolerate([&] {
                for (Cursor found = m_source.run(sql); found.next();)
                    rows.insert(found.number());
                return true;
            });
        };
        collect("SELECT id FROM games NOT INDEXED");
        if (m_isDamaged) {
            collect("SELECT game_id FROM seats");
            collect("SELECT game_id FROM events");
        }
        return rows;
    }

    void readGame(qint64 row, int number) {
        std::optional<WholeGame> game;
        const auto failure = failureOf(
            [&] { m_source.read([&] { game = checkedGameAt(m_source, row, m_catalog); }); });
        if (failure)
            return m_importer.refuse(
                {.game = number,
                 .cause = Message::tr("A game could not be read. %1").arg(*failure)});
        if (game && !m_hasVersions)
            game->versions.reset();
        if (game)
            m_importer.take({0, number, Message("", "")}, {std::move(*game)});
    }

    void readTheRest() {
        const QStringList deleted = tolerate([this] { return deletedGames(m_source); });
        const QString belongings = tolerate([this] { return factOf(m_source, BelongingsFact); });
        m_importer.report.belongings = QJsonDocument::fromJson(belongings.toUtf8()).object();
        if (!m_isOwn) {
            for (const QString& game : deleted)
                m_importer.noteDeletedThere(game);
            return;
        }
        const QString id = tolerate([this] { return factOf(m_source, HistoryIdFact); });
        const auto evening = tolerate([this] { return eveningUnderWay(m_source); });
        m_database.write([&] {
            setFact(m_database, HistoryIdFact, id);
            for (const QString& game : deleted)
                m_database.run(
                    "REPLACE INTO deleted_games SELECT ? WHERE NOT EXISTS (SELECT 1 FROM games WHERE uid = ?)",
                    {game, game});
            if (evening)
                m_database.run("UPDATE evenings SET ended = 0 WHERE uid = ?",
                               {QString::fromStdString(evening->id)});
        });
    }

    Database& m_database;
    const Catalog& m_catalog;
    Database& m_source;
    const bool m_isOwn;
    const bool m_hasVersions;
    bool m_isDamaged = false;
    Importer m_importer;
};

} // namespace

/// In a record's tag, the quotes of a house rule are escaped.
bool isHouseRule(const std::string& text) {
    static const QRegularExpression key(R"("clauses"\s*:)");
    return text.find("clauses") != std::string::npos &&
           text.find("[HouseRule") == std::string::npos &&
           key.match(QString::fromStdString(text)).hasMatch();
}

Job<ImportReport> importGames(Database& database, const Catalog& catalog, TextSource source,
                              ImportOptions options) {
    return readRecords(database, catalog, std::move(source), std::move(options), [] { return -1; });
}

Job<ImportReport> importHistory(Database& database, const Catalog& catalog, Database& source,
                                ImportOptions options) {
    co_await database.verify();
    HistoryReader reader(database, catalog, source, options);
    co_return co_await reader.read();
}

Job<ImportReport> importFile(Database& database, const Catalog& catalog, QString path,
                             ImportOptions options) {
    refuseHistoryFile(database.path(), path);
    TextFile file(path);
    if (file.startsWith(DatabaseSignature)) {
        Database backup(path, Database::Kind::Backup);
        auto reading = importHistory(database, catalog, backup, options);
        co_return co_await reading;
    }
    auto reading = readRecords(database, catalog, file.source(), options,
                               [&file] { return file.shareRead(); });
    co_return co_await reading;
}

Job<> exportGames(Database& database, const Filter& filter,
                  std::function<void(const std::string& record)> take) {
    return forEachGame(database, Selection(filter), "g.id", "0", ExportsPerStep,
                       [&database, take = std::move(take)](const QVariant& row, Cursor&) {
                           take(sharedRecordOf(database, storedGameAt(database, row.toLongLong())));
                       });
}

} // namespace hiki::history
