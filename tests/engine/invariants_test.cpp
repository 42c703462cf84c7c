#include "engine/notation/action_text.h"
#include "engine/rules/actions.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <map>

using namespace hiki;
using namespace hiki::test;

namespace {

constexpr int GamesPerCombination = 4;
constexpr int MostActions = 300;

Square mirrored(const Rules& rules, Square square) {
    return squareAt(fileOf(square), rules.ranks() - 1 - rankOf(square));
}

Bitboard mirrored(const Rules& rules, Bitboard squares) {
    Bitboard mirror = 0;
    for (const Square square : SquaresOf(squares))
        mirror |= bitOf(mirrored(rules, square));
    return mirror;
}

/// The position with the colours swapped. The move number, which favours Black, is left out.
Position mirrored(const Rules& rules, const Position& position) {
    Position mirror;
    for (const Color color : Colors) {
        for (const PieceType type : PieceTypes)
            mirror.board.toggle({opponentOf(color), type},
                                mirrored(rules, position.board.pieces(color, type)));
    }
    for (std::size_t token = 0; token < MostTokens; ++token)
        mirror.tokens[token] = mirrored(rules, position.tokens[token]);
    mirror.spent = mirrored(rules, position.spent);
    mirror.castling = mirrored(rules, position.castling);
    mirror.quietTurns = position.quietTurns;
    if (position.enPassant)
        mirror.enPassant = mirrored(rules, *position.enPassant);
    mirror.side = opponentOf(position.side);
    return mirror;
}

std::string mirroredText(const Rules& rules, std::string action) {
    const std::size_t end = std::min(action.find_first_of(":/"), action.size());
    for (std::size_t at = 0; at < end; ++at) {
        if (std::isdigit(action[at]) != 0)
            action[at] = static_cast<char>('0' + rules.ranks() + 1 - (action[at] - '0'));
    }
    return action;
}

std::map<std::string, std::string> needsByAction(const Rules& rules, const Position& position) {
    std::map<std::string, std::string> needs;
    const StrikeAssessor assessor(rules, position);
    for (const Action action : ActionList(rules, position))
        needs[formatAction(rules, action)] =
            action.isStrike() ? formatNeed(assessor.needOf(action)) : "";
    return needs;
}

} // namespace

class InvariantsTest : public QObject {
    Q_OBJECT

    template <typename Check>
    void forEachStep(Check check) {
        for (const Game& game : m_games) {
            for (std::size_t step = 0; step < game.events().size(); ++step) {
                check(game.rules(), game.positionAfter(step),
                      std::get<PlayedAction>(game.events()[step]), game.positionAfter(step + 1));
                if (QTest::currentTestFailed()) {
                    qWarning() << "in" << textOf(game.rules(), game.positionAfter(step));
                    return;
                }
            }
        }
    }

    std::vector<Game> m_games;

private slots:
    void initTestCase() {
        std::mt19937 random(2026);
        for (const SharedRules& rules : allCombinations()) {
            for (int count = 0; count < GamesPerCombination; ++count) {
                Game& game = m_games.emplace_back(rules);
                while (!game.winner() && game.events().size() < MostActions)
                    game.add(randomAction(*rules, game.position(), random));
            }
        }
        QCOMPARE(m_games.size(), 64 * GamesPerCombination);
    }

    void textRoundTrips() {
        forEachStep([](const Rules& rules, const Position& before, const PlayedAction& played,
                       const Position& after) {
            QVERIFY(setupOf(textOf(rules, after)).position == after);
            QVERIFY(parsePlayed(rules, before, formatPlayed(rules, played)) == played);
        });
    }

    void coloursAreSymmetric() {
        forEachStep([](const Rules& rules, const Position& before, const PlayedAction& played,
                       const Position& after) {
            const Position mirror = mirrored(rules, before);
            std::map<std::string, std::string> expected;
            for (const auto& [action, need] : needsByAction(rules, before))
                expected[mirroredText(rules, action)] = need;
            QVERIFY(needsByAction(rules, mirror) == expected);

            const PlayedAction twin =
                parsePlayed(rules, mirror, mirroredText(rules, formatPlayed(rules, played)));
            Position twinAfter = applied(rules, mirror, twin.action, twin.roll.outcome);
            twinAfter.moveNumber = 1;
            QVERIFY(twinAfter == mirrored(rules, after));
        });
    }

    void pluginOrderNeverMatters() {
        std::mt19937 random(7);
        for (const Game& game : m_games) {
            std::vector<RuleSet> ruleSets;
            for (const std::string& id : game.rules().ids())
                ruleSets.push_back(*catalog().find(id));
            std::ranges::shuffle(ruleSets, random);
            Game twin(std::make_shared<const Rules>(ruleSets));
            for (std::size_t step = 0; step < game.events().size(); ++step) {
                if (step % 8 == 0) {
                    QVERIFY(needsByAction(twin.rules(), twin.position()) ==
                            needsByAction(game.rules(), game.positionAfter(step)));
                }
                twin.add(game.events()[step]);
            }
            QCOMPARE(textOf(twin.rules(), twin.position()), textOf(game.rules(), game.position()));
        }
    }

    void noPieceStrikesTwice() {
        // Followed here square by square, apart from the position's own list.
        Bitboard struck = 0;
        forEachStep([&](const Rules& rules, const Position& before, const PlayedAction& played,
                        const Position& after) {
            if (!before.inVolley())
                struck = 0;
            for (const Action action : ActionList(rules, before)) {
                QVERIFY(!action.isStrike() || !contains(struck, action.from()));
                QVERIFY(!action.isMove() || struck == 0);
            }
            if (played.action.isStrike()) {
                const bool stayed = after.board.at(played.action.from()).has_value();
                struck |= bitOf(stayed ? played.action.from() : played.action.to());
                QCOMPARE(after.spent, struck);
            }
        });
    }

    void onlyAHitRemovesAPiece() {
        forEachStep([](const Rules& rules, const Position& before, const PlayedAction& played,
                       const Position& after) {
            const int removed = played.action.isStrike() && played.roll.hit() ? 1 : 0;
            QCOMPARE(countOf(after.board.occupied()), countOf(before.board.occupied()) - removed);
            QCOMPARE(ActionList(rules, after).empty(), after.isOver());
        });
    }
};

QTEST_GUILESS_MAIN(InvariantsTest)
#include "invariants_test.moc"
