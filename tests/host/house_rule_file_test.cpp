#include "app/host/house_rule_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_house_rule.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryFile>

using namespace hiki;
using namespace hiki::test;

namespace {

QString ruleWith(const QString& clauses) {
    return R"({"format": 1, "id": "x", "name": "X", "clauses": [)" + clauses + "]}";
}

HouseRule ruleInFile(const QByteArray& bytes) {
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("Cannot write a temporary file");
    return readHouseRule(file.fileName());
}

} // namespace

class HouseRuleFileTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheKeyAtFault_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& json, const char* cause) {
            QTest::newRow(cause) << QString(json).replace('\'', '"') << cause;
        };
        const QString shot = "{'type': 'shot', 'id': 's', 'dice': 1, ";
        row("{'format': 1,\n\n 'id' 'x'}", "on line 3");
        row("[]", "format: It is missing.");
        row("{'format': 2, 'colour': 'red'}", "format: It is made for a later version");
        row("{'format': 1, 'colour': 'red'}", "colour: The keys here are");
        row("{'format': 1, 'id': 'Big'}", "id: \"Big\" cannot be an id");
        row("{'format': 1, 'id': 'x', 'name': ' ', 'clauses': []}", "name: It must not be empty");
        row("{'format': 1, 'id': 'x', 'name': 'X', 'icon': '../x'}", "icon: Hiki has no such");
        row(ruleWith("1"), "clauses[0]: It must be an object");
        row(ruleWith("{'type': 'reroll'}"), "clauses[0].type: It must be one of");
        row(ruleWith("{'type': 'ranks', 'ranks': 4}"), "ranks: It must be a whole number from 5");
        row(ruleWith("{'type': 'strength', 'pieces': ['rook'], 'change': 3}"), "from -2 to 2");
        row(ruleWith("{'type': 'need', 'id': 'n', 'change': 1.5}"), "from -3 to 3");
        row(ruleWith("{'type': 'need', 'change': 1}"), "clauses[0].id: It is missing.");
        row(ruleWith("{'type': 'need', 'id': 'n', 'change': 1, 'when': ''}"), "when: It must");
        row(ruleWith("{'type': 'forbid', 'victims': ['horse']}"), "victims[0]: It must be one");
        row(ruleWith("{'type': 'forbid', 'victims': []}"), "victims: It must be a list");
        row(ruleWith("{'type': 'forbid', 'distance': [3, 2]}"), "distance[1]: It must");
        row(ruleWith(shot + "'need': 5, 'by': 'white'}"), "clauses[0].by: The keys");
        row(ruleWith(shot + "'need': {'pawn': 4}}"), "need.knight: It is missing.");
        row(ruleWith(shot + "'need': 5, 'once': 1}"), "once: It must be true or false");
        row(ruleWith(shot + "'need': 5}, " + shot + "'need': 5}"), "clauses[1].id: Another");
        row(ruleWith("{'type': 'stay', 'id': 's'}"), "strikers: It is missing.");
        row(ruleWith("{'type': 'charge', 'id': 's', 'strikers': ['pawn']}"), "A pawn can neither");
        row(ruleWith(QStringList(17, "{'type': 'forbid'}").join(',')), "a list of 0 to 16");
        row(ruleWith({}) + QString(LargestHouseRule, ' '), "at most 64 kB");
    }

    void namesTheKeyAtFault() {
        QFETCH(const QString, json);
        QFETCH(const QString, cause);
        QVERIFY_CONTAINS(refusalOf([&] { ruleInFile(json.toUtf8()); }), cause);
    }

    void readsAFileAsEditorsSaveIt() {
        const QString text = QString(readFile(dataPath("house-rules/skirmish.hiki.json")).data())
                                 .replace("Skirmish", "Kähinä");
        const HouseRule clean = ruleInFile(text.toUtf8());
        QCOMPARE(clean.name, "Kähinä");
        QVERIFY_CONTAINS(refusalOf([&] { ruleInFile(text.toLatin1()); }), "Save it as UTF-8");
        const QString windows = QString(text).replace("\n", "\r\n");
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            QVERIFY(ruleInFile(encode(windows)) == clean);
        }
    }

    void whatIsWrittenReadsBackTheSame() {
        std::mt19937 random(17);
        for (int count = 0; count < 300; ++count) {
            const HouseRule rule = randomHouseRule("r", random);
            const QString text = compactTextOf(rule);
            QCOMPARE(compactTextOf(parseHouseRule(text)), text);
            QCOMPARE(compactTextOf(parseHouseRule(fileTextOf(rule))), text);
            QCOMPARE(Message(describe(parseHouseRule(text)).rule).english(),
                     Message(describe(rule).rule).english());
        }
    }

    void aNameStaysText() {
        QString json = ruleWith("{'type': 'need', 'id': 'n', 'change': -1}");
        json.replace("X", "%1 <b>\\u001b\\n\\'").replace("'", "\"");
        const RuleSet ruleSet = ruleSetIn(json.toStdString());
        QCOMPARE(Message(ruleSet.conditions.at(0).reason).english(), "%1 <b>  \" (−1)");
    }
};

HIKI_TEST(HouseRuleFileTest, QCoreApplication)
#include "house_rule_file_test.moc"
