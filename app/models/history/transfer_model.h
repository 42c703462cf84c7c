#pragma once

#include "app/models/history/game_filter.h"
#include "app/models/history/import_questions.h"

#include "app/platform/exchange.h"
#include <QImage>
#include <QTemporaryDir>
#include <QUrl>

namespace hiki {

struct RemarkRow {
    Q_GADGET

public:
    /// Where in the file, and what changed, was passed over or is wrong there.
    HIKI_ROLE(QString, message)
};

/// One import or export at a time.
class TransferModel : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    /// The games to export, unless `gameId` names one.
    Q_PROPERTY(hiki::GameFilter* filter MEMBER m_filter NOTIFY subjectChanged)
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY subjectChanged)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    /// From 0 to 1, or -1 if the end is not known.
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed)
    /// What has been done so far, a sentence to a line.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    /// The words of a button that hands over what is ready, or empty. A browser shares and copies
    /// only in answer to a fresh tap.
    Q_PROPERTY(QString handOverText MEMBER m_handOverText NOTIFY changed)
    /// Of RemarkRow: the first hundred.
    Q_PROPERTY(hiki::RowModel* remarks READ remarks CONSTANT)
    Q_PROPERTY(hiki::ImportQuestions* questions READ questions CONSTANT)
    /// The id of the game, if the import had one good game.
    Q_PROPERTY(QString onlyGame MEMBER m_onlyGame NOTIFY changed)
    /// The JSON of those that came with the import.
    Q_PROPERTY(QStringList houseRules MEMBER m_houseRules NOTIFY changed)

public:
    /// `KeepIncoming` also brings a game back, or deletes it, as the file has it.
    enum Keep { KeepStored, KeepIncoming, KeepBoth };
    Q_ENUM(Keep)

    // In transfer_import.cpp.
    /// Records, a backup or a house rule.
    Q_INVOKABLE void importFile(const QUrl& file);
    Q_INVOKABLE void importClipboard();
    Q_INVOKABLE void importLink(const QString& link) { importText(tr("Link"), link); }
    /// Sets a damaged history aside, and imports what can be read of it.
    Q_INVOKABLE void startAfresh();
    Q_INVOKABLE bool canUndoImport() const;
    Q_INVOKABLE void undoImport();
    /// Answers the first of the questions, or all of its kind.
    Q_INVOKABLE void settle(hiki::TransferModel::Keep keep, bool all);

    // In transfer_export.cpp.
    Q_INVOKABLE void exportFile(const QUrl& file);
    Q_INVOKABLE void exportClipboard();
    /// These two give a file where it is too much for a link.
    Q_INVOKABLE void exportLink();
    Q_INVOKABLE void linkRule(const QString& fileName, const QString& text);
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

    Q_INVOKABLE void handOver() { m_handOver(); }
    Q_INVOKABLE void cancel();

    RowModel* remarks() { return &m_remarks; }
    ImportQuestions* questions() { return &m_questions; }

signals:
    void subjectChanged();
    void changed();
    void started();
    /// An import has ended, well or not.
    void imported();
    void backedUp();

private:
    using Import =
        std::function<Job<history::ImportReport>(history::Database&, history::ImportOptions)>;

    /// False while another transfer runs.
    bool begin(const QString& title);
    void show(const QString& summary, double progress);
    /// Where a file is read or made: at its own path, or in a folder of ours if its address is
    /// none.
    QString pathFor(const QUrl& file);
    void importText(const QString& name, QString text);
    void importFrom(const QString& name, const Import& import);
    history::ImportOptions optionsFor(const QString& name);
    void showReport(const history::ImportReport& report);
    /// As start(), for work that an undo of the import takes back.
    void startUndoable(const std::function<Job<>(history::Database&)>& work);
    static QString summaryOf(const history::ImportReport& report);
    /// Gives the number of games.
    Job<int> writeRecords(history::Database& database,
                          std::function<void(const QByteArray&)> write);
    void link(const QString& fileName, const QByteArray& text);
    void save(const QUrl& file, const QByteArray& bytes, const QString& report);
    /// `report` is shown, and `then` called, once the file has reached its address.
    void deliver(
        const QUrl& file, const QString& report, const std::function<void()>& then = [] {});
    void copy(const QVariant& textOrImage, const QString& report);
    void offer(const QString& text, std::function<void()> handOver);

    GameFilter* m_filter = nullptr;
    QString m_gameId;
    QString m_title;
    QString m_summary;
    QString m_onlyGame;
    QStringList m_houseRules;
    double m_progress = -1;
    Rows<RemarkRow> m_remarks;
    ImportQuestions m_questions;
    QImage m_picture;
    std::optional<QTemporaryDir> m_folder;
    QString m_handOverText;
    std::function<void()> m_handOver = [] {};
    /// Of the import that runs, as far as it has come.
    std::optional<history::ImportReport> m_soFar;
};

} // namespace hiki
