#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/record/limits.h"
#include "engine/record/reader.h"
#include "engine/record/tags.h"
#include "engine/record/writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

std::vector<ReadRecord> readAll(const QByteArray& bytes) {
    // Tiny chunks put a seam inside every kind of letter and token.
    RecordReader reader(catalog(), [&bytes, at = qsizetype{0}]() mutable {
        return bytes.mid(std::exchange(at, at + 3), 3).toStdString();
    });
    std::vector<ReadRecord> records;
    while (auto record = reader.next())
        records.push_back(std::move(*record));
    return records;
}

/// A line for each game: its result and final position, or its fault.
QStringList replayed(const QByteArray& bytes) {
    QStringList lines;
    for (const ReadRecord& read : readAll(bytes)) {
        if (const auto* record = std::get_if<GameRecord>(&read)) {
            lines += QString::fromStdString(std::string(formatResult(record->header.result))) +
                     ' ' + textOf(record->game.rules(), record->game.position());
        } else {
            lines += QString::fromStdString(std::get<BadRecord>(read).describe("f").english());
        }
    }
    return lines;
}

GameRecord onlyGame(const QByteArray& bytes) {
    return std::get<GameRecord>(readAll(bytes).at(0));
}

bool survives(const GameRecord& record) {
    const GameRecord back = onlyGame(QByteArray::fromStdString(writeRecord(record)));
    return back.header == record.header && back.game.events() == record.game.events() &&
           back.game.start() == record.game.start();
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void replaysTheConformanceGames() {
        for (const QString name : {"conformance/games", "conformance/edges"})
            QCOMPARE(replayed(readFile(dataPath(name + ".pgn"))), dataLines(name + ".replay.txt"));
    }

    void readsEveryLineEnd() {
        const GameHeader header =
            onlyGame("Pelit\r\n[White “Väinö”]\r[Black \"Aino\"]\r\n\r\n1. e4 ½-½\r\n").header;
        QCOMPARE(header.names[Color::White], "Väinö");
        QCOMPARE(header.result, Result::Draw);
    }

    void readsWhatPeopleType_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("plain");
        const QString castled = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1";
        QTest::newRow("short") << "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.O-O" << castled;
        QTest::newRow("finnish") << "1. e4 e5 2. Rf3 Rc6 3. Lc4 Lc5 4. 0–0" << castled;
        QTest::newRow("long") << "1. E2-E4 e7-e5 2. Ng1-f3 nb8c6 3. Bf1c4 F8C5 4. o-o" << castled;
        QTest::newRow("annotated")
            << "1.\u00A0e4!? $1 {a (b} (1. d4 {)} (1. c4) 1-0) ; e3\n1… e5+ +-"
            << "e2e4 e7e5";
        QTest::newRow("volley") << "e4 d5 Nc3 a6 exd5/1 , Nxd5/66!"
                                << "e2e4 d7d5 b1c3 a7a6 e4xd5/1,c3xd5/66";
        QTest::newRow("prose")
            << "e4 is best (they say\n[draft]\n[event \"x\"]\n\n[WHITE \"A\"]\ne4 * Bye"
            << "e2e4";
        const QString pawn = "[FEN \"4k3/P7/8/8/8/8/8/4K1N1 w - -\"]\n";
        QTest::newRow("english first") << pawn + "a8=R" << pawn + "a7a8r";
        QTest::newRow("finnish promotion") << pawn + "a8=R Ke7 Rf3" << pawn + "a7a8n e8e7 g1f3";
    }

    void readsWhatPeopleType() {
        QFETCH(QString, typed);
        QFETCH(QString, plain);
        QCOMPARE(replayed(typed.toUtf8()), replayed(plain.toUtf8()));
        QVERIFY(replayed(plain.toUtf8()).at(0).startsWith("* "));
    }

    void readsDates() {
        for (const QByteArray date : {"25.12.2026", "2026-12-25", "12/25/2026", "25/12/2026"})
            QCOMPARE(onlyGame("[Date \"" + date + "\"] *").header.date, "2026.12.25");
        QCOMPARE(onlyGame("[Date \"2026\"] *").header.date, "2026.??.??");
    }

    void namesTheFaultAndGoesOn_data() {
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& bad, const char* cause) {
            QTest::newRow(cause) << bad << cause;
        };
        row("1. e4 d5 2. exd5 Qxd5 1-0", "ordinary chess");
        row("1. e4 d5 2. exd5/55 *", "Wrong number of dice");
        row("1. Nf3 a6 2. d4 a5 3. Nd2 *", "both fit");
        row("1. Bg1f3 *", "No such piece");
        row("1. e4 {oh", "comment is never closed");
        row("1. e4 (1. d4 *", "variation is never closed");
        row("[Result \"0-1\"] 1. e4 1-0", "Result tag says");
        row("[FEN \"4k3/4P3/8/8/8/8/8/4K3 w - -\"] e7xe8/4 0-1", "fallen king");
        row("[Date \"01/02/2026\"] *", "two ways");
        row("[Date \"2026.02.30\"] *", "not a date");
        row("[White Aino]\n*", "tag is written like");
        row("[White \"A\"][White \"B\"] *", "two values");
        row("[Rules \"dragon\"] *", "dragon");
        row("[Variant \"Atomic\"] *", "not of Hiki");
        row(QString(LongestToken + 1, 'a'), "token has at most");
        row(QString(DeepestVariation + 1, '('), "nest at most");
        row(QString("[A \"\"]").repeated(MostTags), "at most 200 tags");
        row("[A \"" + QString(LongestTag, 'a') + "\"]\n*", "tag has at most");
        row(QString("e4 ").repeated(MostRecordActions + 1), "at most 50000 actions");
    }

    void namesTheFaultAndGoesOn() {
        QFETCH(QString, bad);
        QFETCH(QString, cause);
        const QStringList lines =
            replayed("[Event \"1\"]\n" + bad.toUtf8() + "\n\n[Event \"2\"]\n1. e4 1-0");
        QCOMPARE(lines.size(), 2);
        QVERIFY_CONTAINS(lines[0], "f:2: game 1: ");
        QVERIFY_CONTAINS(lines[0], cause);
        QVERIFY(lines[1].startsWith("1-0 "));
    }

    void takesNoPartOfALetterIntoATagsName() {
        QCOMPARE(onlyGame("[Päivä\u00A0\"1\"] *").header.tag("Päivä"), "1");
        // "à" starts like "ä" and ends like a no-break space.
        QVERIFY(std::holds_alternative<BadRecord>(readAll("[Event \"1\"]\n[Dateà\"1\"] *").at(0)));
    }

    void takesNoGameForProse() {
        const QStringList lines =
            replayed("1. e4 e5\n\n1. d4 d5 *\n1. e2e9 e5 *\n1. c4 1-0 2. Nf3 *");
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines.mid(0, 2), replayed("e4 e5 * d4 d5 *"));
        QVERIFY_CONTAINS(lines[2], "f:4: game 3: e2e9");
        QVERIFY_CONTAINS(lines[4], "follow a result");
        QCOMPARE(replayed("1. Aino - Lumi 1-0\n[Event \"x\"]\n1. e4"), replayed("e4"));
        QCOMPARE(onlyGame("Game 1: [White \"Aino\"]\n1. e4").header.names[Color::White], "Aino");
    }

    void losesNoGameInSilence() {
        const QByteArray next = "[White \"A\"]\n1. c4 *";
        QVERIFY_CONTAINS(replayed("1. e4 e9 2. d4 d5\n" + next).at(0), "game 1: e9");
        const QStringList swallowed = replayed("{ notes\n\n1. e4 e5 *\n\n" + next);
        QVERIFY_CONTAINS(swallowed.at(0), "f:1: game 1: A comment is never closed");
        QCOMPARE(swallowed.mid(1), replayed(next));
        QCOMPARE(replayed("{ notes\n" + next), replayed(next));
        QCOMPARE(replayed("{ notes\n\n1. e4 e5 *\n}\n" + next), replayed(next));
    }

    void tellsGamesApart() {
        QCOMPARE(replayed("1. e4 e5\n1. d4 d5"), replayed("e4 e5 * d4 d5 *"));
        QCOMPARE(replayed("1. e4\n1. e5"), replayed("e4 e5"));
        QCOMPARE(
            replayed(
                "[White \"A\"]\n[Result \"1-0\"]\n\n[Event \"x\"]\n[White \"B\"]\n\n1. d4 0-1"),
            replayed("[Event \"x\"] 1-0 [Event \"y\"] d4 0-1"));
    }

    void readsAResultHoweverItIsSpaced() {
        for (const QByteArray result : {"1 - 0", "1- 0", "1 – 0", "1-0.", "1 -0. Bye"})
            QCOMPARE(replayed("1. e4 e5 " + result), replayed("e4 e5 1-0"));
        QCOMPARE(replayed("1. e4 e5 0 - 1"), replayed("e4 e5 0-1"));
    }

    void endsATagAtAQuoteOfAnotherKind() {
        const GameHeader header = onlyGame("[White \"A”] [Black \"B\"] *").header;
        QCOMPARE(header.names[Color::White], "A");
        QCOMPARE(header.names[Color::Black], "B");
    }

    void readsBackWhatItTookAtItsLimits() {
        QVERIFY(survives(onlyGame(QByteArray("[A \"\"]").repeated(MostTags) + " *")));
        QVERIFY(
            survives(onlyGame("[Note \"" + QByteArray("\t").repeated(LongestTag - 4) + "\"] *")));
        const GameRecord late =
            onlyGame("[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 1000000 1000000\"] Ke7 *");
        QCOMPARE(setupOf(textOf(late.game.rules(), late.game.position())).position,
                 late.game.position());
    }

    void refusesAWholeFileOnce() {
        QCOMPARE(replayed(""), QStringList{"f: There is no game in it."});
        QCOMPARE(replayed("1. Milk\n2. Bread"), QStringList{"f: There is no game in it."});
        QCOMPARE(replayed(QByteArray(100, '\1')),
                 QStringList{"f: It is not a text file in UTF-8. Save it as UTF-8."});
    }

    void keepsEveryHeaderField() {
        GameRecord record{{.id = "a-1",
                           .mode = Mode::DiceOnly,
                           .names = {{"O'Neil \"Q\"]", "<b>x”]"}},
                           .computerLevels = {{2, 5}},
                           .date = "2026.12.??",
                           .time = "19:30:05",
                           .result = Result::BlackWins,
                           .termination = Termination::Time,
                           .rollsTakenBack = 3,
                           .hints = 1,
                           .note = "a\r\n\n\t\\n 🎲 {b}\\",
                           .tags = {{"Event", ""}, {"Site", "Sauna"}, {"Mode", "OTB"}}},
                          Game(catalog().parseRules("rook"))};
        for (const char* strike : {"w:RxP@3/626", "b:RxP@3:arrow/4r", "b:PxK@1/hit"})
            record.game.add(parseCalled(record.game.rules(), strike));
        QVERIFY(survives(record));
    }

    void keepsRandomGamesWithCorrections() {
        std::mt19937 random(4);
        for (const SharedRules& rules : allCombinations()) {
            GameRecord record{{}, Game(rules)};
            Game& game = record.game;
            for (auto left = random() % 200; left > 0 && !game.winner(); --left) {
                if (random() % 12 == 0)
                    game.add(Correction{game.positionAfter(random() % (game.events().size() + 1))});
                else
                    game.add(randomAction(*rules, game.position(), random));
            }
            if (const auto winner = game.winner())
                record.header.result = winFor(*winner);
            QVERIFY2(survives(record), writeRecord(record).c_str());
            QVERIFY(gameOf(catalog(), gameTextOf(game)).events() == game.events());
        }
    }

    void answersAnyDamageWithAGameOrAFault() {
        std::mt19937 random(5);
        const QByteArray sound = readFile(dataPath("conformance/edges.pgn"));
        for (int round = 0; round < 200; ++round) {
            QByteArray bytes = sound;
            for (int change = 0; change < 10; ++change)
                bytes[static_cast<int>(random() % bytes.size())] = static_cast<char>(random());
            for (const ReadRecord& read : readAll(bytes)) {
                if (const auto* record = std::get_if<GameRecord>(&read))
                    QVERIFY2(survives(*record), writeRecord(*record).c_str());
            }
        }
    }
};

HIKI_TEST(RecordTest, QCoreApplication)
#include "record_test.moc"
