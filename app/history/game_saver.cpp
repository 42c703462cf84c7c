#include "app/history/game_saver.h"

#include "app/history/evenings.h"
#include "app/history/games.h"
#include "app/history/strike_sums.h"
#include "engine/support/text.h"

namespace hiki::history {
namespace {

/// Writes one game, and of its strikes only those that are not stored as they are.
class GameWriter {
public:
    GameWriter(Database& database, const WholeGame& game)
        : m_database(database), m_game(game), m_text(game.text),
          m_row(rowOf(database, game.header.id, true)), m_isNew(m_row == 0) {
        if (m_isNew)
            m_row = database.valueOf("SELECT max(id) FROM games").toLongLong() + 1;
    }

    void write(qint64 touchedAt) {
        const StoredGame stored = m_isNew ? StoredGame() : storedGameAt(m_database, m_row);
        const GameHeader& header = m_game.header;
        writeGame(header, touchedAt);
        if (const Versions versions = m_game.versions.value_or(Versions());
            versions != stored.versions.value_or(Versions()))
            m_database.run("REPLACE INTO versions VALUES (?, ?)", {m_row, textOf(versions)});
        const auto evening = Evening::of(header);
        if (evening != Evening::of(stored.header))
            fileUnderEvening(m_database, m_row, header);
        // The evening that is being played here is the open one, wherever it began.
        if (evening && touchedAt != 0 &&
            (stored.header.result == Result::Unfinished || !Evening::of(stored.header)))
            makeTheOpenOne(m_database, QString::fromStdString(evening->id));
        for (const Color color : Colors)
            writeSeat(color);
        const bool sameHouseRules = stored.text.houseRules == m_text.houseRules;
        if (!sameHouseRules) {
            m_database.run("REPLACE INTO house_rules (game_id, lines) VALUES (?, ?)",
                           {m_row, QString::fromStdString(join(m_text.houseRules, "\n"))});
            indexHouseRules(m_database, m_row, m_text.houseRules);
        }
        const bool sameStart = sameHouseRules && stored.text.rules == m_text.rules &&
                               stored.text.start == m_text.start;
        if (!sameStart || stored.text.events != m_text.events) {
            const auto firstChange = std::ranges::mismatch(m_text.events, stored.text.events).in1;
            writeEvents(sameStart ? firstChange - m_text.events.begin() : 0);
        }
        if (packedClocks(stored.text.clocks) != packedClocks(m_text.clocks)) {
            m_database.run("REPLACE INTO clocks (game_id, times) VALUES (?, ?)",
                           {m_row, packedClocks(m_text.clocks)});
        }
        if (stored.text.comments != m_text.comments)
            writeComments();
        if (stored.header.isRated() != header.isRated()) {
            m_database.run(header.isRated() ? "DELETE FROM unrated_games WHERE game_id = ?"
                                            : "REPLACE INTO unrated_games VALUES (?)",
                           {m_row});
        }
    }

private:
    void writeGame(const GameHeader& header, qint64 touchedAt) {
        static const QString columns =
            "(place, touched_at, revision, deleted, mode, rules, result, termination, turns, "
            "king_fell, date, time, rolls_taken_back, hints, board, start, search, note, tags%1)";
        static const QString marks = "(?" + QString(", ?").repeated(columns.count(',')) + "%1)";
        static const QString insert =
            "INSERT INTO games " + columns.arg(", id, uid") + " VALUES " + marks.arg(", ?, ?");
        static const QString update = "UPDATE games SET " + columns.arg("") + " = " +
                                      marks.arg("") + " WHERE id = ? AND uid = ?";
        const QVariant lastTouch =
            m_isNew ? 0 : m_database.valueOf("SELECT touched_at FROM games WHERE id = ?", {m_row});
        m_database.run(m_isNew ? insert : update, {placeOf(header),
                                                   touchedAt != 0 ? touchedAt : lastTouch,
                                                   0,
                                                   false,
                                                   indexOf(header.mode),
                                                   QString::fromStdString(m_text.rules),
                                                   indexOf(header.result),
                                                   indexOf(header.termination),
                                                   m_game.turns,
                                                   m_text.kingFell,
                                                   QString::fromStdString(header.date),
                                                   QString::fromStdString(header.time),
                                                   header.rollsTakenBack,
                                                   header.hints,
                                                   m_game.placement,
                                                   QString::fromStdString(m_text.start),
                                                   searchTextOf(m_game),
                                                   QString::fromStdString(header.note),
                                                   packedTags(header.tags),
                                                   m_row,
                                                   QString::fromStdString(header.id)});
    }

