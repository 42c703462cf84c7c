#include "app/history/transfer.h"

#include "app/history/backup.h"
#include "app/history/evenings.h"
#include "app/history/text_file.h"
#include "engine/record/writer.h"

#include <QCryptographicHash>
#include <QThread>

namespace hiki::history {
namespace {

/// About ten games, or a few milliseconds with the lock held.
constexpr std::size_t BatchWeight = 2500;
constexpr std::size_t WeightOfAGame = 50;
constexpr int ExportsPerStep = 20;

struct Arrival {
    int line = 0;
    int number = 0;
    WholeGame game;
};

class Importer {
public:
    Importer(Database& database, const Catalog& catalog, const ImportOptions& options)
        : m_database(database), m_catalog(catalog), m_options(options) {}

    Job<ImportReport> readRecords(TextSource source, std::function<double()> shareRead) {
        co_await m_database.verify();
        RecordReader reader(m_catalog, source, m_options.remark);
        QHash<QByteArray, int> occurrences;
        for (int number = 1; !m_report.cancelled; ++number) {
            co_await EndOfStep();
            const auto read = reader.next();
            if (!read)
                break;
            m_report.progress = shareRead();
            if (const auto* bad = std::get_if<BadRecord>(&*read)) {
                refuse(*bad);
                continue;
            }
            WholeGame game = wholeGameOf(std::get<GameRecord>(*read));
            if (game.header.id.empty()) {
                const QByteArray hash =
                    QCryptographicHash::hash(
                        QByteArray::fromStdString(identityOf(reader.typedHeader(), game.text)),
                        QCryptographicHash::Sha256)
                        .left(12);
                game.header.id =
                    hash.toHex().toStdString() + '-' + std::to_string(++occurrences[hash]);
            }
            take({reader.line(), number, std::move(game)});
        }
        writeBatch();
        co_return m_report;
    }

    Job<ImportReport> readBackup(Database& backup) {
        co_await m_database.verify();
        co_await backup.verify();
        for (const Message& refusal : adoptRenames(m_database, backup))
            tell({.cause = refusal});
        std::vector<Evening> newEvenings = listEvenings(backup);
        std::erase_if(newEvenings,
                      [&](const Evening& evening) { return hasEvening(m_database, evening.id); });
        co_await readGamesOf(backup);
        // Its games tell of an evening only as it stood when each was played.
        m_database.write([&] {
            for (const Evening& evening : newEvenings)
                updateEvening(m_database, evening);
        });
        co_return m_report;
    }

    void tell(const BadRecord& remark) const {
        if (m_options.remark)
            m_options.remark(remark);
    }

private:
    Job<> readGamesOf(Database& backup) {
        const auto count =
            backup.valueOf("SELECT count(*) FROM games WHERE deleted = 0").toDouble();
        Cursor rows = backup.run("SELECT id FROM games WHERE deleted = 0 ORDER BY id");
        for (int number = 1; !m_report.cancelled && rows.next(); ++number) {
            co_await EndOfStep();
            m_report.progress = number / count;
            try {
                take({0, number, checkedGameAt(backup, rows.number(), m_catalog)});
            } catch (const InputError& error) {
                refuse({.game = number, .cause = error.cause()});
            }
        }
        writeBatch();
    }

    void refuse(const BadRecord& record) {
        ++m_report.bad;
        tell(record);
        weigh(0);
    }

    void take(Arrival arrival) {
        m_batch.push_back(std::move(arrival));
        weigh(m_batch.back().game.text.events.size());
    }

    void weigh(std::size_t events) {
        m_weight += WeightOfAGame + events;
        if (m_weight >= BatchWeight)
            m_report.cancelled = !writeBatch();
    }

    /// Says whether to go on.
    bool writeBatch() {
        std::vector<Merged> outcomes;
        if (!m_batch.empty()) {
            m_database.write([&] {
                for (const Arrival& arrival : m_batch)
                    outcomes.push_back(mergeGame(m_database, arrival.game, m_options.onDifference));
            });
            // A writer that waits gets its turn even if it shares this core.
            QThread::usleep(300);
        }
        for (std::size_t index = 0; index < outcomes.size(); ++index)
            count(outcomes[index], std::move(m_batch[index]));
        m_batch.clear();
        m_weight = 0;
        return !m_options.progress || m_options.progress(m_report);
    }

    void count(const Merged& merged, Arrival arrival) {
        if (m_report.firstId.empty())
            m_report.firstId = merged.id;
        for (const std::string& json : arrival.game.text.houseRules) {
            if (m_report.houseRules.size() < MostHouseRules &&
                std::ranges::count(m_report.houseRules, json) == 0)
                m_report.houseRules.push_back(json);
        }
        ++(merged.added ? m_report.added : m_report.alreadyThere);
        m_report.updated += merged.updated ? 1 : 0;
        m_report.different += merged.difference ? 1 : 0;
        if (!merged.difference || !m_options.difference)
            return;
        const Message cause =
            Message::tr("It differs from the stored game in: %1.").arg(*merged.difference);
        m_options.difference({{arrival.line, arrival.number, cause}, std::move(arrival.game)});
    }

    Database& m_database;
    const Catalog& m_catalog;
    const ImportOptions& m_options;
    ImportReport m_report;
    std::vector<Arrival> m_batch;
    std::size_t m_weight = 0;
};

} // namespace

Job<ImportReport> importGames(Database& database, const Catalog& catalog, TextSource source,
                              ImportOptions options) {
    Importer importer(database, catalog, options);
    co_return co_await importer.readRecords(source, [] { return -1; });
}

Job<ImportReport> importFile(Database& database, const Catalog& catalog, QString path,
                             ImportOptions options) {
    refuseHistoryFile(database.path(), path);
    TextFile file(path);
    Importer importer(database, catalog, options);
    if (file.startsWith(DatabaseSignature)) {
        Database backup(path, Database::Kind::Backup);
        co_return co_await importer.readBackup(backup);
    }
    auto reading = importer.readRecords(file.source(), [&file] { return file.shareRead(); });
    const ImportReport report = co_await reading;
    if (const auto remark = file.remark(); remark && !report.firstId.empty())
        importer.tell({.cause = *remark});
    co_return report;
}

Job<> exportGames(Database& database, const Filter& filter,
                  std::function<void(const std::string& record)> take) {
    return forEachGame(database, Selection(filter), "g.id", "0", ExportsPerStep,
                       [&database, take = std::move(take)](const QVariant& row, Cursor&) {
                           const StoredGame game = storedGameAt(database, row.toLongLong());
                           take(writeRecord(game.header, game.text));
                       });
}

} // namespace hiki::history
