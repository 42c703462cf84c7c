// Games, statistics, backups and pictures out of the history.

#include "app/history/csv.h"
#include "app/models/history/transfer_model.h"
#include "engine/record/writer.h"

#include "app/history/link.h"
#include "app/history/shared_record.h"
#include "app/history/text_file.h"
#include "app/host/belongings.h"
#include <QBuffer>
#include <QLocale>
#include <QSaveFile>

namespace hiki {
namespace {

constexpr int GamesBetweenReports = 100;
/// Android's clipboard takes a megabyte, at two bytes to a letter.
constexpr qsizetype MostClipboardBytes = 400'000;

/// A file that replaces the old one only once all of it is written.
class ExportFile {
public:
    ExportFile(const QString& path, const QString& historyPath) : m_file(path) {
        history::refuseHistoryFile(historyPath, path);
        require(m_file.open(QIODevice::WriteOnly));
    }

    void write(const QByteArray& bytes) { require(m_file.write(bytes) == bytes.size()); }
    void commit() { require(m_file.commit()); }

private:
    void require(bool worked) const {
        if (!worked)
            history::refuseToWrite(m_file.fileName(), history::verbatim(m_file.errorString()));
    }

    QSaveFile m_file;
};

} // namespace

Job<int> TransferModel::writeRecords(history::Database& database,
                                     std::function<void(const QByteArray&)> write) {
    if (!m_gameId.isEmpty()) {
        const history::StoredGame game = store().storedGame(m_gameId.toStdString());
        write(QByteArray::fromStdString(game.versions ? history::sharedRecordOf(database, game)
                                                      : writeRecord(game.header, game.text)));
        co_return 1;
    }
    const auto total = static_cast<double>(history::countGames(database, m_filter->value()));
    int written = 0;
    auto exporting =
        history::exportGames(database, m_filter->value(), [&](const std::string& record) {
            write(QByteArray::fromStdString(record));
            if (++written % GamesBetweenReports == 0)
                show({}, written / total);
        });
    co_await exporting;
    co_return written;
}

void TransferModel::exportFile(const QUrl& file) {
    if (!begin(tr("Export")))
        return;
    start(
        [this, path = pathFor(file)](history::Database& database) -> Job<int> {
            ExportFile out(path, database.path());
            auto writing = writeRecords(database, std::bind_front(&ExportFile::write, &out));
            const int count = co_await writing;
            out.commit();
            co_return count;
        },
        [this, file](int count) {
            deliver(file, tr("%n game(s) saved to the file.", nullptr, count));
        });
}

void TransferModel::exportClipboard() {
    if (!begin(tr("Export")))
        return;
    const auto text = std::make_shared<QByteArray>();
    const auto append = [text](const QByteArray& record) {
        if (text->append(record).size() > MostClipboardBytes)
            throw std::runtime_error(
                tr("That is too much for the clipboard. Save it to a file.").toStdString());
    };
    start([this, append](history::Database& database) { return writeRecords(database, append); },
          [this, text](int count) {
              copy(QString::fromUtf8(*text),
                   tr("%n game(s) copied to the clipboard.", nullptr, count));
          });
}

void TransferModel::exportLink() {
    if (!begin(tr("Share")))
        return;
    const auto text = std::make_shared<QByteArray>();
    start(
        [this, text](history::Database& database) {
            return writeRecords(database, [text](const QByteArray& record) { *text += record; });
        },
        [this, text](int /*count*/) { link("hiki-games.pgn", *text); });
}

void TransferModel::linkRule(const QString& fileName, const QString& text) {
    if (begin(tr("Share")))
        link(fileName, text.toUtf8());
}

void TransferModel::link(const QString& fileName, const QByteArray& text) {
    if (const auto made = history::linkTo(text, exchange::siteAddress()))
        return copy(*made, tr("The link is copied. Paste it into a message."));
    m_remarks.append({{tr("It is too much for a link, so it goes as a file.")}});
    exchange::askForFile(fileName, this, [this, text](const QUrl& file) {
        save(file, text, tr("The file is saved."));
    });
}

void TransferModel::exportStatistics(const QUrl& file) {
    if (!begin(tr("Export")))
        return;
    start(
        [filter = m_filter->value()](history::Database& database) {
            return history::statisticsOf(database, filter);
        },
        [this, file](const history::Statistics& statistics) {
            const history::CsvStyle style{m_filter->value().player,
                                          QLocale().decimalPoint() == ","};
            // Excel takes a file for UTF-8 only by its BOM.
            save(file,
                 QString(QChar::ByteOrderMark).toUtf8() + history::statisticsCsv(statistics, style),
                 tr("The statistics are saved to the file."));
        });
}

void TransferModel::backUp(const QUrl& file) {
    if (!begin(tr("Backup")))
        return;
    store().catchUp();
    const auto progress = [this](const history::ImportReport& soFar) { show({}, soFar.progress); };
    startJob(
        [this, progress, path = pathFor(file)] {
            return store().backUp(path,
                                  {.belongings = belongingsOf(plugins()), .progress = progress});
        },
        [this, file](const history::Backup& backup) {
            const auto count = static_cast<int>(backup.games);
            if (backup.isPartial)
                m_remarks.append({{tr(
                    "The history is damaged. The backup has the %n game(s) that could be read.",
                    nullptr, count)}});
            deliver(file,
                    backup.isPartial ? QString() : tr("%n game(s) backed up.", nullptr, count),
                    [this] { emit backedUp(); });
        });
}

void TransferModel::exportRule(const QUrl& file, const QString& text) {
    if (begin(tr("Export")))
        save(file, text.toUtf8(), tr("The rule is saved to the file."));
}

void TransferModel::copyRule(const QString& text) {
    if (begin(tr("Export")))
        copy(text, tr("The rule is copied. Paste it into a message."));
}

void TransferModel::exportPicture(const QUrl& file) {
    QBuffer png;
    if (begin(tr("Export")) && m_picture.save(&png, "png"))
        save(file, png.data(), tr("The picture is saved to the file."));
}

void TransferModel::copyPicture() {
    if (begin(tr("Export")))
        copy(m_picture, tr("The picture is copied. Paste it into a message."));
}

void TransferModel::save(const QUrl& file, const QByteArray& bytes, const QString& report) {
    const bool written = attempt([&] {
        ExportFile out(pathFor(file), store().path());
        out.write(bytes);
        out.commit();
    });
    if (written)
        deliver(file, report);
}

void TransferModel::deliver(const QUrl& file, const QString& report,
                            const std::function<void()>& then) {
    const auto tell = [=, this](exchange::Outcome outcome, const QString& cause) {
        using enum exchange::Outcome;
        setProblem(outcome == Failed
                       ? tr("The file %1 cannot be written: %2").arg(file.fileName(), cause)
                       : "");
        if (outcome == Failed || outcome == Dismissed)
            return show(tr("Nothing was saved."), 1);
        m_handOverText.clear();
        show(
            outcome == Done
                ? report
                : tr("The browser was asked to download %1. Check that it is among your downloads.")
                      .arg(file.fileName()),
            1);
        then();
    };
    if (file.isLocalFile())
        tell(exchange::Outcome::Done, {});
    else
        offer(tr("Save or send"),
              [=, this] { exchange::deliver(pathFor(file), file, this, tell); });
}

void TransferModel::copy(const QVariant& textOrImage, const QString& report) {
    const auto tell = [this, report](exchange::Outcome outcome, const QString& /*cause*/) {
        if (outcome != exchange::Outcome::Done)
            return show(tr("The browser did not allow copying. Try again, or save a file."), 1);
        m_handOverText.clear();
        show(report, 1);
    };
    offer(tr("Copy"), [=, this] { exchange::copy(textOrImage, this, tell); });
}

void TransferModel::offer(const QString& text, std::function<void()> handOver) {
    m_handOver = std::move(handOver);
    if (!exchange::needsFreshTap())
        return m_handOver();
    m_handOverText = text;
    show(tr("It is ready. Now tap “%1”.").arg(text), 1);
}

} // namespace hiki
