// Games, statistics, backups and pictures out of the history.

#include "app/history/backup.h"
#include "app/history/csv.h"
#include "app/models/history/transfer_model.h"
#include "app/platform/exchange.h"
#include "engine/record/writer.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QSaveFile>
#include <QTemporaryDir>

namespace hiki {
namespace {

constexpr int GamesBetweenReports = 100;
/// Android's clipboard takes a megabyte, at two bytes to a letter.
constexpr qsizetype MostClipboardBytes = 400'000;

[[noreturn]] void refuseTransfer(const QString& sentence) {
    throw InputError(Message({}, sentence.toStdString()));
}

/// Where a file is made: at its own path, or in a temporary folder if its address is none.
class ExportPlace {
public:
    explicit ExportPlace(QUrl address) : m_address(std::move(address)) {
        if (!m_address.isLocalFile())
            m_folder.emplace();
    }

    QString path() const {
        return m_folder ? m_folder->filePath("export") : m_address.toLocalFile();
    }
    void deliver() const {
        if (const QString fault = m_folder ? exchange::deliver(path(), m_address) : QString();
            !fault.isEmpty())
            refuse(fault);
    }
    [[noreturn]] void refuse(const QString& cause) const {
        refuseTransfer(TransferModel::tr("The file %1 cannot be written: %2")
                           .arg(m_folder ? m_address.fileName() : path(), cause));
    }

private:
    QUrl m_address;
    std::optional<QTemporaryDir> m_folder;
};

/// A file that replaces the old one only once all of it is written.
class ExportFile {
public:
    ExportFile(const QUrl& address, const history::Database& database)
        : m_place(address), m_file(m_place.path()) {
        database.refuseOwnFile(m_file.fileName());
        m_file.setDirectWriteFallback(true);
        require(m_file.open(QIODevice::WriteOnly));
    }

    void write(const QByteArray& bytes) { require(m_file.write(bytes) == bytes.size()); }
    void commit() {
        require(m_file.commit());
        m_place.deliver();
    }

private:
    void require(bool worked) const {
        if (!worked)
            m_place.refuse(m_file.errorString());
    }

    ExportPlace m_place;
    QSaveFile m_file;
};

} // namespace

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
            // Excel takes a file for UTF-8 only by its BOM.
            out.write(QString(QChar::ByteOrderMark).toUtf8() +
                      history::statisticsCsv(history::statisticsOf(database, filter)));
            out.commit();
        },
        [this] { show(tr("The statistics are saved to the file."), 1); });
}

void TransferModel::backUp(const QUrl& file) {
    if (!begin(tr("Backup")))
        return;
    store().catchUp();
    run(
        [file](history::Database& database) {
            const ExportPlace place(file);
            history::backUp(database, place.path());
            place.deliver();
            return static_cast<int>(history::countGames(database, {}));
        },
        [this](int count) { show(tr("%n game(s) backed up.", nullptr, count), 1); });
}

void TransferModel::exportBytes(const QUrl& file, const std::function<QByteArray()>& bytes,
                                const QString& report) {
    if (!begin(tr("Export")))
        return;
    run(
        [file, bytes](history::Database& database) {
            ExportFile out(file, database);
            out.write(bytes());
            out.commit();
        },
        [this, report] { show(report, 1); });
}

void TransferModel::exportRule(const QUrl& file, const QString& text) {
    exportBytes(
        file, [text] { return text.toUtf8(); }, tr("The rule is saved to the file."));
}

void TransferModel::copyRule(const QString& text) {
    if (!begin(tr("Export")))
        return;
    QGuiApplication::clipboard()->setText(text);
    show(tr("The rule is copied. Paste it into a message."), 1);
}

void TransferModel::exportPicture(const QUrl& file) {
    const auto png = [picture = m_picture] {
        QBuffer buffer;
        picture.save(&buffer, "png");
        return buffer.data();
    };
    exportBytes(file, png, tr("The picture is saved to the file."));
}

void TransferModel::copyPicture() {
    if (!begin(tr("Export")))
        return;
    QGuiApplication::clipboard()->setImage(m_picture);
    show(tr("The picture is copied. Paste it into a message."), 1);
}

} // namespace hiki
