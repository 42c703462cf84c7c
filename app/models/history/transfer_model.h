#pragma once

#include "app/models/history/difference_queue.h"
#include "app/models/history/game_filter.h"

#include <QImage>
#include <QUrl>

namespace hiki {

struct BadRecordRow {
    Q_GADGET

public:
    /// Where in the file, and what is wrong there or was passed over.
    HIKI_ROLE(QString, message)
};

/// One import or export at a time, on a thread of its own.
class TransferModel : public hiki::HistoryClient {
    Q_OBJECT
    QML_ELEMENT
    /// The games to export, unless `gameId` names one.
    Q_PROPERTY(hiki::GameFilter* filter MEMBER m_filter NOTIFY subjectChanged)
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY subjectChanged)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// From 0 to 1, or -1 if the end is not known.
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    /// What has been done so far, a sentence to a line.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// Of BadRecordRow: the first hundred.
    Q_PROPERTY(hiki::RowModel* badRecords READ badRecords CONSTANT)
    Q_PROPERTY(hiki::DifferenceQueue* differences READ differences CONSTANT)
    /// The id of the game, if the import had one good game.
    Q_PROPERTY(QString onlyGame READ onlyGame NOTIFY changed)
    /// The JSON of those that came with the import.
    Q_PROPERTY(QStringList houseRules MEMBER m_houseRules NOTIFY changed)

public:
    /// As history::OnDifference.
    enum Keep { KeepStored, KeepIncoming, KeepBoth };
    Q_ENUM(Keep)

    TransferModel() = default;
    ~TransferModel() override;
    Q_DISABLE_COPY_MOVE(TransferModel)

    /// The name of the file, if writing to it would lose what it holds; else empty.
    Q_INVOKABLE static QString fileInTheWay(const QUrl& file);

    // In transfer_import.cpp.
    /// Records or a backup.
    Q_INVOKABLE void importFile(const QUrl& file);
    Q_INVOKABLE void importClipboard();
    /// Settles the first of the differences, or all.
    Q_INVOKABLE void settle(hiki::TransferModel::Keep keep, bool all);

    // In transfer_export.cpp.
    Q_INVOKABLE void exportFile(const QUrl& file);
    Q_INVOKABLE void exportClipboard();
    Q_INVOKABLE void exportStatistics(const QUrl& file);
    Q_INVOKABLE void backUp(const QUrl& file);
    Q_INVOKABLE void exportRule(const QUrl& file, const QString& text);
    Q_INVOKABLE void copyRule(const QString& text);
    /// Takes what Item.grabToImage gave, for the next two.
    Q_INVOKABLE void setPicture(QObject* grabbed) {
        m_picture = grabbed->property("image").value<QImage>();
    }
    Q_INVOKABLE void exportPicture(const QUrl& file);
    Q_INVOKABLE void copyPicture();

    Q_INVOKABLE void cancel() { m_cancelled = true; }

    QString title() const { return m_title; }
    double progress() const { return m_progress; }
    QString summary() const { return m_summary; }
    RowModel* badRecords() { return &m_badRecords; }
    DifferenceQueue* differences() { return &m_differences; }
    QString onlyGame() const { return m_onlyGame; }

signals:
    void subjectChanged();
    void changed();
    void started();
    /// An import has ended, well or not.
    void imported();

private:
    using Import =
        std::function<history::ImportReport(history::Database&, const history::ImportOptions&)>;
    using Sink = std::function<void(const QByteArray& bytes)>;

    /// QFile opens Android's "content:" addresses as they are.
    static QString fileNameOf(const QUrl& url);

    history::Jobs& jobs() override;
    /// False while another transfer runs.
    bool begin(const QString& title);
    void show(const QString& summary, double progress);
    void showFromJob(const QString& summary, double progress);
    void importFrom(const QString& name, const Import& import);
    history::ImportOptions optionsFor(history::Database& database, const QString& name);
    /// A job that hands the records to a sink and gives their number.
    std::function<qint64(history::Database&, const Sink&)> exporter();
    void exportBytes(const QUrl& file, const std::function<QByteArray()>& bytes,
                     const QString& report);
    static QString summaryOf(const history::ImportReport& report);

    GameFilter* m_filter = nullptr;
    QString m_gameId;
    QString m_title;
    QString m_summary;
    QString m_onlyGame;
    QStringList m_houseRules;
    double m_progress = -1;
    Rows<BadRecordRow> m_badRecords;
    DifferenceQueue m_differences;
    QImage m_picture;
    std::atomic<bool> m_cancelled = false;
    Mailbox m_news;
    /// Last, so that its job has ended before the rest is destroyed.
    std::optional<history::Jobs> m_jobs;
};

} // namespace hiki
