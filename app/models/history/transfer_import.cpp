// Games into the history.

#include "app/host/text.h"
#include "app/models/history/transfer_model.h"

#include "app/history/import_undo.h"
#include "app/history/text_file.h"
#include "app/host/belongings.h"
#include <QFileInfo>

namespace hiki {

struct LastImport {
    explicit LastImport(std::shared_ptr<history::Database> database)
        : history(std::move(database)) {}

    history::ImportUndo history;
    std::optional<Adopted> adopted;
};

namespace {

constexpr int MostListedRemarks = 100;

} // namespace

void TransferModel::importFile(const QUrl& file) {
    // Only Android knows the name of what is behind its address.
    const QString name = file.scheme() == "content"
                             ? QFileInfo(file.toString(QUrl::FullyEncoded)).fileName()
                             : file.fileName();
    importFrom(name,
               [this, file, name](history::Database& database, history::ImportOptions options) {
                   const QString path = pathFor(file);
                   if (const QString fault = file.isLocalFile() ? "" : exchange::fetch(file, path);
                       !fault.isEmpty())
                       history::refuseToRead(name, history::verbatim(fault));
                   return history::importFile(database, catalog(), path, std::move(options));
               });
}

void TransferModel::importClipboard() {
    exchange::readClipboard(this,
                            [this](const QString& text) { importText(tr("Clipboard"), text); });
}

void TransferModel::importText(const QString& name, QString text) {
    importFrom(name, [this, bytes = text.remove(QChar::ByteOrderMark).toStdString()](
                         history::Database& database, history::ImportOptions options) {
        return history::importGames(database, catalog(), sourceOf(bytes), std::move(options));
    });
}

void TransferModel::importFrom(const QString& name, const Import& import) {
    if (!begin(tr("Import")))
        return;
    store().catchUp();
    m_soFar.emplace();
    services().lastImport.reset();
    if (!attempt(
            [this] { services().lastImport = std::make_shared<LastImport>(store().connection()); }))
        return;
    startUndoable([this, name, import](history::Database& database) -> Job<> {
        auto importing = import(database, optionsFor(name));
        const history::ImportReport report = co_await importing;
        showReport(report);
        services().lastImport->adopted = adoptBelongings(plugins(), report.belongings);
        for (const Message& remark : services().lastImport->adopted->remarks)
            m_remarks.append({{translated(remark)}});
        for (const std::string& json : report.houseRules)
            m_houseRules << QString::fromStdString(json);
        emit changed();
    });
}

void TransferModel::startUndoable(const std::function<Job<>(history::Database&)>& work) {
    start(
        [work, last = services().lastImport](history::Database& database) -> Job<> {
            last->history.record();
            const auto stop = qScopeGuard([&] { failureOf([&] { last->history.stop(); }); });
            co_await work(database);
        },
        [] {});
    connect(this, &PageModel::busyChanged, this, &TransferModel::imported,
            Qt::SingleShotConnection);
}

void TransferModel::startAfresh() {
    if (!begin(tr("A new start")))
        return;
    services().lastImport.reset();
    // It opens the history itself, once the damaged one is out of the way.
    startJob([this] { return store().startAfresh(optionsFor(tr("The damaged history"))); },
             [this](const history::ImportReport& report) {
                 show(tr("The damaged history is set aside, and %n game(s) came back.", nullptr,
                         static_cast<int>(report.added)),
                      1);
                 emit imported();
             });
}

bool TransferModel::canUndoImport() const {
    bool possible = false;
    failureOf([&] {
        possible =
            !isBusy() && services().lastImport && services().lastImport->history.isPossible();
    });
    return possible;
}

void TransferModel::undoImport() {
    if (!canUndoImport() || !begin(tr("Import")))
        return;
    attempt([this] {
        const auto last = std::exchange(services().lastImport, {});
        last->history.apply();
        if (last->adopted)
            undoAdoption(plugins(), *last->adopted);
        show(tr("The import is undone."), 1);
    });
    emit imported();
}

history::ImportOptions TransferModel::optionsFor(const QString& name) {
    return {.remark =
                [this, name](const BadRecord& record) {
                    if (m_remarks.rowCount() < MostListedRemarks)
                        m_remarks.append(
                            {{translated(record.line > 0 ? record.describe(name.toStdString())
                                                         : record.cause)}});
                },
            .ask =
                [this](history::Question question) {
                    m_questions.append(*store().connection(), std::move(question));
                },
            .progress =
                [this](const history::ImportReport& soFar) {
                    m_soFar = soFar;
                    show(summaryOf(soFar), soFar.progress);
                }};
}

void TransferModel::showReport(const history::ImportReport& report) {
    if (report.added + report.alreadyThere == 1)
        m_onlyGame = QString::fromStdString(report.firstId);
    m_folder.reset();
    const bool isRule = report.added + report.alreadyThere == 0 && !report.belongings.isEmpty();
    show(isRule ? QString() : summaryOf(report), 1);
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
    if (report.deletedHere > 0)
        lines << tr("%n of them deleted here, and left out.", nullptr,
                    static_cast<int>(report.deletedHere));
    if (report.deletedThere > 0)
        lines << tr("%n game(s) deleted there, and still here.", nullptr,
                    static_cast<int>(report.deletedThere));
    if (report.bad > 0)
        lines << tr("%n record(s) could not be read.", nullptr, static_cast<int>(report.bad));
    return lines.join('\n');
}

void TransferModel::settle(Keep keep, bool all) {
    const auto kind = m_questions.state().kind;
    const std::vector<history::WholeGame> games = m_questions.take(all);
    if ((keep == KeepStored && kind != ImportQuestions::Differs) || !services().lastImport)
        return;
    using Choice = history::OnDifference;
    const Choice choice =
        std::array{Choice::ConfirmStored, Choice::Replace, Choice::KeepBoth}[keep];
    startUndoable([games, kind, choice](history::Database& database) -> Job<> {
        for (const history::WholeGame& game : games) {
            if (kind == ImportQuestions::DeletedThere)
                history::setDeleted(database, game.header.id, true);
            else
                database.write([&] { history::mergeGame(database, game, choice); });
            co_await EndOfStep();
        }
    });
}

} // namespace hiki
