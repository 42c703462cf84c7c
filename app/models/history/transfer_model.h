#pragma once

#include "app/history/transfer.h"
#include "app/models/history/game_filter.h"

#include <QUrl>

namespace hiki {

struct BadRecordRow {
    Q_GADGET

public:
    /// Where the game stands, and what is wrong with it.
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
    /// The id of the game, if the import had one good game.
    Q_PROPERTY(QString onlyGame READ onlyGame NOTIFY changed)

public:
    TransferModel() = default;
    ~TransferModel() override;
    Q_DISABLE_COPY_MOVE(TransferModel)

    /// A file of that name in the user's documents.
    Q_INVOKABLE static QUrl suggestedFile(const QString& name);
    /// The name of the file, if writing to it would lose what it holds; else empty.
    Q_INVOKABLE static QString fileInTheWay(const QUrl& file);

    Q_INVOKABLE void importFile(const QUrl& file);
    Q_INVOKABLE void importClipboard();
    Q_INVOKABLE void exportFile(const QUrl& file);
    Q_INVOKABLE void exportClipboard();
    Q_INVOKABLE void exportStatistics(const QUrl& file);
    Q_INVOKABLE void cancel() { m_cancelled = true; }

    QString title() const { return m_title; }
    double progress() const { return m_progress; }
    QString summary() const { return m_summary; }
    RowModel* badRecords() { return &m_badRecords; }
    QString onlyGame() const { return m_onlyGame; }

signals:
    void subjectChanged();
    void changed();
    void started();
    /// An import has ended, well or not.
    void imported();

private:
    struct Source {
        ByteSource bytes;
        qint64 size = 0;
    };
    using Opener = std::function<Source(const history::Database& database)>;
    using Sink = std::function<void(const QByteArray& bytes)>;

    history::Jobs& jobs() override;
    /// False while another transfer runs.
    bool begin(const QString& title);
    void show(const QString& summary, double progress);
    void showFromJob(const QString& summary, double progress);
    void importFrom(const QString& name, const Opener& open);
    history::ImportWatcher watcherOf(const QString& name, qint64 size);
    /// A job that hands the records to a sink and gives their number.
    std::function<qint64(history::Database&, const Sink&)> exporter();
    static QString summaryOf(const history::ImportReport& report);

    GameFilter* m_filter = nullptr;
    QString m_gameId;
    QString m_title;
    QString m_summary;
    QString m_onlyGame;
    double m_progress = -1;
    Rows<BadRecordRow> m_badRecords;
    std::atomic<bool> m_cancelled = false;
    Mailbox m_news;
    /// Last, so that its job has ended before the rest is destroyed.
    std::optional<history::Jobs> m_jobs;
};

} // namespace hiki
