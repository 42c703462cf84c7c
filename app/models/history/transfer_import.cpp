// Games into the history.

#include "app/host/text.h"
#include "app/models/history/transfer_model.h"

#include <QFileInfo>

namespace hiki {
namespace {

constexpr int MostListedBadRecords = 100;

} // namespace

void TransferModel::importFile(const QUrl& file) {
    // Only Android knows the name of what is behind its address.
    const QString name =
        file.scheme() == "content" ? QFileInfo(fileNameOf(file)).fileName() : file.fileName();
    importFrom(name,
               [this, file, name](history::Database& database, history::ImportOptions options) {
                   const QString path = pathFor(file);
                   if (const QString fault = file.isLocalFile() ? "" : exchange::fetch(file, path);
                       !fault.isEmpty()) {
                       throw InputError(Message::tr("The file %1 cannot be read: %2")
                                            .arg(Message({}, name.toStdString()))
                                            .arg(Message({}, fault.toStdString())));
                   }
                   return history::importFile(database, catalog(), path, std::move(options));
               });
}

void TransferModel::importClipboard() {
    exchange::readClipboard(this, [this](QString pasted) {
        const std::string text = pasted.remove(QChar::ByteOrderMark).toStdString();
        importFrom(tr("Clipboard"), [this, text](history::Database& database,
                                                 history::ImportOptions options) {
            return history::importGames(database, catalog(), sourceOf(text), std::move(options));
        });
    });
}

void TransferModel::importFrom(const QString& name, const Import& import) {
    if (!begin(tr("Import")))
        return;
    store().catchUp();
    m_soFar.emplace();
    start([this, name, import](
              history::Database& database) { return import(database, optionsFor(database, name)); },
          [this](const history::ImportReport& report) {
              if (report.added + report.alreadyThere == 1)
                  m_onlyGame = QString::fromStdString(report.firstId);
              for (const std::string& json : report.houseRules)
                  m_houseRules << QString::fromStdString(json);
              m_folder.reset();
              show(summaryOf(report), 1);
          });
    connect(this, &HistoryClient::busyChanged, this, &TransferModel::imported,
            Qt::SingleShotConnection);
}

history::ImportOptions TransferModel::optionsFor(history::Database& database, const QString& name) {
    return {.remark =
                [this, name](const BadRecord& record) {
                    if (m_badRecords.rowCount() < MostListedBadRecords)
                        m_badRecords.append({{translated(record.describe(name.toStdString()))}});
                },
            .difference =
                [this, &database](history::Difference difference) {
                    if (m_differences.count() < DifferenceQueue::Most)
                        m_differences.append(
                            DifferenceQueue::entryOf(database, std::move(difference)));
                },
            .progress =
                [this](const history::ImportReport& soFar) {
                    m_soFar = soFar;
                    show(summaryOf(soFar), soFar.progress);
                    return true;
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
    return lines.join('\n');
}

void TransferModel::settle(Keep keep, bool all) {
    std::vector<history::WholeGame> games = m_differences.take(all ? m_differences.count() : 1);
    if (keep == KeepStored)
        return;
    start(
        [games = std::move(games), keep](history::Database& database) -> Job<> {
            for (const history::WholeGame& game : games) {
                database.write([&] {
                    history::mergeGame(database, game, static_cast<history::OnDifference>(keep));
                });
                co_await EndOfStep();
            }
        },
        [this] { emit imported(); });
}

} // namespace hiki
