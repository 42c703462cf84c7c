#include "app/history/transfer.h"

#include "app/history/game_saver.h"
#include "app/history/games.h"
#include "engine/record/writer.h"

#include <QCryptographicHash>
#include <QFile>
#include <QThread>

namespace hiki::history {
namespace {

constexpr qint64 ChunkSize = 65'536;
/// About ten games, or a few milliseconds with the lock held.
constexpr std::size_t BatchWeight = 2500;
constexpr std::size_t WeightOfAGame = 50;

[[noreturn]] void refuseFile(const QFile& file) {
    throw InputError(Message::tr("The file %1 cannot be read: %2")
                         .arg(Message({}, file.fileName().toStdString()))
                         .arg(file.errorString().toStdString()));
}

/// Ids that are made from this are stored, so it must give the same in every release.
QByteArray fingerprintOf(const GameRecord& record) {
    GameHeader header = record.header;
    std::ranges::stable_sort(header.tags, {}, &Tag::name);
    GameText game = gameTextOf(record.game);
    game.clocks.clear();
    const QByteArray text = QByteArray::fromStdString(writeRecord(header, game));
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(12);
}

class Importer {
public:
    Importer(Database& database, const ImportWatcher& watcher)
        : m_database(database), m_watcher(watcher) {}

    ImportReport run(const Catalog& catalog, const ByteSource& source) {
        RecordReader reader(catalog, [&] {
            std::string chunk = source();
            m_report.bytesRead += std::ssize(chunk);
            return chunk;
        });
        while (auto read = reader.next()) {
            std::visit([this](auto& record) { take(std::move(record)); }, *read);
            m_weight += WeightOfAGame;
            if (m_weight < BatchWeight)
                continue;
            writeBatch();
            m_report.cancelled = m_watcher.progress && !m_watcher.progress(m_report);
            if (m_report.cancelled)
                break;
        }
        writeBatch();
        return m_report;
    }

private:
    void take(const BadRecord& record) {
        ++m_report.bad;
        if (m_watcher.badRecord)
            m_watcher.badRecord(record);
    }

    void take(GameRecord&& record) {
        if (record.header.id.empty()) {
            const QByteArray fingerprint = fingerprintOf(record);
            record.header.id = fingerprint.toHex().toStdString() + '-' +
                               std::to_string(++m_occurrences[fingerprint]);
        }
        if (m_report.firstId.empty())
            m_report.firstId = record.header.id;
        m_weight += record.game.events().size();
        m_batch.push_back(std::move(record));
    }

    void writeBatch() {
        m_weight = 0;
        if (m_batch.empty())
            return;
        m_database.write([this] {
            for (const GameRecord& record : m_batch)
                ++(addGame(m_database, record) ? m_report.added : m_report.alreadyThere);
        });
        m_batch.clear();
        // A writer that waits gets its turn even if it shares this core.
        QThread::usleep(300);
    }

    Database& m_database;
    const ImportWatcher& m_watcher;
    ImportReport m_report;
    std::vector<GameRecord> m_batch;
    std::size_t m_weight = 0;
    QHash<QByteArray, int> m_occurrences;
};

} // namespace

ByteSource fileSource(const QString& path) {
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        refuseFile(*file);
    return [file] {
        const QByteArray chunk = file->read(ChunkSize);
        if (file->error() != QFile::NoError)
            refuseFile(*file);
        return chunk.toStdString();
    };
}

ImportReport importGames(Database& database, const Catalog& catalog, const ByteSource& source,
                         const ImportWatcher& watcher) {
    database.verify();
    return Importer(database, watcher).run(catalog, source);
}

qint64 exportGames(Database& database, const Filter& filter,
                   const std::function<bool(const std::string& record)>& take) {
    const Selection selection(filter);
    qint64 count = 0;
    database.read([&] {
        Cursor rows =
            database.run("SELECT g.id" + selection.sql + " ORDER BY g.id", selection.values);
        while (rows.next()) {
            const StoredGame game = storedGameAt(database, rows.number());
            if (!take(writeRecord(game.header, game.text)))
                break;
            ++count;
        }
    });
    return count;
}

} // namespace hiki::history
