#include "engine/support/text.h"
#include "packaging/kit/check/rule_set_checks.h"
#include "tests/support/cli_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

RuleSet plainRuleSet() {
    return {.id = "trial", .name = {"", "Trial"}, .rule = {"", "A rule."}};
}

RuleSet withCondition(decltype(Condition::holds) holds) {
    RuleSet ruleSet = plainRuleSet();
    ruleSet.conditions = {{.id = "odd", .needChange = 1, .holds = std::move(holds)}};
    return ruleSet;
}

QString linesOf(const std::vector<std::string>& lines) {
    return QString::fromStdString(join(lines, "\n"));
}

QString faultsAmongTheSix(const RuleSet& ruleSet) {
    Catalog all;
    all.add(ruleSet);
    for (const SharedRuleSet& other : catalog().ruleSets())
        all.add(*other);
    return linesOf(checkRuleSet(all, ruleSet).faults);
}

Bitboard firstRanks(const Board& /*board*/, Color /*victims*/) {
    return ~Bitboard{0} >> 32;
}

ProgramRun runCheck(const QStringList& arguments) {
    return runProgram(builtPath("hiki-check"), arguments);
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void theSixPass() {
        QCOMPARE(catalog().ruleSets().size(), 6);
        for (const SharedRuleSet& ruleSet : catalog().ruleSets())
            QCOMPARE(linesOf(checkRuleSet(catalog(), *ruleSet).faults), "");
    }

    void findsARuleThatFavoursOneColourUnlessItIsAHandicap() {
        RuleSet ruleSet = withCondition(firstRanks);
        const QString faults = faultsAmongTheSix(ruleSet);
        QVERIFY2(faults.startsWith("trial: White and Black are not treated alike"),
                 qPrintable(faults));
        QVERIFY_CONTAINS(faults, QRegularExpression(R"(x.. is "dice=.*", and then "dice=)"));
        ruleSet.isHandicap = true;
        QCOMPARE(faultsAmongTheSix(ruleSet), "");
    }

    void doesNotBlameASoundRuleSetForItsNeighbour() {
        Catalog two;
        two.add(withCondition(firstRanks));
        two.add(*catalog().find("knight"));
        const CheckReport report = checkRuleSet(two, *two.find("knight"));
        QCOMPARE(linesOf(report.faults), "");
        QVERIFY(linesOf(report.leftOut).startsWith("trial: White and Black"));
    }

    void theProgramChecksAHouseRule() {
        const ProgramRun run = runCheck({"little-sister", "--plugins", dataPath("house-rules")});
        QCOMPARE(run.out + run.err, "little-sister passes every check.\n");
    }

    void findsAFunctionThatKeepsState() {
        const auto everyOtherTime = [](const Board&, Color) {
            static Bitboard squares = 0;
            return squares = ~squares;
        };
        QVERIFY_CONTAINS(faultsAmongTheSix(withCondition(everyOtherTime)), "keeps state");
    }

    void findsAMissingIconAndABrokenLesson() {
        RuleSet ruleSet = plainRuleSet();
        QCOMPARE(faultsAmongTheSix(ruleSet), "");
        ruleSet.icon = "lost.svg";
        ruleSet.lesson = {{}, "start", {{{}, "e2e5"}}};
        const QString faults = faultsAmongTheSix(ruleSet);
        QVERIFY_CONTAINS(faults, "\"lost.svg\"");
        QVERIFY_CONTAINS(faults, "The lesson cannot be played");
    }

    void playsALessonAsTheAppDoes() {
        RuleSet ruleSet = plainRuleSet();
        ruleSet.lesson = {{}, "start", {{{}, "e2e4 d7d5 e4xd5/1 g8f6"}}};
        QCOMPARE(faultsAmongTheSix(ruleSet), "");
    }

    void findsAClashWithAnotherRuleSet() {
        RuleSet ruleSet = plainRuleSet();
        ruleSet.tokens = {{.id = "arrow", .holders = {PieceType::Pawn}}};
        QVERIFY_CONTAINS(faultsAmongTheSix(ruleSet), "\"arrow\"");
    }

    void theProgramChecksAFile() {
        const ProgramRun run = runCheck({"spears", "--plugins", SPEARS_FOLDER});
        QCOMPARE(run.out + run.err, "spears passes every check.\n");
        QCOMPARE(run.exitCode, 0);
    }

    void theProgramRefusesBadInput() {
        QVERIFY_CONTAINS(runCheck({}).refusal(), "Name one rule set");
        QVERIFY_CONTAINS(runCheck({"spears"}).refusal(), "\"spears\" was not found");
        QVERIFY_CONTAINS(runCheck({"spears", "--fast"}).refusal(), "fast");
    }
};

HIKI_TEST(ChecksTest, QCoreApplication)
#include "checks_test.moc"
