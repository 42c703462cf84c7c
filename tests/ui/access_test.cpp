// The keyboard, screen readers, contrast and the two languages.

#include "app/models/common/wording.h"
#include "engine/rules/actions.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAccessible>
#include <QSignalSpy>

#include <cmath>

using namespace hiki;
using namespace hiki::test;

namespace {

/// Presses Tab until the item, or something in it, has the focus.
bool tabTo(Driver& driver, const QString& path) {
    const QQuickItem* wanted = driver.find(path);
    for (int presses = 0; wanted != nullptr && presses < 60; ++presses) {
        if (wanted->hasActiveFocus())
            return true;
        driver.press(Qt::Key_Tab);
    }
    return false;
}

void pressOn(Driver& driver, const QString& path) {
    QVERIFY2(tabTo(driver, path), qPrintable(path));
    QVERIFY(driver.find(path)->property("visualFocus").toBool());
    driver.press(Qt::Key_Return);
}

void pressOnSquare(Driver& driver, Square square) {
    QVERIFY(tabTo(driver, "board"));
    QVERIFY(driver.shows("cursor"));
    const auto cursor = static_cast<Square>(driver.find("board")->property("cursor").toInt());
    const int right = fileOf(square) - fileOf(cursor);
    const int up = rankOf(square) - rankOf(cursor);
    for (int step = 0; step < std::abs(right); ++step)
        driver.press(right > 0 ? Qt::Key_Right : Qt::Key_Left);
    for (int step = 0; step < std::abs(up); ++step)
        driver.press(up > 0 ? Qt::Key_Up : Qt::Key_Down);
    driver.press(Qt::Key_Space);
}

void playByKeyboard(Driver& driver, const PlayedAction& played) {
    const Action action = played.action;
    const Position before = driver.board().game().position();
    if (action.isEnd()) {
        if (before.inVolley())
            driver.press(Qt::Key_E);
        return;
    }
    pressOnSquare(driver, action.from());
    pressOnSquare(driver, action.to());
    if (action.kind())
        pressOn(driver, "strike " + strikeRowOf(driver.board().rules(), before, action).key);
    for (const int face : played.roll.faces)
        driver.dice.append(QString::number(face));
    if (action.isStrike())
        driver.press(Qt::Key_R);
    if (driver.board().prompt()->state().active) {
        const auto options = optionsOf(driver.board().rules(), before, action);
        pressOn(driver,
                QString("option%1").arg(std::ranges::find(options, action) - options.begin()));
    }
}

QString spokenNameOf(QQuickItem* item) {
    return QAccessible::queryAccessibleInterface(item)->text(QAccessible::Name);
}

double luminanceOf(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
           0.0722 * linear(color.blueF());
}

double contrastOf(const QObject& theme, const char* ink, const char* ground) {
    const double one = luminanceOf(theme.property(ink).value<QColor>()) + 0.05;
    const double other = luminanceOf(theme.property(ground).value<QColor>()) + 0.05;
    return std::max(one / other, other / one);
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void playsAWholeGameByKeyboard() {
        const Game game = conformanceGame(36).game;
        Driver driver(WideTablet);
        pressOn(driver, "lineup");
        for (const QString& id : Wording::ids(game.rules()))
            pressOn(driver, "ruleSet " + id);
        pressOn(driver, "done");
        pressOn(driver, "twoPlayers");
        for (const Event& event : game.events())
            playByKeyboard(driver, std::get<PlayedAction>(event));
        QCOMPARE(driver.position(), textOf(game.rules(), game.position()));
        pressOn(driver, "rematch");
        QVERIFY(driver.board().game().events().empty());
        QCOMPARE(driver.taps(), 0);
    }

    void namesSquaresAndAnnouncesResults() {
        Driver driver;
        driver.open("4k3/8/8/3p4/4P3/8/8/3RK3 w - -");
        const QSignalSpy announced(driver.app().device(), &Device::announced);
        driver.play("e4xd5/1");
        QCOMPARE(spokenNameOf(driver.find("square28")), "e4, white pawn, spent");
        QVERIFY(spokenNameOf(driver.find("strike d1xd5"))
                    .startsWith("white rook on d1 strikes black pawn on d5"));
        QCOMPARE(announced.first().first(),
                 "white pawn on e4 strikes black pawn on d5. Rolled 1: miss.");
    }

    void anArrowKeyAlwaysTakesTheFocusToTheBoard() {
        Driver driver;
        driver.open("4k3/8/8/3p4/4P3/8/8/3RK3 w - -");
        for (const char* control : {"menu", "strike e4xd5", "roll"}) {
            QVERIFY(tabTo(driver, control));
            driver.press(Qt::Key_Down);
            QVERIFY(driver.shows("cursor"));
        }
    }

    void switchesThatStartOnReportAsChecked() {
        Driver driver;
        driver.tap("settings");
        QAccessible::setActive(true);
        const auto stateOf = [&](const char* name) {
            return QAccessible::queryAccessibleInterface(driver.find(name))->state();
        };
        QVERIFY(stateOf("aids").checkable && stateOf("aids").checked &&
                stateOf("scheme/0").checked);
        QVERIFY(stateOf("riskWarning").checkable && !stateOf("riskWarning").checked);
        driver.tap("aids");
        driver.tap("aids", Milliseconds(50));
        driver.tap("scheme/0");
        QVERIFY(!stateOf("aids").checked && stateOf("scheme/0").checked);
        QAccessible::setActive(false);
    }

    void turnedControlsAndSquaresReportTheirPlace() {
        Driver driver(Tablet);
        driver.set("seating", Settings::FaceToFace);
        driver.open("4k3/8/8/3p4/4P3/8/8/3RK3 b - -");
        driver.tapAll({"farSeat/menu", "turnBoard", "farSeat/menu"});
        for (const char* name : {"farSeat/menu", "nearSeat/roll", "square0", "resign"}) {
            QQuickItem* item = driver.find(name);
            const QRect place = item->mapRectToScene(item->boundingRect()).toRect();
            QCOMPARE(QAccessible::queryAccessibleInterface(item)->rect().topLeft(),
                     driver.window()->mapToGlobal(place.topLeft()));
        }
    }

    void finnishInflectsThePieces() {
        Driver driver(Phone, "fi");
        driver.open("4k3/8/8/8/8/2q5/2P5/4K3 w - -");
        QVERIFY_CONTAINS(driver.text("strike c2xc3"), "valkea lyö sotilaalla c2 daamia c3");
    }

    void textStandsOutFromEveryGround() {
        Driver driver;
        const QObject& theme = driver.theme();
        for (const bool dark : {true, false}) {
            driver.set("dark", dark);
            std::vector<std::pair<const char*, const char*>> pairs{{"accentText", "accent"},
                                                                   {"ivory", "ember"},
                                                                   {"ink", "darkSquare"},
                                                                   {"ink", "lightSquare"}};
            for (const char* ink : {"text", "muted", "accent", "good", "danger"}) {
                for (const char* ground : {"ground", "surface", "raised", "accentWash"})
                    pairs.emplace_back(ink, ground);
            }
            for (const auto& [ink, ground] : pairs)
                QVERIFY2(contrastOf(theme, ink, ground) >= 4.5,
                         qPrintable(QString("%1 on %2").arg(ink, ground)));
        }
    }

    void changesLanguageInMidGame() {
        Driver driver(WideTablet);
        driver.open("4k3/p7/8/8/8/8/8/RN2K3 w - - rules=rook arrow=a1");
        driver.play("b1c3 e8e7");
        QVERIFY(driver.says("Nb1–c3"));
        driver.tapAll(
            {"menu", "settings", "language/2", "back", "strike a1xa7", "strike a1xa7:arrow"});
        QVERIFY(driver.says("Rb1–c3"));
        QCOMPARE(driver.text("roll"), "Heitä tämä lyönti · 50\u00a0%");
        QVERIFY2(driver.text("reason").contains("nuoli"), qPrintable(driver.text("reason")));
        QCOMPARE(Wording::percent(1.0 / 216), "0,5\u00a0%");
    }
};

HIKI_TEST(AccessTest, QGuiApplication)
#include "access_test.moc"
