#pragma once

#include "app/models/common/choice_list.h"
#include "app/models/common/page_model.h"

namespace hiki {

/// Corrects a stored game, or adds one that was played without the app.
class GameEditor : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool adding READ isAdding NOTIFY changed)
    Q_PROPERTY(bool whiteIsPerson READ isWhitePerson NOTIFY changed)
    Q_PROPERTY(bool blackIsPerson READ isBlackPerson NOTIFY changed)
    /// A Result.
    Q_PROPERTY(int result MEMBER m_result NOTIFY changed)
    /// Whether a fallen king has decided it.
    Q_PROPERTY(bool resultIsFixed READ isResultFixed NOTIFY changed)
    /// As typed.
    Q_PROPERTY(QString date MEMBER m_date NOTIFY changed)
    Q_PROPERTY(QString time MEMBER m_time NOTIFY changed)
    Q_PROPERTY(bool edited READ isEdited NOTIFY changed)
    Q_PROPERTY(bool rated MEMBER m_rated NOTIFY changed)
    Q_PROPERTY(hiki::ChoiceList* evenings READ evenings CONSTANT)
    /// None, unless a game is being added.
    Q_PROPERTY(hiki::ChoiceList* ruleSets READ ruleSets CONSTANT)
    /// The id of the game whose edit can be undone, or empty.
    Q_PROPERTY(QString undoable READ undoable NOTIFY undoableChanged)

public:
    Q_INVOKABLE void open(const QString& gameId);
    Q_INVOKABLE void openNew();
    Q_INVOKABLE void shiftDate(int days);
    Q_INVOKABLE void toggleEvening(const QString& key);
    Q_INVOKABLE void toggleRuleSet(const QString& key);
    Q_INVOKABLE void save(const QString& whiteName, const QString& blackName);
    Q_INVOKABLE void undo();

    bool isEdited() const { return choices() != m_firstChoices; }
    bool isAdding() const { return m_adding; }
    bool isWhitePerson() const { return m_header.computerLevels[Color::White] == 0; }
    bool isBlackPerson() const { return m_header.computerLevels[Color::Black] == 0; }
    bool isResultFixed() const { return m_kingFell; }
    ChoiceList* evenings() { return &m_eveningChoices; }
    ChoiceList* ruleSets() { return &m_ruleSetChoices; }
    QString undoable() const { return QString::fromStdString(m_before.id); }

signals:
    void changed();
    void undoableChanged();
    void opened(const QString& whiteName, const QString& blackName);
    /// The history has changed, also by an undo.
    void saved();
    void added(const QString& gameId);

private:
    void show(const GameHeader& header, bool kingFell, std::vector<Evening> evenings);
    void offerChoices();
    QStringList choices() const;
    /// Throws InputError.
    GameHeader editedHeader(const QString& whiteName, const QString& blackName) const;
    void setUndoable(const GameHeader& before);

    GameHeader m_header;
    GameHeader m_before;
    bool m_adding = false;
    bool m_kingFell = false;
    bool m_rated = true;
    int m_result = 0;
    QString m_date;
    QString m_time;
    QStringList m_firstChoices;
    /// The future date that has been asked about.
    std::string m_questionedDate;
    std::string m_eveningId;
    std::vector<Evening> m_evenings;
    QStringList m_ruleSets;
    ChoiceList m_eveningChoices;
    ChoiceList m_ruleSetChoices;
};

} // namespace hiki
