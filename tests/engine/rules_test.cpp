#include "engine/board/attacks.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/rules/actions.h"
#include "engine/rules/explain.h"
#include "engine/support/text.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace hiki;
using namespace hiki::test;

namespace {

RuleSet namedRuleSet(const std::string& id) {
    return {.id = id, .name = {"", "Name"}, .rule = {"", "Rule."}};
}

/// The strikes of the piece on a1.
std::vector<std::pair<StrikeFacts, Need>> strikesOnBoard(const Rules& rules,
                                                         const Position& position) {
    std::vector<std::pair<StrikeFacts, Need>> found;
    const StrikeAssessor assessor(rules, position);
    for (const Action strike : ActionList(rules, position, ActionList::Scope::Strikes)) {
        if (strike.from() == Square{})
            found.emplace_back(assessor.factsOf(strike), assessor.needOf(strike));
    }
    return found;
}

/// White's striker on a1 and Black's victim on `target`, with a black bishop behind it if asked.
std::optional<Position> duel(const Rules& rules, PieceType striker, PieceType victim, Square target,
                             bool withBishop) {
    Position position{.board = Board(rules.ranks())};
    Board& board = position.board;
    board.put(Square{}, {Color::White, striker});
    board.put(target, {Color::Black, victim});
    const Bitboard offTheLines = rules.squares() & ~reachOf(PieceType::Queen, Square{}, 0) &
                                 ~attacksOf(PieceType::Knight, Square{}, 0) & ~board.occupied();
    const Bitboard bishopSquares = offTheLines & around(bitOf(target));
    if (withBishop)
        board.put(firstOf(bishopSquares != 0 ? bishopSquares
                                             : around(bitOf(target)) & ~around(1) & ~Bitboard{1}),
                  {Color::Black, PieceType::Bishop});
    for (const Color color : Colors) {
        if (board.pieces(color, PieceType::King) == 0)
            board.put(firstOf(offTheLines & ~board.occupied()), {color, PieceType::King});
    }
    for (std::size_t token = 0; token < rules.tokens().size(); ++token)
        position.tokens[token] = board.pieces(rules.tokens()[token].holders);
    if (whyImpossible(rules, position))
        return std::nullopt;
    return position;
}

std::map<std::string, Need> needsOnBoards(const Rules& rules, PieceType striker, PieceType victim) {
    std::map<std::string, Need> needs;
    for (const Square target : SquaresOf(reachOf(striker, Square{}, 0) & rules.squares())) {
        for (const bool withBishop : {false, true}) {
            const auto position = duel(rules, striker, victim, target, withBishop);
            if (!position)
                continue;
            for (const auto& [facts, need] : strikesOnBoard(rules, *position)) {
                if (facts.victim == victim)
                    needs[formatFacts(rules, facts)] = need;
            }
        }
    }
    return needs;
}

std::map<std::string, Need> needsWithNoBoard(const Rules& rules, PieceType striker,
                                             PieceType victim) {
    std::map<std::string, Need> needs;
    for (int distance = 0; distance <= FileCount; ++distance) {
        for (int kind = -1; kind < std::ssize(rules.strikeKinds()); ++kind) {
            for (unsigned conditions = 0; conditions < 1U << rules.conditions().size();
                 ++conditions) {
                const StrikeFacts facts{Color::White,
                                        striker,
                                        victim,
                                        distance,
                                        kind < 0 ? std::nullopt : std::optional(kind),
                                        conditions};
                if (!whyImpossible(rules, facts))
                    needs[formatFacts(rules, facts)] = needOf(rules, facts);
            }
        }
    }
    return needs;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void oddsAreTheCountOfHittingRolls() {
        for (int dice = 1; dice <= MostDice; ++dice) {
            for (int face = 1; face <= DieFaces; ++face) {
                const Need need{dice, face};
                int hits = 0;
                for (int roll = 0; roll < need.rolls(); ++roll) {
                    std::vector<int> faces{roll % 6 + 1, roll / 6 % 6 + 1, roll / 36 + 1};
                    faces.resize(dice);
                    hits += need.isMetBy(faces) ? 1 : 0;
                }
                QCOMPARE(hits, need.ways());
            }
        }
    }

    void strikesWithNoBoardAgreeWithTheBoard() {
        for (const SharedRules& rules : allCombinations()) {
            for (const PieceType striker : PieceTypes) {
                for (const PieceType victim : PieceTypes) {
                    const auto called = needsWithNoBoard(*rules, striker, victim);
                    auto onBoards = needsOnBoards(*rules, striker, victim);
                    QVERIFY(!called.empty());
                    // A black pawn cannot stand on rank 1, the short board's one long line from a1.
                    if (victim == PieceType::Pawn && rules->ranks() < MostRanks) {
                        std::ranges::copy_if(
                            called, std::inserter(onBoards, onBoards.end()),
                            [](const auto& entry) { return entry.first[4] > '5'; });
                    }
                    QVERIFY2(called == onBoards, called.begin()->first.c_str());
                }
            }
        }
    }

    void marksDiceInTheirBestOrder() {
        QCOMPARE((Need{3, 4}.targetsFor(std::array{6, 2, 5})), (std::array{6, 6, 4}));
        for (int face = 1; face <= DieFaces; ++face) {
            for (int roll = 0; roll < 216; ++roll) {
                const std::array faces{roll % 6 + 1, roll / 6 % 6 + 1, roll / 36 + 1};
                const auto metOf = [&](const std::array<int, 3>& targets) {
                    return std::inner_product(faces.begin(), faces.end(), targets.begin(), 0,
                                              std::plus(), std::greater_equal());
                };
                QCOMPARE(metOf(Need{3, face}.targetsFor(faces)),
                         std::max({metOf({face, 6, 6}), metOf({6, face, 6}), metOf({6, 6, face})}));
            }
        }
    }

    void explainsNeeds_data() {
        QTest::addColumn<QString>("strike");
        QTest::addColumn<QString>("reasons");
        QTest::newRow("even") << "h1xh8/111"
                              << "the pieces are equally strong";
        QTest::newRow("guarded") << "a1xa7/111"
                                 << "a rook is stronger than a pawn; guarded by the bishop on b7";
        QTest::newRow("capped")
            << "d4xa7/111"
            << "a queen is much stronger than a pawn; guarded by the bishop on b7; a need is never above 6";
    }

    void explainsNeeds() {
        QFETCH(const QString, strike);
        QFETCH(const QString, reasons);
        const auto [rules, position] = setupOf("4k2r/pb6/8/8/3Q4/8/8/R3K2R w - - rules=bishop");
        std::vector<std::string> parts;
        for (const Message& reason : explainNeed(
                 *rules, position, parsePlayed(*rules, position, strike.toStdString()).action))
            parts.push_back(reason.english());
        QCOMPARE(QString::fromStdString(join(parts, "; ")), reasons);
    }

    void aDrawMayBeClaimedAfterAHundredQuietTurns() {
        const QString position = "4k3/8/8/8/8/8/P7/4K3 w - - 99 70";
        QVERIFY(!mayClaimDraw(gameOf(position).position()));
        QVERIFY(mayClaimDraw(gameOf(position, "e1d1").position()));
        QVERIFY(!mayClaimDraw(gameOf(position, "a2a3").position()));
    }

    void anOpenHitWaitsForItsChoice() {
        Game game = gameOf("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7xa8:open/5");
        QVERIFY(game.position() == game.start());
        const Action strike = game.openHit()->action;
        QVERIFY(!refusalOf([&] { game.choose(Action::end()); }).isEmpty());
        game.choose(strike.promotingTo(PieceType::Knight));
        QVERIFY(game.openHit() == nullptr);
        QCOMPARE(textOf(game.rules(), game.position()), "N3k3/8/8/8/8/8/8/4K3 w - - 0 1 spent=a8");
    }

    void aPluginsStrikeAtTheKingForbidsCastling() {
        RuleSet sniper = namedRuleSet("sniper");
        sniper.strikeKinds = {
            {.id = "snipe",
             .scope = {.strikers = {PieceType::Pawn}},
             .reach = [](const Board&, Color, Square from) { return FileA << fileOf(from); },
             .need = [](PieceType, PieceType, int) { return 6; }}};
        const Position position = setupOf("4k3/6p1/8/8/8/8/8/R3K2R w KQ -").position;
        const ActionList actions(Rules({std::make_shared<const RuleSet>(sniper)}), position);
        QVERIFY(!actions.contains({Action::Type::Castling, squareAt(4, 0), squareAt(6, 0)}));
        QVERIFY(actions.contains({Action::Type::Castling, squareAt(4, 0), squareAt(2, 0)}));
    }

    void faultyRuleSetsAreRefused() {
        Catalog own;
        const auto refusal = [&](const RuleSet& ruleSet) {
            return refusalOf([&] { own.add(ruleSet); });
        };
        QVERIFY_CONTAINS(refusal(namedRuleSet("Two words")), "cannot be an id");
        RuleSet faulty = namedRuleSet("faulty");
        faulty.tokens = {{.id = "spent"}};
        QVERIFY_CONTAINS(refusal(faulty), "cannot be an id");
        faulty.tokens.clear();
        faulty.strikeKinds = {{.id = "wet"}};
        QVERIFY_CONTAINS(refusal(faulty), "lacks a function");
        faulty.strikeKinds[0].scope.by = Color::White;
        QVERIFY_CONTAINS(refusal(faulty), "cannot be for one side only");
        faulty.strikeKinds.clear();
        faulty.ranks = 9;
        QVERIFY_CONTAINS(refusal(faulty), "5 to 8 ranks");
        QVERIFY(own.ruleSets().empty());

        for (const char* id : {"one", "other"}) {
            RuleSet twin = namedRuleSet(id);
            twin.tokens = {{.id = "coin"}};
            own.add(twin);
        }
        QVERIFY_CONTAINS(refusalOf([&] { own.parseRules("one,other"); }),
                         "both use the id \"coin\"");
    }

    void aCrowdedBoardFitsTheList() {
        const auto [rules, position] = setupOf(
            "kqQqQqQq/QqQqQqQq/qQqQqQqQ/QqQqQqQq/qQqQqQqQ/QqQqQqQq/qQqQqQqQ/KqQqQqQq w - - rules=queen");
        QVERIFY(ActionList(*rules, position).size() > 200);
    }
};

HIKI_TEST(RulesTest, QCoreApplication)
#include "rules_test.moc"
