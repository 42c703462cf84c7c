#include "app/history/game_saver.h"

#include "app/history/game_list.h"
#include "app/history/games.h"
#include "engine/support/text.h"

namespace hiki::history {
namespace {

constexpr std::size_t EventsInARow = 64;

template <typename Item>
std::size_t sharedLength(const std::vector<Item>& one, const std::vector<Item>& other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

QString textOf(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

int digitsOf(const std::vector<int>& faces) {
    int digits = 0;
    for (const int face : faces)
        digits = digits * 10 + face;
    return digits;
}

} // namespace

/// One save. It leaves the saver as it is, so that a rollback has nothing to undo.
class GameSaver::Writing {
public:
    Writing(const GameSaver& saver, Database& database, const GameRecord& record)
        : m_saver(saver), m_database(database), m_record(record), m_game(record.game) {}

    State run(qint64 touchedAt) {
        compare();
        countStrikes();
        const GameText text = gameTextOf(m_game, m_firstChange / EventsInARow * EventsInARow);
        writeGame(text, touchedAt);
        for (const Color color : Colors)
            writeSeat(color);
        if (m_eventsChanged)
            writeEvents(text.events);
        return m_state;
    }

private:
    /// Finds the game's row and its first event that is not stored as it is now.
    void compare() {
        Cursor rows = m_database.run("SELECT id, revision FROM games WHERE uid = ?",
                                   {textOf(m_record.header.id)});
        m_isNew = !rows.next();
        if (m_isNew) {
            m_state.row = m_database.valueOf("SELECT max(id) FROM games").toLongLong() + 1;
            return;
        }
        m_state.row = rows.number();
        m_state.revision = rows.number();
        if (m_state.row == m_saver.m_state.row && m_state.revision == m_saver.m_state.revision &&
            m_saver.m_start.rules == m_game.sharedRules() &&
            m_saver.m_start.position == m_game.start())
            compareWithMemory();
        else
            compareWithFile();
    }

    void compareWithMemory() {
        m_firstChange = sharedLength(m_saver.m_events, m_game.events());
        m_eventsChanged = m_firstChange < std::max(m_saver.m_events.size(), m_game.events().size());
        if (m_firstChange == m_saver.m_events.size()) {
            m_state = m_saver.m_state;
            m_counted = m_firstChange;
        }
    }

    void compareWithFile() {
        const GameText stored = storedGameAt(m_database, m_state.row).text;
        const GameText now = gameTextOf(m_game);
        if (stored.rules == now.rules && stored.start == now.start) {
            m_firstChange = sharedLength(stored.events, now.events);
            m_eventsChanged = stored.events != now.events;
        }
    }

    void countStrikes() {
        m_state.turns += turnsFrom(m_game, m_counted);
        for (std::size_t index = m_counted; index < m_game.events().size(); ++index) {
            const auto strike = m_game.strikeAt(index);
            if (!strike)
                continue;
            const Need need = needOf(m_game.rules(), strike->facts);
            m_state.tallies[strike->side].add(*strike, need);
            if (auto& rarest = m_state.rarestHits[strike->side]; strike->roll.hit())
                rarest = std::min(rarest.value_or(OddsScale), oddsOf(need));
            if (index >= m_firstChange) {
                m_newStrikes.push_back(
                    {m_state.row, static_cast<qint64>(index), indexOf(strike->side),
                     indexOf(strike->facts.striker), indexOf(strike->facts.victim),
                     strike->facts.distance, need.dice, need.face, oddsOf(need),
                     digitsOf(strike->roll.faces), strike->roll.real, strike->roll.hit()});
            }
        }
    }

    /// The header as it was last seen in the history, if the game is still there.
    const GameHeader* known() const {
        return !m_isNew && m_saver.m_header ? &*m_saver.m_header : nullptr;
    }

    void writeGame(const GameText& text, qint64 touchedAt) {
        GameHeader header = m_record.header;
        if (known() != nullptr && known()->note == header.note) {
            header.note = m_database.valueOf("SELECT note FROM games WHERE id = ?", {m_state.row})
                              .toString()
                              .toStdString();
        }
        static const QString columns =
            "(place, touched_at, revision, deleted, mode, rules, result, termination, turns, "
            "king_fell, date, time, rolls_taken_back, hints, board, start, search, note, tags%1)";
        static const QString marks = "(?" + QString(", ?").repeated(columns.count(',')) + "%1)";
        static const QString insert =
            "INSERT INTO games " + columns.arg(", id, uid") + " VALUES " + marks.arg(", ?, ?");
        static const QString update = "UPDATE games SET " + columns.arg("") + " = " +
                                      marks.arg("") + " WHERE id = ? AND uid = ?";
        m_database.run(m_isNew ? insert : update, {placeOf(header, m_state.row),
                                                   touchedAt,
                                                   ++m_state.revision,
                                                   false,
                                                   indexOf(header.mode),
                                                   textOf(text.rules),
                                                   indexOf(header.result),
                                                   indexOf(header.termination),
                                                   m_state.turns,
                                                   text.kingFell,
                                                   textOf(header.date),
                                                   textOf(header.time),
                                                   header.rollsTakenBack,
                                                   header.hints,
                                                   placementOf(m_record),
                                                   textOf(text.start),
                                                   searchTextOf(header),
                                                   textOf(header.note),
                                                   packedTags(header.tags),
                                                   m_state.row,
                                                   textOf(header.id)});
    }

    void writeSeat(Color color) {
        const std::string& name = m_record.header.names[color];
        const int level = m_record.header.computerLevels[color];
        const auto& rarest = m_state.rarestHits[color];
        QVariantList values{rarest ? QVariant(*rarest) : QVariant(),
                            m_state.tallies[color].packed(), m_state.row, indexOf(color)};
        if (known() != nullptr && known()->names[color] == name &&
            known()->computerLevels[color] == level) {
            m_database.run(
                "UPDATE seats SET rarest_hit = ?, tally = ? WHERE game_id = ? AND color = ?",
                values);
            return;
        }
        const PlayerId player = level == 0 ? enrolPlayer(m_database, textOf(name)) : 0;
        m_database.run(
            "REPLACE INTO seats (rarest_hit, tally, game_id, color, player_id, level, name) "
            "VALUES (?, ?, ?, ?, nullif(?, 0), ?, ?)",
            values << player << level << textOf(name));
    }

    /// `events` begin with the row in which the first change lies.
    void writeEvents(const std::vector<std::string>& events) {
        const auto changed = static_cast<qint64>(m_firstChange);
        constexpr auto Step = static_cast<qint64>(EventsInARow);
        const qint64 first = changed / Step * Step;
        if (!m_isNew) {
            m_database.run("DELETE FROM events WHERE game_id = ? AND first >= ?",
                           {m_state.row, first});
            m_database.run("DELETE FROM strikes WHERE game_id = ? AND event >= ?",
                           {m_state.row, changed});
            m_database.run("DELETE FROM reviews WHERE game_id = ?", {m_state.row});
        }
        for (qint64 at = 0; at < std::ssize(events); at += Step) {
            const auto end = events.begin() + std::min<qint64>(at + Step, std::ssize(events));
            m_database.run(
                "INSERT INTO events (game_id, first, lines) VALUES (?, ?, ?)",
                {m_state.row, first + at, textOf(join({events.begin() + at, end}, "\n"))});
        }
        static const QString insertStrike =
            "INSERT INTO strikes (game_id, event, color, striker, victim, distance, dice, need, "
            "odds, faces, real, hit) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        for (const QVariantList& strike : m_newStrikes)
            m_database.run(insertStrike, strike);
    }

    const GameSaver& m_saver;
    Database& m_database;
    const GameRecord& m_record;
    const Game& m_game;
    State m_state;
    bool m_isNew = true;
    bool m_eventsChanged = true;
    std::size_t m_firstChange = 0;
    /// The events that `m_state` covers from the start.
    std::size_t m_counted = 0;
    std::vector<QVariantList> m_newStrikes;
};

void GameSaver::save(Database& database, const GameRecord& record, qint64 touchedAt) {
    State state;
    database.write([&] { state = Writing(*this, database, record).run(touchedAt); });
    const std::vector<Event>& events = record.game.events();
    m_state = state;
    m_header = record.header;
    m_start = {record.game.sharedRules(), record.game.start()};
    m_events.resize(sharedLength(m_events, events));
    m_events.insert(m_events.end(), events.begin() + std::ssize(m_events), events.end());
}

bool GameSaver::add(Database& database, const GameRecord& record) {
    const QString id = textOf(record.header.id);
    const QVariant deleted = database.valueOf("SELECT deleted FROM games WHERE uid = ?", {id});
    if (deleted.isValid() && !deleted.toBool())
        return false;
    const GameSaver blank;
    Writing(blank, database, record).run(0);
    return true;
}

} // namespace hiki::history
