#pragma once

#include "app/models/common/row_model.h"
#include "app/models/common/services.h"

namespace hiki {

struct WaitingGameRow {
    Q_GADGET

public:
    /// The game's id.
    HIKI_ROLE(QString, key)
    HIKI_ROLE(QString, players)
    HIKI_ROLE(QString, detail)
    /// Empty for a game with no board.
    HIKI_ROLE(QString, placement)
};

/// What the pages need of the history at once.
class SavedGames : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.savedGames.")
    /// The first `mostListed` of the unfinished games, the last played first.
    Q_PROPERTY(hiki::RowModel* games READ games CONSTANT)
    Q_PROPERTY(int mostListed MEMBER m_mostListed NOTIFY mostListedChanged)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QList<QString> recentNames MEMBER m_recentNames NOTIFY changed)
    /// The evening under way; the id is empty if there is none.
    Q_PROPERTY(QString eveningId MEMBER m_eveningId NOTIFY changed)
    Q_PROPERTY(QString eveningName MEMBER m_eveningName NOTIFY changed)
    /// Why games cannot be saved now, or empty.
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(bool damaged READ isDamaged NOTIFY problemChanged)
    /// Why the game that was last tapped could not be opened, or empty.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)

public:
    explicit SavedGames(Services& services);

    Q_INVOKABLE void refresh();
    /// Tries once more to save, and says whether quitting now would lose anything.
    Q_INVOKABLE bool holdsUnsavedGames();
    /// Why the note was not saved, or empty.
    Q_INVOKABLE QString saveNote(const QString& gameId, const QString& note);
    /// Nothing, and a refusal, if the game cannot be had.
    std::optional<GameRecord> resume(const QString& id);

    void forgetLeftOpen();

    RowModel* games() { return &m_games; }
    int count() const { return m_count; }
    QString problem() const;
    bool isDamaged() const;

signals:
    void changed();
    void mostListedChanged();
    void problemChanged();

private:
    Services& m_services;
    /// See open_game.h. It is listed first, until another game is opened.
    std::optional<GameRecord> m_leftOpen;
    int m_count = 0;
    int m_mostListed = 0;
    Rows<WaitingGameRow> m_games;
    QStringList m_recentNames;
    QString m_eveningId;
    QString m_eveningName;
    QString m_refusal;
};

} // namespace hiki
