#pragma once

#include "app/models/app/app.h"
#include "app/ui/application.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripted_dice.h"

#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>

namespace hiki::test {

inline constexpr QSize SmallPhone(360, 640);
inline constexpr QSize Phone(390, 844);
inline constexpr QSize Tablet(820, 1180);
inline constexpr QSize WideTablet(1280, 800);

inline constexpr const char* Skirmish = "4k3/8/8/3p1p2/4P3/8/8/3RK3 w - - 0 1";

/// The time between two taps that are each meant.
inline constexpr Milliseconds Deliberately{1000};

/// Runs the real app in a folder of its own, with scripted dice and a fake time, and uses it by
/// touch as a player would. Any warning from Qt or QML fails the test. Animations are off.
class Driver : public QObject {
public:
    explicit Driver(QSize size = Phone, const QString& language = "en",
                    const QStringList& morePluginFolders = {});
    ~Driver() override;
    Q_DISABLE_COPY_MOVE(Driver)

    /// Closes the app and opens it again on the same files.
    void restart();
    void restartOn(const QString& database);
    Application& application() { return *m_application; }
    App& app() { return m_application->app(); }
    QObject& theme();
    QQuickItem& page() const;
    QQuickWindow* window() const { return m_application->window(); }
    QString path(const QString& file) const { return m_folder.filePath(file); }
    void set(const char* setting, const QVariant& value);
    /// Sets a choice for new games.
    void remember(const char* choice, const QVariant& value);
    /// Goes home, and puts the settings back, which is quicker than a new Driver.
    void reset();
    void resize(QSize size);

    /// The visible item with that objectName, or null. "a/b" is b inside a, and "a/2" is the third
    /// button inside a.
    QQuickItem* find(const QString& path) const;
    bool shows(const QString& path) const { return find(path) != nullptr; }
    /// An item that is not there fails the test.
    QString text(const QString& path) const;
    /// Whether any visible text contains `part`.
    bool says(const QString& part) const;

    /// Waits for the item, scrolls it into view and taps it. One that never comes fails the test.
    void tap(const QString& path, Milliseconds after = Deliberately);
    void tap(const QQuickItem& item, Milliseconds after = Deliberately);
    /// The same for an item in that row of the list inside `path`, which may not have been made
    /// yet.
    void tapInList(const QString& path, int row, const QString& name);
    void tapAll(const QStringList& paths);
    void tapAt(QPoint point, Milliseconds after = Deliberately);
    void tapSquare(const QString& square);
    void drag(const QString& from, const QString& to);
    void drag(QPoint start, QPoint end);
    void type(const QString& path, const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    QPoint centreOfSquare(const QString& square) const;
    QPointingDevice* touchScreen() const { return m_touchScreen; }
    int taps() const { return m_taps; }
    QPoint lastTap() const { return m_lastTap; }

    /// Waits until no animation runs and the layout stands. It is done after each tap.
    void settle();
    /// Lets Qt make items between frames, as it does in the app.
    void incubate();
    /// From now on the real time brings no frame, and only a step does.
    void holdFrames() { m_onlyOwnFrames = true; }
    /// Lets taps come in the middle of animations.
    void setSettling(bool settling) { m_settling = settling; }

    /// From now on an animation ends only by a tap or by a call.
    void holdAnimations();
    /// With none, the next tap comes before the screen has answered the last.
    void setFramesPerStep(int frames) { m_framesPerStep = frames; }

    /// Opens a game on the board from that position, as if it had been set up.
    GameModel& open(const QString& position, Mode mode = Mode::Screen,
                    bool againstComputer = false);
    /// Plays actions, written with their dice, by touch on the board and on the console in `seat`.
    /// Face to face, "ownSeat" stands for the seat of the player on turn.
    void play(const QString& actions, const QString& seat = {});
    /// The same for all the events of a game.
    void play(const Game& game, const QString& seat = {});
    /// Taps in strikes with no board, which are written as in a record.
    void call(const QString& strikes);
    void call(const CalledStrike& strike);
    QString position() { return textOf(board().rules(), board().game().position()); }
    /// The game on the screen, whatever the way to play.
    GameModel& board();

    ScriptedDice dice;
    Milliseconds now{0};
    /// The time of taps, which goes by with each of them.
    Milliseconds touchTime{0};
    /// How long ago a tap really was, when the app gets it.
    Milliseconds touchDelay{0};

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void playOne(const PlayedAction& played, QString seat);
    void rollAimed(const PlayedAction& played, const QString& seat);
    void chooseOption(Action option);

    QTemporaryDir m_folder;
    Application::Options m_options;
    std::unique_ptr<Application> m_application;
    QPointingDevice* m_touchScreen;
    int m_taps = 0;
    QPoint m_lastTap;
    int m_framesPerStep = 2;
    bool m_settling = true;
    bool m_onlyOwnFrames = false;
};

/// The game of that number, from 1, in the conformance records.
GameRecord conformanceGame(int number);

/// Every visible item at or below `root`.
QList<QQuickItem*> visibleItems(QQuickItem* root);

} // namespace hiki::test
