// Walks every screen at every size, in both languages and at the largest text size.
//
// With HIKI_SCREENSHOTS set to a folder, it also saves each scene there as
// SCENE-WxH-LANGUAGE-LOOK.png. The looks are dark and light, at the normal text size, and largest.

#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"
#include "tests/ui/layout_audit.h"

#include <QDir>

using namespace hiki;
using namespace hiki::test;

class ScreensTest : public QObject {
    Q_OBJECT

    struct Look {
        const char* name;
        const char* language;
        bool dark;
        Settings::TextSize textSize;
    };

    static void addRows(const std::vector<Scene>& scenes) {
        QTest::addColumn<int>("scene");
        for (int scene = 0; scene < std::ssize(scenes); ++scene)
            QTest::newRow(scenes[scene].name) << scene;
    }

    static void holdsItsLayout(const std::vector<Scene>& scenes) {
        QFETCH(const int, scene);
        const QString folder = qEnvironmentVariable("HIKI_SCREENSHOTS");
        QStringList faults;
        for (const char* language : {"en", "fi"}) {
            Driver driver(Tablet, language);
            QVERIFY_THROWS_NO_EXCEPTION(scenes[scene].reach(driver));
            // A resize lays everything out anew, and would hide what a player sees first.
            for (const QString& fault : layoutFaultsOf(*driver.window()))
                faults << "as reached: " + fault;
            if (qstrcmp(language, "fi") == 0)
                faults << englishLeftIn(*driver.window());
            for (const Look& look : {Look{"dark", "en", true, Settings::NormalText},
                                     Look{"light", "fi", false, Settings::NormalText},
                                     Look{"largest", language, true, Settings::LargestText}}) {
                if (qstrcmp(look.language, language) != 0)
                    continue;
                driver.set("dark", look.dark);
                driver.set("textSize", look.textSize);
                for (const QSize size :
                     {SmallPhone, SmallPhone.transposed(), Phone, Tablet, WideTablet}) {
                    driver.resize(size);
                    const QString name = QString("%1-%2x%3-%4-%5")
                                             .arg(scenes[scene].name)
                                             .arg(size.width())
                                             .arg(size.height())
                                             .arg(language, look.name);
                    if (!folder.isEmpty())
                        QVERIFY(driver.window()->grabWindow().save(
                            QDir(folder).filePath(name + ".png")));
                    for (const QString& fault :
                         layoutFaultsOf(*driver.window()) +
                             textsSmallerThan(driver.theme().property("smallText").toInt(),
                                              *driver.window()))
                        faults << name + ": " + fault;
                }
            }
        }
        for (const QString& fault : std::as_const(faults))
            qInfo().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

private slots:
    void play_data() { addRows(playScenes()); }
    void play() { holdsItsLayout(playScenes()); }
    void history_data() { addRows(historyScenes()); }
    void history() { holdsItsLayout(historyScenes()); }
};

HIKI_TEST(ScreensTest, QGuiApplication)
#include "screens_test.moc"
