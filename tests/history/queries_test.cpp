#include "app/history/csv.h"
#include "app/history/game_list.h"
#include "app/history/games.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

QByteArray gameBetween(const QByteArray& white, const QByteArray& black, const QByteArray& rest) {
    return "[White \"" + white + "\"][Black \"" + black + "\"]" + rest + "\n\n";
}

} // namespace

class QueriesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Database m_all{m_scratch.path};

private slots:
    void initTestCase() {
        for (const char* name : {"conformance/games.pgn", "records/every-kind.pgn"})
            QCOMPARE(importText(m_all, readFile(dataPath(name))).bad, 0);
    }

    void pagesGiveEachGameOnce() {
        QStringList places;
        for (auto page = listGames(m_all, {}, 7); !page.empty();
             page = listGames(m_all, {}, 7, places.last())) {
            for (const GameSummary& game : page)
                places += game.place;
        }
        QCOMPARE(places.size(), 45);
        QVERIFY(std::ranges::adjacent_find(places, std::less_equal()) == places.end());
    }

    void noOpponentIsMissingWhenAGameGoesBetweenTheSteps() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database, "[White \"Aino\"]\n[Black \"Lumi\"]\n\n1-0\n\n"
                             "[White \"Aino\"]\n[Black \"Eero\"]\n[GameId \"gone\"]\n\n1-0\n");
        auto counting = statisticsOf(database);
        QVERIFY(!counting.step());
        setDeleted(database, "gone", true);
        const Statistics all = counting.finish();
        QCOMPARE(all.players.size(), 2);
        QCOMPARE(all.find(findPlayer(database, "Aino"))->headToHead.size(), 1);
    }

    void eachEntryHasItsGames() {
        const Statistics all = statisticsOf(m_all).finish();
        QCOMPARE(countGames(m_all, {.company = Company::Computer}), all.computerGames);
        QCOMPARE(countGames(m_all, {.result = Result::BlackWins}), all.all.score.losses);
        for (const auto& [id, group] : all.byRuleSet) {
            QCOMPARE(countGames(m_all, {.ruleSets = id.split(',', Qt::SkipEmptyParts),
                                        .noOtherRuleSets = id.isEmpty()}),
                     group.score.games());
        }
        for (int bin = 0; bin < Lengths::BinCount; ++bin)
            QCOMPARE(countGames(m_all, {.finishedOnly = true, .turns = Lengths::turnsOfBin(bin)}),
                     all.all.lengths.bins[bin]);
        for (const PlayerStatistics& figures : all.players) {
            const Filter wins{
                .player = figures.player.id, .playerFate = Fate::Won, .company = Company::People};
            Filter part = wins;
            part.playerColor = Color::Black;
            QCOMPARE(countGames(m_all, part), figures.scoreAs[Color::Black].wins);
            for (const auto& [opponent, score] : figures.headToHead) {
                part = wins;
                part.opponent = opponent;
                QCOMPARE(countGames(m_all, part), score.wins);
            }
            part = wins;
            part.firstPlace = figures.longestWinStreak.first;
            part.lastPlace = figures.longestWinStreak.last;
            QCOMPARE(countGames(m_all, part), figures.longestWinStreak.length);
        }
    }

    void filtersByWordsPeriodAndStrikes() {
        QCOMPARE(countGames(m_all, {.search = "LÖYLY <b>"}), 1);
        QCOMPARE(countGames(m_all, {.search = "%"}), 0);
        QCOMPARE(countGames(m_all, {.from = {2026, 1, 2}, .to = {2026, 1, 3}}), 2);
        QCOMPARE(countGames(m_all, {.realDice = true}), 2);
        QCOMPARE(countGames(m_all, {.realDice = true, .face = 4}), 1);
        const PlayerId sum = findPlayer(m_all, "=1+1");
        QCOMPARE(countGames(m_all, {.player = sum, .striker = PieceType::Rook, .distance = 3}), 1);
        QCOMPARE(countGames(m_all, {.player = sum, .striker = PieceType::Pawn}), 0);
    }

    void searchIgnoresAccentsAndApostrophes() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database,
                   gameBetween("Väinö", "O’Neil", "[Note \"Søren [a*b?]\"] 1-0") +
                       gameBetween("Vaino", "D'Arcy", "[event \"Café\"][Rules \"rook\"] 1-0"));
        for (const auto& [search, count] : {std::pair("vaino", 2),
                                            {"VÄINÖ", 2},
                                            {"o'neil", 1},
                                            {"d’arcy", 1},
                                            {"d´arcy", 1},
                                            {"soren", 1},
                                            {"cafe", 1},
                                            {"[a*b?]", 1},
                                            {"v*o", 0},
                                            {"va?no", 0},
                                            {"^", 0},
                                            {"rook", 1},
                                            {"jousi", 1},
                                            {"vainu", 0}})
            QVERIFY2(countGames(database, {.search = search,
                                           .labels = {Label::ofRuleSet("Tornin jousi", "rook")}}) ==
                         count,
                     search);
    }

    void anUnratedGameAndAResultAloneCountInPart() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database, gameBetween("A", "B", "[Rated \"no\"] e4 e5 1-0") +
                                 gameBetween("C", "D", "1-0"));
        const Statistics all = statisticsOf(database).finish();
        QCOMPARE(all.find(findPlayer(database, "A"))->rating(), 1500);
        QCOMPARE(all.find(findPlayer(database, "A"))->score.wins, 1);
        QCOMPARE(all.find(findPlayer(database, "C"))->rating(), 1516);
        QCOMPARE(all.all.lengths.turns.value(), 2);
    }

    void provisionalPlayersRankAfterTheRest() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database,
                   gameBetween("A", "B", "1/2-1/2").repeated(10) + gameBetween("C", "D", "1-0"));
        QCOMPARE(statisticsOf(database).finish().players.at(2).player.name, "C");
    }

    void findsTheUnlikeliestHits() {
        const PlayerId aino = findPlayer(m_all, "Aino");
        Cursor odds = m_all.run("SELECT odds FROM strikes JOIN seats USING (game_id, color) "
                                "WHERE hit AND player_id = ? ORDER BY odds LIMIT 12",
                                {aino});
        const std::vector<RareHit> hits = unlikeliestHits(m_all, {.player = aino}, 12);
        QCOMPARE(hits.size(), 12U);
        for (const RareHit& hit : hits) {
            QVERIFY(odds.next());
            QCOMPARE(oddsOf(hit.need), odds.integer());
            QCOMPARE(hit.game.seats[hit.side].player, aino);
            const auto strike = loadGame(m_all, catalog(), hit.game.id).game.strikeAt(hit.event);
            QVERIFY(strike && strike->roll.faces == hit.faces);
        }
    }

    void ratesPeopleOnly() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database, gameBetween("A", "B", "1-0") + gameBetween("B", "A", "0-1") +
                                 gameBetween("A", "?", "1-0") +
                                 gameBetween("A", "Hiki", "[BlackLevel \"3\"] 0-1") +
                                 gameBetween("C", "Hiki", "[BlackLevel \"3\"] 1-0") +
                                 gameBetween("A", "B", "*"));
        const Statistics all = statisticsOf(database).finish();
        QCOMPARE(all.all.score.games(), 6);
        QCOMPARE(all.players.size(), 3U);
        const PlayerStatistics& best = all.players[0];
        QCOMPARE(qRound(best.rating() * 100), 153053);
        QCOMPARE(best.currentStreak.length, 3);
        QCOMPARE(best.score.losses, 0);
        QCOMPARE(best.againstComputer.losses, 1);
        QVERIFY(best.isProvisional() && all.players[1].isOnLeaderboard() &&
                !all.players[2].isOnLeaderboard());
        QCOMPARE(statisticsOf(database, {.result = Result::WhiteWins}).finish().players[0].rating(),
                 best.rating());
    }

    void setsNoPlayerAgainstThemselves() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database, gameBetween("Aino", "aino", "1-0"));
        const PlayerStatistics aino = statisticsOf(database).finish().players.at(0);
        QVERIFY(aino.headToHead.empty());
        QCOMPARE(aino.rating(), 1500);
    }

    void keepsRealDiceApartFromTheApps() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database,
                   gameBetween("A", "B", "1. e2e4 d7d5 2. e4xd5/1 d5xe4/2r 3. e4xd5/3r *"));
        const StrikeSums tally = statisticsOf(database).finish().tally;
        QCOMPARE(tally.appDice.counts, Faces({1, 0, 0, 0, 0, 0}).counts);
        QCOMPARE(tally.realDice.counts, Faces({0, 1, 1, 0, 0, 0}).counts);
    }

    void knowsAPlayerHoweverTyped() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database, gameBetween("Väinö", "Aino", "1-0") +
                                 gameBetween("aino ", "VA\u0308INO\u0308", "1-0") +
                                 gameBetween("Väiski", "Lumi", "1-0"));
        QCOMPARE(listPlayers(database).size(), 4U);
        const PlayerId kept = renamePlayer(database, findPlayer(database, "väiski"), "väinö");
        QCOMPARE(statisticsOf(database).finish().find(kept)->score.wins, 2);
        renamePlayer(database, findPlayer(database, "Lumi"), "Aino");
        QVERIFY_CONTAINS(refusalOf([&] { renamePlayer(database, kept, "aino"); }),
                         "have played each other");
        QCOMPARE(listPlayers(database).size(), 2U);
        QVERIFY(
            exported(database).contains("[White \"Väinö\"]\n[Black \"Aino\"]\n[Result \"1-0\"]"));
        QVERIFY_CONTAINS(refusalOf([&] { renamePlayer(database, kept, " "); }), "needs a name");
    }

    void countsTwinsButNotRepeats() {
        const Scratch scratch;
        Database database(scratch.path);
        const QByteArray game = gameBetween("A", "B", "e4 1-0");
        QCOMPARE(importText(database, game + game).added, 2);
        QCOMPARE(
            importText(database, game + game + gameBetween("A", "B", "1. e2-e4 {!} 1-0")).added, 1);
    }

    void anImportCanBeCancelledAndResumed() {
        const Scratch scratch;
        Database database(scratch.path);
        const QString path = dataPath("conformance/games.pgn");
        ImportReport first;
        for (auto job = importFile(database, catalog(), path,
                                   {.progress = [&](const ImportReport& soFar) { first = soFar; }});
             first.added == 0;)
            QVERIFY(!job.step());
        QVERIFY(first.added < 40 && first.progress > 0);
        QCOMPARE(importText(database, readFile(path)).added, 40 - first.added);
    }

    void namesSortAsTheLanguageDoesAndEqualsShareARank() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database, readFile(dataPath("records/names-to-sort.pgn")));
        const auto namesIn = [&](QLocale::Language language) {
            QLocale::setDefault(language);
            QStringList names;
            for (const PlayerStatistics& stats : statisticsOf(database).finish().players)
                names << QString::number(stats.rank) + stats.player.name;
            return names.join(' ');
        };
        QCOMPARE(namesIn(QLocale::Finnish), "1aatu 1Élise 1Šaša 1Väinö 1Zaida 1Åke 1Äijä 1Örkki");
        QCOMPARE(namesIn(QLocale::C), "1aatu 1Äijä 1Åke 1Élise 1Örkki 1Šaša 1Väinö 1Zaida");
        QCOMPARE(countGames(database, {.search = "aino"}), 0);
        QCOMPARE(countGames(database, {.search = "vain"}), 1);
    }

    void aGameAgainstOneselfIsToldAndNoWin() {
        const Scratch scratch;
        Database database(scratch.path);
        int told = 0;
        importFile(database, catalog(), dataPath("records/against-oneself.pgn"),
                   {.remark = [&](const BadRecord&) { ++told; }})
            .finish();
        const PlayerStatistics oona = statisticsOf(database).finish().players.at(0);
        QVERIFY(told == 1 && oona.score.finished() == 0 && oona.ratingHistory.empty());
    }

    void csvKeepsNamesAsText() {
        const QString csv = QString::fromUtf8(statisticsCsv(statisticsOf(m_all).finish()));
        QVERIFY_CONTAINS(csv, "\r\nplayer,\"'=1+1\",\"\",1,0,1,0,0,0.0000,,");
        QVERIFY_CONTAINS(csv, "\"O'Neil \"\"Q\"\"\"");
    }
};

HIKI_TEST(QueriesTest, QCoreApplication)
#include "queries_test.moc"
