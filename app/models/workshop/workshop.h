#pragma once

#include "app/models/common/page_model.h"
#include "app/models/setup/rule_set_choice.h"
#include "app/models/workshop/clause_options.h"
#include "app/models/workshop/rule_preview.h"
#include "app/models/workshop/sentence_row.h"
#include "app/models/workshop/trial_model.h"

#include <QUrl>

namespace hiki {

/// A house rule while it is built, until it is saved among the user's rule sets.
class Workshop : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    /// The cards that it was opened from. The rule is tried beside those that are on, and joins
    /// them.
    Q_PROPERTY(hiki::RuleSetChoice* choice MEMBER m_choice NOTIFY changed)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    /// Of SentenceRow.
    Q_PROPERTY(hiki::RowModel* sentences READ sentences CONSTANT)
    Q_PROPERTY(bool full READ isFull NOTIFY changed)
    /// The sentence that is being changed, and the key of its open choice or -1.
    Q_PROPERTY(int current MEMBER m_current NOTIFY changed)
    Q_PROPERTY(int currentKey READ currentKey NOTIFY changed)
    /// Of ClauseOptionRow, for that choice.
    Q_PROPERTY(hiki::RowModel* options READ options CONSTANT)
    /// These two are of RuleSetRow: the sentences to add, and the examples and rules to copy.
    Q_PROPERTY(hiki::RowModel* kinds READ kinds CONSTANT)
    Q_PROPERTY(hiki::RowModel* starts READ starts CONSTANT)
    Q_PROPERTY(hiki::RulePreview* preview READ preview CONSTANT)
    Q_PROPERTY(hiki::TrialModel* trial READ trial CONSTANT)
    /// Whether saving replaces a rule of the user's, which can also be deleted.
    Q_PROPERTY(bool saved READ isSaved NOTIFY changed)
    /// Whether leaving now would lose anything.
    Q_PROPERTY(bool unsaved READ isUnsaved NOTIFY changed)
    /// As a file, and the name for that.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)

public:
    void classBegin() override;

    /// Opens the rule in that text, which may have other words around it.
    Q_INVOKABLE void take(const QString& text);
    /// The same for a page that opens, with no text for a new rule. If the app was closed in the
    /// middle of changing that one, it goes on from there.
    Q_INVOKABLE void begin(const QString& text);
    Q_INVOKABLE static void dropDraft();
    Q_INVOKABLE void takeFile(const QUrl& file);
    Q_INVOKABLE void takeClipboard();
    Q_INVOKABLE void startFrom(int start);
    Q_INVOKABLE void makeCopy();

    Q_INVOKABLE void add(int kind);
    Q_INVOKABLE void remove(int sentence);
    Q_INVOKABLE void openChoice(int sentence, int key);
    Q_INVOKABLE void pick(int option);

    /// Both say whether they worked.
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool deleteRule();

    QString name() const { return QString::fromStdString(m_rule.name); }
    void setName(const QString& name);
    RowModel* sentences() { return &m_sentences; }
    bool isFull() const { return m_rule.clauses.size() >= MostClauses; }
    int currentKey() const { return m_key ? indexOf(*m_key) : -1; }
    RowModel* options() { return &m_options; }
    RowModel* kinds() { return &m_kinds; }
    RowModel* starts() { return &m_startRows; }
    RulePreview* preview() { return &m_preview; }
    TrialModel* trial() { return &m_trial; }
    bool isSaved() const { return plugins().isUsers(m_rule.id); }
    bool isUnsaved() const { return !m_rule.clauses.empty() && m_rule != m_installed; }
    QString text() const { return fileTextOf(finished()); }
    QString fileName() const { return QString::fromStdString(finished().id) + ".hiki.json"; }

signals:
    void changed();

private:
    /// With its ids, and some name.
    HouseRule finished() const;
    void open(HouseRule rule);
    void keepDraft() const;
    void showChange();
    void showChoice();
    void prepareTrial();

    RuleSetChoice* m_choice = nullptr;
    HouseRule m_rule;
    /// The rule as it is among the rule sets, if it is.
    HouseRule m_installed;
    int m_current = 0;
    std::optional<Clause::Key> m_key;
    std::vector<HouseRule> m_starts;
    Rows<SentenceRow> m_sentences;
    Rows<ClauseOptionRow> m_options;
    Rows<RuleSetRow> m_kinds;
    Rows<RuleSetRow> m_startRows;
    RulePreview m_preview;
    TrialModel m_trial;
};

} // namespace hiki
