// Games into the history.

#include "app/host/text.h"
#include "app/models/history/transfer_model.h"
#include "app/platform/exchange.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace hiki {
namespace {

constexpr int MostListedBadRecords = 100;

} // namespace

void TransferModel::importFile(const QUrl& file) {
    // Only Android knows the name of what is behind its address.
    const QString name =
        file.scheme() == "content" ? QFileInfo(fileNameOf(file)).fileName() : file.fileName();
    importFrom(name, [&rules = catalog(), file, name](history::Database& database,
                                                      const history::ImportOptions& options) {
        if (file.isLocalFile())
            return history::importFile(database, rules, file.toLocalFile(), options);
        const QTemporaryDir folder;
        if (const QString fault = exchange::fetch(file, folder.filePath(name)); !fault.isEmpty()) {
            throw InputError(Message::tr("The file %1 cannot be read: %2")
                                 .arg(Message({}, name.toStdString()))
                                 .arg(Message({}, fault.toStdString())));
        }
        return history::importFile(database, rules, folder.filePath(name), options);
    });
}

void TransferModel::importClipboard() {
    exchange::readClipboard([self = QPointer(this)](QString pasted) {
        if (!self)
            return;
        const std::string text = pasted.remove(QChar::ByteOrderMark).toStdString();
        self->importFrom(tr("Clipboard"),
                         [&rules = self->catalog(), text](history::Database& database,
                                                          const history::ImportOptions& options) {
                             return history::importGames(database, rules, sourceOf(text), options);
                         });
    });
}

void TransferModel::importFrom(const QString& name, const Import& import) {
    if (!begin(tr("Import")))
        return;
    store().catchUp();
    run(
        [this, name, import](history::Database& database) {
            const auto tellEnd = qScopeGuard([this] { m_news.post([this] { emit imported(); }); });
            return import(database, optionsFor(database, name));
        },
        [this](const history::ImportReport& report) {
            if (report.added + report.alreadyThere == 1)
                m_onlyGame = QString::fromStdString(report.firstId);
            for (const std::string& json : report.houseRules)
                m_houseRules << QString::fromStdString(json);
            // Behind the news of its progress.
            showFromJob(summaryOf(report), 1);
        });
}

history::ImportOptions TransferModel::optionsFor(history::Database& database, const QString& name) {
    return {.remark =
                [this, name, count = 0](const BadRecord& record) mutable {
                    if (++count > MostListedBadRecords)
                        return;
                    const BadRecordRow row{translated(record.describe(name.toStdString()))};
                    m_news.post([this, row] { m_badRecords.append({row}); });
                },
            .difference =
                [this, &database, count = 0](history::Difference difference) mutable {
                    if (++count <= DifferenceQueue::Most)
                        m_news.post([this, entry = DifferenceQueue::entryOf(
                                               database, std::move(difference))] {
                            m_differences.append(entry);
                        });
                },
            .progress =
                [this](const history::ImportReport& soFar) {
                    showFromJob(summaryOf(soFar), soFar.progress);
                    return !m_cancelled;
                }};
}

QString TransferModel::summaryOf(const history::ImportReport& report) {
    QStringList lines{tr("%n game(s) added.", nullptr, static_cast<int>(report.added))};
    if (report.alreadyThere > 0)
        lines << tr("%n game(s) already in the history.", nullptr,
                    static_cast<int>(report.alreadyThere));
    if (report.updated > 0)
        lines << tr("%n of them updated.", nullptr, static_cast<int>(report.updated));
    if (report.different > 0)
        lines << tr("%n of them different.", nullptr, static_cast<int>(report.different));
    if (report.bad > 0)
        lines << tr("%n record(s) could not be read.", nullptr, static_cast<int>(report.bad));
    if (report.cancelled)
        lines << tr("Stopped. Import the same file again to add the rest.");
    return lines.join('\n');
}

void TransferModel::settle(Keep keep, bool all) {
    std::vector<history::WholeGame> games = m_differences.take(all ? m_differences.count() : 1);
    if (keep == KeepStored)
        return;
    run(
        [games = std::move(games), keep](history::Database& database) {
            for (const history::WholeGame& game : games)
                database.write([&] {
                    history::mergeGame(database, game, static_cast<history::OnDifference>(keep));
                });
        },
        [this] { emit imported(); });
}

} // namespace hiki
