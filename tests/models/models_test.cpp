#include "app/models/board/strike_row.h"
#include "app/models/common/row_model.h"
#include "app/models/common/settings.h"
#include "app/models/common/wording.h"
#include "app/models/learn/lesson_list.h"
#include "app/models/setup/new_game_form.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

#include <random>

using namespace hiki;
using namespace hiki::test;

class ModelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void useSettings(const QByteArray& text) {
        const QDir folder(m_folder.filePath(QTest::currentTestFunction()));
        QVERIFY(folder.mkpath("hiki"));
        QFile file(folder.filePath("hiki/settings.ini"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    }

private slots:
    void rowsFollowAnyChange() {
        Rows<StrikeRow> rows;
        const QAbstractItemModelTester tester(&rows);
        std::mt19937 random(7);
        for (int round = 0; round < 200; ++round) {
            std::vector<StrikeRow> wanted;
            for (const char* key : {"a", "b", "c", "d", "e", "f"}) {
                if (random() % 3 != 0)
                    wanted.push_back({.key = key, .odds = QString::number(random() % 2)});
            }
            if (round % 4 == 0)
                std::ranges::shuffle(wanted, random);
            rows.set(wanted);
            QVERIFY(std::ranges::equal(rows.rows(), wanted, {}, &StrikeRow::key, &StrikeRow::key));
            QVERIFY(
                std::ranges::equal(rows.rows(), wanted, {}, &StrikeRow::odds, &StrikeRow::odds));
        }
    }

    void joinsWhatEachWayHasRemembered() {
        useSettings(
            "[newGame]\nwhiteName=Lumi\n"
            "[newGameDiceOnly]\nwhiteName=Aino\nblackName=Eero\nruleIds=knight, rook\nlevel=2\n"
            "[newGameTwoPlayers]\nwhiteName=Åsa\nblackName=\nruleIds=@Invalid()\ntimed=true\n"
            "[newGameAgainstComputer]\nwhiteName=Lumi\nsoloName=Otso\nlevel=4\nagainstComputer=true\ntimed=false\n");
        for (int start = 0; start < 2; ++start) {
            const NewGameForm form(plugins());
            QCOMPARE(form.players(), "Åsa – Eero");
            QCOMPARE(form.soloPlayers(), "Otso – Computer (Strong)");
            QCOMPARE(form.terms(), "Light knight, Rook's arrow · Clock 10+5");
            QCOMPARE(form.setup(NewGameForm::FollowBoard).computerLevels, ByColor<int>{});
        }
    }

    void theColourCanBeDrawnAndTheComputerTimed() {
        useSettings("[newGame]\ntimed=true\n");
        NewGameForm form(plugins());
        form.setProperty("soloDrawsLots", true);
        QVERIFY(form.setup(NewGameForm::AgainstComputer).timeControl);
        QSet<bool> colours;
        for (int game = 0; game < 64; ++game)
            colours << (form.setup(NewGameForm::AgainstComputer).computerLevels[Color::White] > 0);
        QCOMPARE(colours.size(), 2);
    }

    void namesTheComputersLevelAndAWholeGroup() {
        QCOMPARE(Wording::players({.computerLevels = {{0, 4}}}), "White – Computer (Strong)");
        QCOMPARE(Wording::ruleSets(catalog(), {"bishop", "knight", "queen", "rook", "tavern"}),
                 "Officers' abilities, Tavern board");
        QCOMPARE(Wording::ruleSets(catalog(), {"bishop", "knight"}),
                 "Guarding bishop, Light knight");
    }

    void percentNeverRoundsToCertainty() {
        QLocale::setDefault(QLocale::c());
        for (const auto& [chance, text] : {std::pair(0.0001, "0.1"),
                                           {1.0 / 216, "0.5"},
                                           {0.139, "14"},
                                           {0.9999, "99.9"},
                                           {1, "100"}})
            QCOMPARE(Wording::percent(chance), text + QString("\u00a0%"));
    }

    void opensTheSettingsOfTheFirstRelease() {
        useSettings(readFile(dataPath("settings/version-1.ini")));
        const Settings settings;
        const NewGameForm form(plugins());
        const LessonList lessons(catalog());
        const QSettings file(dataPath("settings/version-1.ini"), QSettings::IniFormat);
        const QMap<QString, const QObject*> owners{
            {"preferences", &settings}, {"newGame", &form}, {"lessons", &lessons}};
        QCOMPARE(file.allKeys().size(), 25);
        for (const QString& key : file.allKeys()) {
            const QVariant value =
                owners[key.section('/', 0, 0)]->property(qPrintable(key.section('/', 1)));
            // There is one speed now.
            if (file.value(key) == "FastAnimation")
                QCOMPARE(value.toString(), "NormalAnimation");
            else if (value.typeId() == QMetaType::QStringList)
                QCOMPARE(value.toStringList(), file.value(key).toStringList());
            else
                QCOMPARE(value.toString(), file.value(key).toString());
        }
    }

    void shrugsOffSpoiltSettings() {
        useSettings(
            "[preferences]\ntextSize=Huge\nsound=false\n[newGame]\nlevel=99\nruleIds=gone, rook\n"
            "timed=true\nwhiteMinutes=-4\n");
        const Settings settings;
        QCOMPARE(settings.property("textSize").toInt(), Settings::NormalText);
        QVERIFY(!settings.sound());
        const NewGameForm form(plugins());
        QCOMPARE(form.ruleIds(), QStringList{"rook"});
        QCOMPARE(form.setup(NewGameForm::AgainstComputer).computerLevels[Color::Black], 5);
        QCOMPARE(form.setup(NewGameForm::TwoPlayers).newRecord().header.tag("TimeControl"), "60+5");
    }
};

HIKI_TEST(ModelsTest, QCoreApplication)
#include "models_test.moc"