    void writeSeat(Color color) {
        StrikeSums tally;
        std::optional<int> rarestHit;
        for (const auto& [event, strike, need] : m_game.strikes) {
            if (strike.facts.side != color)
                continue;
            tally.add(strike, need);
            if (strike.roll.hit())
                rarestHit = std::min(rarestHit.value_or(OddsScale), oddsOf(need));
        }
        const QString& uid = m_game.players[color];
        m_database.run(
            "REPLACE INTO seats (rarest_hit, tally, game_id, color, player_id, level, name) "
            "VALUES (?, ?, ?, ?, (SELECT root_id FROM identities WHERE uid = ?), ?, ?)",
            {rarestHit ? QVariant(*rarestHit) : QVariant(), tally.packed(), m_row, indexOf(color),
             uid, m_game.header.computerLevels[color],
             QString::fromStdString(m_game.header.names[color])});
        if (!m_isNew)
            m_database.run("DELETE FROM merged_seats WHERE game_id = ? AND color = ?",
                           {m_row, indexOf(color)});
        m_database.run(
            "INSERT INTO merged_seats SELECT ?, ?, player_id FROM identities WHERE uid = ? AND root_id <> player_id",
            {m_row, indexOf(color), uid});
    }

    void writeEvents(qint64 firstChange) {
        const std::vector<std::string>& events = m_text.events;
        if (!m_isNew) {
            m_database.run("DELETE FROM events WHERE game_id = ?", {m_row});
            m_database.run("DELETE FROM strikes WHERE game_id = ? AND event >= ?",
                           {m_row, firstChange});
            m_database.run("DELETE FROM reviews WHERE game_id = ?", {m_row});
        }
        m_database.run("INSERT INTO events (game_id, first, lines) VALUES (?, 0, ?)",
                       {m_row, QString::fromStdString(join(events, "\n"))});
        for (const auto& [event, strike, need] : m_game.strikes) {
            if (event >= firstChange)
                writeStrike(event, strike, need);
        }
    }

    void writeComments() {
        m_database.run("DELETE FROM comments WHERE game_id = ?", {m_row});
        for (const auto& [eventCount, comment] : m_text.comments) {
            if (eventCount > m_text.events.size())
                break;
            m_database.run(
                "INSERT INTO comments VALUES (?, ?, ?)",
                {m_row, static_cast<qint64>(eventCount), QString::fromStdString(comment)});
        }
    }

    void writeStrike(qint64 index, const CalledStrike& strike, Need need) {
        static const QString insert =
            "INSERT INTO strikes (game_id, event, color, striker, victim, distance, dice, need, "
            "odds, faces, real, hit) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        m_database.run(insert,
                       {m_row, index, indexOf(strike.facts.side), indexOf(strike.facts.striker),
                        indexOf(strike.facts.victim), strike.facts.distance, need.dice, need.face,
                        oddsOf(need), packedFaces(strike.roll.faces), strike.roll.real,
                        strike.roll.hit()});
    }

    Database& m_database;
    const WholeGame& m_game;
    const GameText& m_text;
    qint64 m_row;
    bool m_isNew;
};

} // namespace

void enrolPlayers(Database& database, StoredGame& game) {
    for (const Color side : Colors) {
        QString& uid = game.players[side];
        if (game.header.computerLevels[side] != 0)
            uid.clear();
        else if (uid.isEmpty() ||
                 !database.valueOf("SELECT 1 FROM identities WHERE uid = ?", {uid}).isValid())
            uid = enrolPlayer(database, QString::fromStdString(game.header.names[side]));
    }
}

void putGame(Database& database, WholeGame game, qint64 playedAt) {
    enrolPlayers(database, game);
    database.run("DELETE FROM deleted_games WHERE uid = ?",
                 {QString::fromStdString(game.header.id)});
    GameWriter(database, game).write(playedAt);
}

void indexHouseRules(Database& database, qint64 row, const std::vector<std::string>& houseRules) {
    database.run("DELETE FROM rule_keys WHERE game_id = ?", {row});
    for (const std::string& json : houseRules)
        database.run("REPLACE INTO rule_keys VALUES (?, ?)", {row, ruleKeyOf(json)});
}

} // namespace hiki::history
