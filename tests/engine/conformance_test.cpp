#include "engine/notation/action_text.h"
#include "engine/rules/actions.h"
#include "engine/rules/perft.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace hiki;
using namespace hiki::test;

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void positions_data() {
        QTest::addColumn<QJsonObject>("expected");
        int line = 0;
        for (const QString& text : dataLines("conformance/positions.jsonl") +
                                       dataLines("conformance/house-positions.jsonl")) {
            const QJsonObject expected = QJsonDocument::fromJson(text.toUtf8()).object();
            QTest::addRow("%d %s", ++line, qPrintable(expected["name"].toString())) << expected;
        }
    }

    void positions() {
        QFETCH(const QJsonObject, expected);
        const QString text = expected["position"].toString();
        const auto [rules, position] = setupOf(text);
        QCOMPARE(textOf(*rules, position), text);

        QStringList actions;
        for (const Action action : ActionList(*rules, position)) {
            std::string line = formatAction(*rules, action);
            if (action.isStrike())
                line += " " + formatNeed(StrikeAssessor(*rules, position).needOf(action));
            actions << QString::fromStdString(line);
        }
        actions.sort();
        QCOMPARE(actions, expected["actions"].toVariant().toStringList());

        const QJsonObject after = expected["after"].toObject();
        for (const QString& action : after.keys())
            QCOMPARE(textOf(*rules, gameOf(text, action).position()), after[action].toString());

        int depth = 0;
        for (const auto count : expected["perft"].toArray())
            QCOMPARE(qint64(perft(*rules, position, ++depth)), count.toInteger());
    }

    void deepCounts_data() {
        QTest::addColumn<QString>("line");
        for (const QString& line : dataLines("conformance/perft.txt"))
            QTest::newRow(qPrintable(line)) << line;
    }

    void deepCounts() {
        QFETCH(const QString, line);
        const auto [rules, position] = setupOf(line.section(' ', 2));
        QCOMPARE(quint64(perft(*rules, position, line.section(' ', 0, 0).toInt())),
                 line.section(' ', 1, 1).toULongLong());
    }
};

HIKI_TEST(ConformanceTest, QCoreApplication)
#include "conformance_test.moc"
