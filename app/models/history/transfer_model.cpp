#include "app/models/history/transfer_model.h"

#include "app/history/csv.h"
#include "app/host/text.h"
#include "engine/record/writer.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QSaveFile>
#include <QStandardPaths>

namespace hiki {
namespace {

constexpr int MostListedBadRecords = 100;
constexpr int GamesBetweenReports = 100;
/// Android's clipboard takes a megabyte, at two bytes to a letter.
constexpr qsizetype MostClipboardBytes = 400'000;

/// QFile opens Android's "content:" addresses as they are.
QString fileNameOf(const QUrl& url) {
    return url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded);
}

[[noreturn]] void refuseTransfer(const QString& sentence) {
    throw InputError(Message({}, sentence.toStdString()));
}

/// A file that replaces the old one only once all of it is written.
class ExportFile {
public:
    ExportFile(const QUrl& url, const history::Database& database) : m_file(fileNameOf(url)) {
        database.refuseOwnFile(m_file.fileName());
        m_file.setDirectWriteFallback(true);
        require(m_file.open(QIODevice::WriteOnly));
    }

    void write(const QByteArray& bytes) { require(m_file.write(bytes) == bytes.size()); }
    void commit() { require(m_file.commit()); }

private:
    void require(bool worked) const {
        if (!worked) {
            refuseTransfer(TransferModel::tr("The file %1 cannot be written: %2")
                               .arg(m_file.fileName(), m_file.errorString()));
        }
    }

    QSaveFile m_file;
};

} // namespace

TransferModel::~TransferModel() {
    cancel();
}

QUrl TransferModel::suggestedFile(const QString& name) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QUrl::fromLocalFile((documents.exists() ? documents : QDir::home()).filePath(name));
}

QString TransferModel::fileInTheWay(const QUrl& file) {
    const QFileInfo info(fileNameOf(file));
    return info.size() > 0 ? info.fileName() : QString();
}

void TransferModel::importFile(const QUrl& file) {
    const QString path = fileNameOf(file);
    importFrom(QFileInfo(path).fileName(), [path](const history::Database& database) {
        database.refuseOwnFile(path);
        return Source{history::fileSource(path), QFile(path).size()};
    });
}

void TransferModel::importClipboard() {
    const auto text =
        std::make_shared<std::string>(QGuiApplication::clipboard()->text().toStdString());
    importFrom(tr("Clipboard"), [text](const history::Database&) {
        return Source{sourceOf(*text), std::ssize(*text)};
    });
}

void TransferModel::importFrom(const QString& name, const Opener& open) {
    if (!begin(tr("Import")))
        return;
    run(
        [this, &rules = catalog(), name, open](history::Database& database) {
            const auto tellEnd = qScopeGuard([this] { m_news.post([this] { emit imported(); }); });
            const Source source = open(database);
            return history::importGames(database, rules, source.bytes,
                                        watcherOf(name, source.size));
        },
        [this](const history::ImportReport& report) {
            if (report.added + report.alreadyThere == 1)
                m_onlyGame = QString::fromStdString(report.firstId);
            show(summaryOf(report), 1);
        });
}

history::ImportWatcher TransferModel::watcherOf(const QString& name, qint64 size) {
    return {.badRecord =
                [this, name, count = 0](const BadRecord& record) mutable {
                    if (++count > MostListedBadRecords)
                        return;
                    const BadRecordRow row{translated(record.describe(name.toStdString()))};
                    m_news.post([this, row] { m_badRecords.append({row}); });
                },
            .progress =
                [this, size](const history::ImportReport& soFar) {
                    const auto read = static_cast<double>(soFar.bytesRead);
                    showFromJob(summaryOf(soFar), size > 0 ? read / static_cast<double>(size) : -1);
                    return !m_cancelled;
                }};
}

QString TransferModel::summaryOf(const history::ImportReport& report) {
    QStringList lines{tr("%n game(s) added.", nullptr, static_cast<int>(report.added))};
    if (report.alreadyThere > 0)
        lines << tr("%n game(s) already in the history.", nullptr,
                    static_cast<int>(report.alreadyThere));
    if (report.bad > 0)
        lines << tr("%n record(s) could not be read.", nullptr, static_cast<int>(report.bad));
    if (report.cancelled)
        lines << tr("Stopped. Import the same file again to add the rest.");
    return lines.join('\n');
}

std::function<qint64(history::Database&, const TransferModel::Sink&)> TransferModel::exporter() {
    if (!m_gameId.isEmpty()) {
        return [id = m_gameId.toStdString()](history::Database& database, const Sink& sink) {
            const history::StoredGame game = history::storedGame(database, id);
            sink(QByteArray::fromStdString(writeRecord(game.header, game.text)));
            return 1;
        };
    }
    return [this, filter = m_filter->value()](history::Database& database, const Sink& sink) {
        const auto total = static_cast<double>(history::countGames(database, filter));
        int written = 0;
        return history::exportGames(database, filter, [&](const std::string& record) {
            if (m_cancelled)
                refuseTransfer(tr("The export was stopped."));
            sink(QByteArray::fromStdString(record));
            if (++written % GamesBetweenReports == 0)
                showFromJob({}, written / total);
            return true;
        });
    };
}

void TransferModel::exportFile(const QUrl& file) {
    if (!begin(tr("Export")))
        return;
    run(
        [file, write = exporter()](history::Database& database) {
            ExportFile out(file, database);
            const qint64 count = write(database, std::bind_front(&ExportFile::write, &out));
            out.commit();
            return static_cast<int>(count);
        },
        [this](int count) { show(tr("%n game(s) saved to the file.", nullptr, count), 1); });
}

void TransferModel::exportClipboard() {
    if (!begin(tr("Export")))
        return;
    run(
        [write = exporter()](history::Database& database) {
            QByteArray text;
            const qint64 count = write(database, [&text](const QByteArray& record) {
                if (text.append(record).size() > MostClipboardBytes)
                    refuseTransfer(tr("That is too much for the clipboard. Save it to a file."));
            });
            return std::pair(QString::fromUtf8(text), static_cast<int>(count));
        },
        [this](const std::pair<QString, int>& records) {
            QGuiApplication::clipboard()->setText(records.first);
            show(tr("%n game(s) copied to the clipboard.", nullptr, records.second), 1);
        });
}

void TransferModel::exportStatistics(const QUrl& file) {
    if (!begin(tr("Export")))
        return;
    run(
        [file, filter = m_filter->value()](history::Database& database) {
            ExportFile out(file, database);
            out.write(history::statisticsCsv(history::statisticsOf(database, filter)));
            out.commit();
        },
        [this] { show(tr("The statistics are saved to the file."), 1); });
}

history::Jobs& TransferModel::jobs() {
    return m_jobs ? *m_jobs : m_jobs.emplace(store().path());
}

bool TransferModel::begin(const QString& title) {
    const bool isFree = !isBusy();
    if (isFree) {
        m_cancelled = false;
        m_title = title;
        m_onlyGame.clear();
        m_badRecords.set({});
        show({}, 0);
    }
    emit started();
    return isFree;
}

void TransferModel::show(const QString& summary, double progress) {
    m_summary = summary;
    m_progress = progress;
    emit changed();
}

void TransferModel::showFromJob(const QString& summary, double progress) {
    m_news.post([this, summary, progress] { show(summary, progress); });
}

} // namespace hiki
