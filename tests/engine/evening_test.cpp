#include "engine/game/evening.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

using namespace hiki;

namespace {

Evening eveningOf(Pairing pairing, std::size_t players) {
    Evening evening{.id = "e", .name = "Sauna", .pairing = pairing};
    while (evening.players.size() < players)
        evening.players.emplace_back(1, static_cast<char>('A' + evening.players.size()));
    return evening;
}

/// Plays on with results written as w, b and d, and gives the pairs, White first.
QString play(const Evening& evening, std::vector<EveningGame>& games, std::string_view results) {
    QStringList pairs;
    for (const char result : results) {
        games.push_back(
            {nextGameOf(evening, games).players,
             result == 'd' ? Result::Draw : winFor(result == 'w' ? Color::White : Color::Black)});
        pairs << QString::fromStdString(games.back().players[Color::White] +
                                        games.back().players[Color::Black]);
    }
    return pairs.join(' ');
}

} // namespace

class EveningTest : public QObject {
    Q_OBJECT

private slots:
    void allPlayAllIsCompleteAndBalanced() {
        for (std::size_t count = 2; count <= Evening::MostPlayers; ++count) {
            const Evening evening = eveningOf(Pairing::AllPlayAll, count);
            const std::size_t cycle = count * (count - 1) / 2;
            std::vector<EveningGame> games;
            std::set<std::pair<std::string, std::string>> played;
            std::map<std::string, int> surplus;
            std::set<std::string> byes;
            std::set<std::string> inRound;
            while (games.size() < 2 * cycle) {
                const NextGame next = nextGameOf(evening, games);
                const auto& [white, black] = next.players.values;
                if (games.size() % (count / 2) == 0)
                    inRound = {next.bye};
                QVERIFY(inRound.insert(white).second && inRound.insert(black).second);
                QVERIFY(played.emplace(white, black).second);
                QCOMPARE(played.contains({black, white}), games.size() >= cycle);
                QCOMPARE(next.bye.empty(), count % 2 == 0);
                byes.insert(next.bye);
                ++surplus[white];
                --surplus[black];
                games.push_back({next.players, Result::Draw});
                for (const auto& [player, more] : surplus)
                    QVERIFY(games.size() % cycle != 0 ||
                            std::abs(more) <= (games.size() == cycle ? 1 : 0));
            }
            QCOMPARE(byes.size(), count % 2 == 0 ? 1 : count);
            QVERIFY(games.front().players.values == (std::array<std::string, 2>{"A", "B"}));
        }
    }

    void theWinnerStaysAndTheOthersTakeTurns() {
        std::vector<EveningGame> games;
        QCOMPARE(play(eveningOf(Pairing::WinnerStays, 4), games, "wbwdw"), "AB CA DA BD BC");
    }

    void aRematchSwapsTheColoursUntilOneLeaves() {
        Evening evening = eveningOf(Pairing::Rematch, 3);
        std::vector<EveningGame> games;
        QCOMPARE(play(evening, games, "www"), "AB BA AB");
        evening.players = {"B", "C"};
        QCOMPARE(play(evening, games, "ww"), "BC CB");
    }

    void aNewcomerMeetsEveryoneBeforeAnyPairMeetsAgain() {
        std::vector<EveningGame> games;
        play(eveningOf(Pairing::AllPlayAll, 3), games, "www");
        QCOMPARE(play(eveningOf(Pairing::AllPlayAll, 4), games, "www").count('D'), 3);
    }

    void pointsStayWithThoseWhoWonThem() {
        const std::vector<EveningGame> games{{{{"A", "B"}}, Result::WhiteWins},
                                             {{{"B", "A"}}, Result::Draw}};
        const std::vector<Standing> table = standingsOf({.players = {"C", "B"}}, games);
        QCOMPARE(table.size(), 3);
        QVERIFY(table[0].player == "A" && table[0].halfPoints == 3 && table[0].against[1] == 3);
        QVERIFY(table[2].player == "C" && table[2].halfPoints == 0 && !table[2].against[0]);
    }

    void anEventTagAloneMakesNoEvening() {
        GameHeader header{.tags = {{"Event", "Club night"}}};
        QVERIFY(!Evening::of(header));
        const Evening evening = eveningOf(Pairing::AllPlayAll, 5);
        evening.writeTo(header);
        QVERIFY(Evening::of(header) == evening);
    }
};

HIKI_TEST(EveningTest, QCoreApplication)
#include "evening_test.moc"
