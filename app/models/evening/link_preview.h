#pragma once

#include "app/models/common/page_model.h"
#include "app/models/evening/standing_rows.h"

namespace hiki {

struct LinkedGameRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, players)
    HIKI_ROLE(QString, detail)
    /// Empty for a game with no board.
    HIKI_ROLE(QString, placement)
    /// For Replay.openRecord.
    HIKI_ROLE(QString, record)
};

struct LinkState {
    Q_GADGET
    QML_ANONYMOUS

public:
    /// What kind of thing it is.
    HIKI_ROLE(QString, title)
    /// Of the evening or the house rule.
    HIKI_ROLE(QString, name)
    HIKI_ROLE(QString, rule)
    /// Those that are not listed.
    HIKI_ROLE(int, moreGames)
    HIKI_ROLE(bool, canKeep)
};

/// What a link holds. It stores nothing.
class LinkPreview : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::LinkState state READ state NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* games READ games CONSTANT)
    /// Of StandingRow, if the games are those of one evening.
    Q_PROPERTY(hiki::RowModel* standings READ standings CONSTANT)

public:
    Q_INVOKABLE void open(const QString& link);

    const LinkState& state() const { return m_state; }
    RowModel* games() { return &m_games; }
    RowModel* standings() { return &m_standings; }

signals:
    void changed();

private:
    Job<> read(QString link);
    Job<> readGames(std::string text);

    LinkState m_state;
    Rows<LinkedGameRow> m_games;
    Rows<StandingRow> m_standings;
};

} // namespace hiki
