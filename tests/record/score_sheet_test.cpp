// What people write on a score sheet or paste from a chat is read, or they are told.

#include "engine/record/reader.h"
#include "engine/record/writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

struct Reading {
    QString records;
    QString refused;
    QString remarked;
};

/// The name of a file stands for its text.
Reading readingOf(const QString& typed) {
    const std::string text = typed.endsWith(".pgn")
                                 ? readFile(dataPath("records/typed/" + typed)).toStdString()
                                 : typed.toStdString();
    Reading reading;
    const auto lineOf = [](const BadRecord& bad) {
        return QString::fromStdString(bad.describe("f").english()) + '\n';
    };
    RecordReader reader(catalog(), text,
                        [&](const BadRecord& remark) { reading.remarked += lineOf(remark); });
    while (const auto read = reader.next()) {
        if (const auto* record = std::get_if<GameRecord>(&*read))
            reading.records += QString::fromStdString(writeRecord(*record));
        else
            reading.refused += lineOf(std::get<BadRecord>(*read));
    }
    return reading;
}

void addRows(const QStringList& forms, const QString& expected) {
    for (const QString& form : forms)
        QTest::newRow(qPrintable(form.simplified())) << form << expected;
}

} // namespace

class ScoreSheetTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsThePlainForm_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("plain");
        const QString shot = "1. a2a4 b7b5 2. a4xb5/2 b5xa4/5 3. a1xa4";
        addRows({"dice-spaces.pgn"}, shot + "/626");
        for (const char* dice :
             {"/6 2 6", "/6,2,6", "/6, 2, 6", "/6-2-6", "/6 – 2 – 6", "/6+2+6", "/6.2.6", "/6/2/6",
              "/6;2;6", "/(6, 2, 6)", "/ 626", " / 626", " /6 2 6", "/62 6", "/6*2*6", "/[6,2,6]",
              "/6 and 2 and 6", "/6\n2 6"})
            addRows({shot + dice + " 1-0"}, shot + "/626 1-0");
        addRows({"numbers-with-paren.pgn", "spaced-dash.pgn", "1.) e4 e5", "1)e4 e5", "1: e4 e5",
                 "1 e4 e5", "1. e2- e4 e7 -e5", "1. e2 – e4 e7 – e5"},
                "1. e2e4 e7e5");
        addRows({"comma-between-turns.pgn", "1. e4, d5, 2. exd5/1, dxe4/1", "e4,d5,e4xd5/1,d5xe4/1",
                 "1 e4 d5 2 e4 x d5/1 d5 x e4/1", "1) e4 d5 2) e4xd5/1, d5 - e4/1"},
                "1. e2e4 d7d5 2. e4xd5/1 d5xe4/1");
        addRows(
            {"1 e4 d5 2 a3 d5xe4/1 3 e4xd5/1, Ng8 - f6", "1) e4 d5 2) a3 d5xe4/1 3) e4xd5/1 Nf6"},
            "e4 d5 a3 d5xe4/1 e4xd5/1 g8f6");
        addRows({"lower-case-event.pgn", "[SITE \"Koti\"][EVENT \"Sauna\"] e4"},
                "[Event \"Sauna\"][Site \"Koti\"] e4");
        addRows({"result-in-brackets.pgn", "1. a4 b5 [1-0]", "1. a4 b5 ( 1 - 0 )",
                 "1. a4 b5\nResult: 1-0", "1. a4 b5\nTulos: 1–0", "1. a4 b5; 1-0"},
                "a4 b5 1-0");
        addRows(
            {"plain-header.pgn",
             "- White: Väinö\n**Black:** Aino\n> Rules: knight\n1. Nf3 e5 2. Nxe5/64",
             "White: Väinö, Black: Aino; Rules: knight\n1. Nf3 e5 2. Nxe5/64",
             "Valkea = Väinö\nmusta: Aino\nSäännöt: knight\nPelattu illalla\n1. Nf3 e5 2. Nxe5/64",
             "[White \"Väinö\"]\nBlack: Aino\n[Rules \"knight\"]\n1. Nf3 e5 2. Nxe5/64"},
            "[White \"Väinö\"][Black \"Aino\"][Rules \"knight\"] Nf3 e5 Nxe5/64");
        addRows({"titled-second-game.pgn", "Game 1: 1. a4 b5 1-0 Game 2 - 1) e4 e5 0-1"},
                "a4 b5 1-0 e4 e5 0-1");
        addRows({"1) a4 b5\n\n1) e4 e5", "1. a4 b5\nWhite: ?\n1. e4 e5"}, "a4 b5 * e4 e5");
        addRows({"semicolons.pgn", "a4; b5; a4xb5/2; b5xa4/5; a1xa4/626; 1-0"}, shot + "/626 1-0");
        addRows({"1. e4; e5; 2. d4", "1. e4; e5; d4", "1. e4 2. e5 3. d4", "1. e4 e5\n1... d4"},
                "e4 e5 d4");
    }

    void readsAsThePlainForm() {
        QFETCH(QString, typed);
        QFETCH(QString, plain);
        const Reading reading = readingOf(typed);
        QCOMPARE(reading.refused + reading.remarked, "");
        QCOMPARE(reading.records, readingOf(plain).records);
    }

    void refusesTheGame_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        addRows({"skipped-line.pgn"}, "f:3: game 1: d2d3: It has the number 4, but 3 is due.");
        addRows({"1) a3 a6 3) b3", "1 a3 a6 3 b3", "[White \"A\"] 2. e4"}, "Is a turn missing?");
        addRows({"broken-tag.pgn"}, "f:2: game 1: A tag is written like");
        addRows({"Event \"x\"]\n[White \"A\"]\n1. e4", "(White \"A\")\n[Black \"B\"]\n1. e4",
                 "[White \"A\"]\nAino\n[Black \"B\"]\n1. e4", "White \"A\"\n\n1. e4",
                 "[White \"A\"\n[Black \"B\"]\n1. e4"},
                "A tag is written like");
        addRows({"chess-mate.pgn", "1. f3 e5 2. g4 Qh4 {Checkmate!} 0-1",
                 "1. f3 e5 2. g4 Qh4++ 0-1", "1. f3 e5 2. g4 Qh4 # 0-1"},
                "ordinary chess");
        addRows({"1. e4 e5 1 0"}, "was not read");
        addRows({"1. e4 d5 2. e4xd5/5 6 *"}, "Wrong number of dice");
    }

    void refusesTheGame() {
        QFETCH(QString, typed);
        QFETCH(QString, cause);
        const Reading reading = readingOf(typed);
        QVERIFY_CONTAINS(reading.refused, cause);
        QCOMPARE(reading.refused.count('\n'), 1);
        QCOMPARE(reading.records + reading.remarked, "");
    }

    void tellsWhatItPassesOver_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("remark");
        addRows({"comments.pgn"}, "f:4: game 1: A variation is left out: (1... e5)");
        addRows({"1. e4 *\nThen we played d4 and d5", "1. e4 *\nAino won 1-0"},
                "f:2: This was not read");
        addRows({"1. e4 1-0 0-1", "Rules - knight\n1. e4", "White Aino\n1. e4",
                 "Time: 19:30\n1. e4", "[TimeControl 180]\n1. e4",
                 "Rules: knight\n[White \"A\"] e4", "{ 1. d4 d5 }\n1. e4", "; [White \"A\"]\n1. e4",
                 "Date: Mon, 7 Dec\n1. e4"},
                "f:1: This was not read");
        addRows({"1. e4 ; 2. e5 is wrong", "1. e4 % e5"}, "f:1: game 1: This was not read");
        addRows({"1. e4 {1-0}", "1. e4 {won 1-0} *"}, "A result in a comment");
    }

    void tellsWhatItPassesOver() {
        QFETCH(QString, typed);
        QFETCH(QString, remark);
        const Reading reading = readingOf(typed);
        QVERIFY_CONTAINS(reading.remarked, remark);
        QCOMPARE(reading.remarked.count('\n'), 1);
        QCOMPARE(reading.refused, "");
        QCOMPARE(reading.records.count("1. e2e4"), 1);
    }

    void keepsComments() {
        QVERIFY_CONTAINS(readingOf("comments.pgn").records,
                         "1. e2e4 {Eero warned me about this} a7a6 1-0");
        QVERIFY_CONTAINS(
            readingOf(
                "[White \"A\"] {Go} e4 ; hm }\nd5 {a\n [%eval 1] b} Nc3 a6 e4xd5/1, {oh} Nxd5/11 0-1 {gave up}")
                .records,
            "{Go} 1. e2e4 {hm )} d7d5 {a b} 2. b1c3 a7a6 3. e4xd5/1,c3xd5/11 {oh gave up}");
    }

    void writesSevenTagsAndShortLines() {
        const QString words = QString("a [White \"b\"] ").repeated(40);
        const QString records =
            readingOf(QString::fromUtf8(readFile(dataPath("records/without-ids.pgn"))) +
                      "\n1. e4 {" + words + "} *")
                .records;
        QCOMPARE(
            records.count(QRegularExpression(
                "\\[Event .*\\n\\[Site .*\\n\\[Date .*\\n\\[Round .*\\n\\[White .*\\n\\[Black .*\\n\\[Result ")),
            4);
        for (const QString& line : records.split('\n'))
            QVERIFY2(line.toUtf8().size() < 80, qPrintable(line));
        QCOMPARE(readingOf(records).records, records);
    }

    void writesNoCharacterThatSteersATerminal() {
        const std::string name = "a\x1B[31m\x7F\u009B\u200F\u061C\u2028"
                                 "b";
        const std::string record = writeRecord({{.names = {{name, "\\u200f"}}}, {}});
        QVERIFY_CONTAINS(record.c_str(), "\"a\\x1b[31m\\u007f\\u009b\\u200f\\u061c\\u2028b\"");
        const GameHeader back =
            std::get<GameRecord>(RecordReader(catalog(), record).next().value()).header;
        QCOMPARE(back.names[Color::White], name);
        QCOMPARE(back.names[Color::Black], "\\u200f");
    }

    void readsTheSampleFiles_data() {
        QTest::addColumn<QStringList>("parts");
        const auto row = [](const char* file, const QStringList& parts) {
            QTest::newRow(file) << parts;
        };
        row("finnish-plural-labels", {"[White \"Oona\"]\n[Black \"Eero\"]"});
        row("date-as-pvm", {"2026.12.25", "e7e5 1-0"});
        row("winner-line", {"e7e5 0-1"});
        row("results-without-turns",
            {"[Black \"Eero\"]\n[Result \"1-0", "[Black \"Oona\"]\n[Result \"0-1"});
        row("quoted-in-mail", {"[Black \"Eero\"]", "e7e5 1-0"});
        row("two-digit-year", {"2026.12.25"});
        row("date-two-ways", {"3: game 1: The date \"5-6-2026\" can be read in two ways"});
        row("no-rules", {"e7e5 1-0"});
    }

    void readsTheSampleFiles() {
        QFETCH(const QStringList, parts);
        const std::string text =
            readFile(dataPath(QString("records/%1.pgn").arg(QTest::currentDataTag())))
                .toStdString();
        RecordReader reader(catalog(), text,
                            [](const BadRecord& remark) { QFAIL(remark.cause.english().c_str()); });
        std::string all;
        while (const auto read = reader.next())
            all += std::holds_alternative<BadRecord>(*read)
                       ? std::get<BadRecord>(*read).describe("f").english()
                       : writeRecord(std::get<GameRecord>(*read));
        for (const QString& part : parts)
            QVERIFY_CONTAINS(all.c_str(), part);
    }

    void tellsOfALabelThatItDoesNotKnow() {
        std::string told;
        RecordReader(catalog(), "Valkea: Oona\nTuomari: Eero\n\n1. e2e4 *",
                     [&](const BadRecord& remark) { told += remark.cause.english(); })
            .next();
        QVERIFY_CONTAINS(told.c_str(), "Tuomari: Eero");
    }
};

HIKI_TEST(ScoreSheetTest, QCoreApplication)
#include "score_sheet_test.moc"
