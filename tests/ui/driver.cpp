#include "tests/ui/driver.h"

#include "app/models/common/wording.h"
#include "engine/board/names.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/notation/position_text.h"
#include "engine/record/reader.h"
#include "engine/rules/actions.h"

#include <QQmlExpression>
#include <QSettings>

#include "tests/support/true_board.h"
#include <iostream>

namespace hiki::test {
namespace {

/// A driver's failure ends the test at once, since all that follows would fail in its wake.
[[noreturn]] void giveUp(const QString& why) {
    std::cerr << why.toStdString() << '\n';
    throw std::runtime_error(why.toStdString());
}

QPoint centreOf(const QQuickItem& item) {
    return item.mapToScene(QRectF(QPointF(), item.size()).center()).toPoint();
}

QQuickItem* findIn(QQuickItem* root, const QString& name) {
    bool isNumber = false;
    int place = name.toInt(&isNumber);
    for (QQuickItem* item : visibleItems(root)) {
        if (isNumber ? item->inherits("QQuickAbstractButton") && place-- == 0
                     : item->objectName() == name)
            return item;
    }
    return nullptr;
}

void scrollTo(const QQuickItem& item) {
    for (QQuickItem* view = item.parentItem(); view != nullptr; view = view->parentItem()) {
        if (!view->inherits("QQuickFlickable"))
            continue;
        const QRectF place = item.mapRectToItem(view, QRectF(QPointF(), item.size()));
        const double hidden =
            place.top() < 0 ? place.top() : std::max(0.0, place.bottom() - view->height());
        view->setProperty("contentY", view->property("contentY").toDouble() + hidden);
    }
}

struct OwnFrame : QEvent {
    OwnFrame() : QEvent(UpdateRequest) {}
};

void drawFrame(QQuickWindow& window) {
    OwnFrame update;
    QCoreApplication::sendEvent(&window, &update);
}

QPointingDevice* theTouchScreen() {
    static QPointingDevice* const Screen = QTest::createTouchDevice();
    return Screen;
}

} // namespace

GameRecord conformanceGame(int number) {
    const std::string text = readFile(dataPath("conformance/games.pgn")).toStdString();
    RecordReader reader(catalog(), text);
    while (--number > 0)
        reader.next();
    return std::get<GameRecord>(reader.next().value());
}

QList<QQuickItem*> visibleItems(QQuickItem* root) {
    QList<QQuickItem*> items;
    if (root->isVisible())
        items << root;
    for (qsizetype next = 0; next < items.size(); ++next) {
        for (QQuickItem* child : items[next]->childItems()) {
            if (child->isVisible())
                items << child;
        }
    }
    return items;
}

Driver::Driver(QSize size, const QString& language, const QStringList& morePluginFolders)
    : m_options{.database = path("history.sqlite"),
                .pluginFolders = QStringList{builtPath("plugins")} + morePluginFolders,
                .language = language,
                .size = size,
                .touchTime = [this] { return touchTime; }},
      m_touchScreen(theTouchScreen()) {
    // Qt stops its idle animation driver by a queued call. A QML Timer that starts just before that
    // call stops the driver too, since it needs no frames. Qt warns of the second stop, and goes
    // on.
    QTest::failOnWarning(QRegularExpression("^(?!QUnifiedTimer::stopAnimationDriver)"));
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    qputenv("XDG_DATA_HOME", m_folder.path().toUtf8());
    restart();
    set("animation", Settings::NoAnimation);
    set("sound", false);
}

Driver::~Driver() = default;

bool Driver::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->isPointerEvent())
        static_cast<QPointerEvent*>(event)->setTimestamp((touchTime - touchDelay).count());
    return m_onlyOwnFrames && event->type() == QEvent::UpdateRequest &&
           dynamic_cast<OwnFrame*>(event) == nullptr;
}

void Driver::restart() {
    m_application.reset();
    m_application = std::make_unique<Application>(m_options, dice, [this] { return now; });
    if (window() == nullptr || !QTest::qWaitForWindowExposed(window()))
        giveUp("The window did not open.");
    window()->installEventFilter(this);
    // An X server without a window manager gives no window the focus.
    window()->requestActivate();
    if (!QTest::qWaitForWindowActive(window()))
        giveUp("The window did not get the focus.");
    // Else a test could come upon items that are half made.
    m_application->engine().setIncubationController(nullptr);
    settle();
}

void Driver::restartOn(const QString& database) {
    m_options.database = database;
    restart();
}

QObject& Driver::theme() {
    return *QQmlExpression(qmlContext(window()), window(), "Theme").evaluate().value<QObject*>();
}

QQuickItem& Driver::page() const {
    return *find("pages")->property("page").value<QQuickItem*>();
}

void Driver::incubate() {
    m_application->engine().setIncubationController(window()->incubationController());
}

void Driver::set(const char* setting, const QVariant& value) {
    if (!app().settings()->setProperty(setting, value))
        giveUp(QString("There is no setting %1.").arg(setting));
    settle();
}

void Driver::remember(const char* choice, const QVariant& value) {
    if (!app().form()->setProperty(choice, value))
        giveUp(QString("There is no choice %1.").arg(choice));
}

void Driver::reset() {
    press(Qt::Key_Escape);
    QQmlExpression(qmlContext(window()), window(), "Nav.home()").evaluate();
    setSettling(true);
    set("realDice", false);
    set("seating", Settings::SideBySide);
    set("tableTurns", 0);
    PluginHost& plugins = Services::of(m_application->engine()).plugins;
    for (const SharedRuleSet& ruleSet : plugins.catalog().ruleSets()) {
        if (plugins.isUsers(ruleSet->id))
            plugins.forget(ruleSet->id);
    }
    dice = {};
}

void Driver::holdAnimations() {
    setSettling(false);
    page().findChild<QObject*>("animationTimer")->blockSignals(true);
}

GameModel& Driver::board() {
    if (app().game() == nullptr)
        giveUp("No game is open.");
    return *app().game();
}

void Driver::resize(QSize size) {
    m_options.size = size;
    window()->resize(size);
    settle();
}

QQuickItem* Driver::find(const QString& path) const {
    QQuickItem* item = window()->contentItem();
    for (const QString& name : path.split('/', Qt::SkipEmptyParts))
        item = item != nullptr ? findIn(item, name) : nullptr;
    return item;
}

QString Driver::text(const QString& path) const {
    const QQuickItem* item = find(path);
    if (item == nullptr)
        giveUp("There is no text at " + path);
    return item->property("text").toString();
}

bool Driver::says(const QString& part) const {
    return std::ranges::any_of(visibleItems(window()->contentItem()), [&](const QQuickItem* item) {
        return item->inherits("QQuickText") && item->property("text").toString().contains(part);
    });
}

void Driver::tap(const QString& path, Milliseconds after) {
    const auto isThere = [&] { return shows(path) && find(path)->isEnabled(); };
    if (!isThere()) {
        if (!QTest::qWaitFor(isThere, 10'000))
            giveUp("There is nothing to tap at " + path);
        settle();
    }
    // What a job's answer has just brought has no place until it is laid out.
    for (int frame = 0; frame < m_framesPerStep; ++frame)
        drawFrame(*window());
    tap(*find(path), after);
}

void Driver::tap(const QQuickItem& item, Milliseconds after) {
    scrollTo(item);
    tapAt(centreOf(item), after);
}

void Driver::tapAll(const QStringList& paths) {
    for (const QString& path : paths)
        tap(path);
}

QPoint Driver::centreOfSquare(const QString& square) const {
    const QQuickItem* item =
        find(QString("square%1").arg(indexOf(parseSquare(square.toStdString()).value())));
    if (item == nullptr)
        giveUp("The screen has no square " + square);
    return centreOf(*item);
}

void Driver::tapSquare(const QString& square) {
    tapAt(centreOfSquare(square));
}

void Driver::drag(const QString& from, const QString& to) {
    drag(centreOfSquare(from), centreOfSquare(to));
}

void Driver::drag(QPoint start, QPoint end) {
    constexpr int Steps = 6;
    touchTime += Deliberately;
    QTest::touchEvent(window(), m_touchScreen).press(0, start);
    for (int step = 1; step <= Steps; ++step) {
        QTest::touchEvent(window(), m_touchScreen).move(0, start + (end - start) * step / Steps);
        // Qt Quick holds moves back until the next frame.
        drawFrame(*window());
    }
    QTest::touchEvent(window(), m_touchScreen).release(0, end);
    settle();
}

void Driver::type(const QString& path, const QString& text) {
    tap(path);
    press(Qt::Key_A, Qt::ControlModifier);
    QInputMethodEvent typed;
    typed.setCommitString(text);
    QCoreApplication::sendEvent(window()->focusObject(), &typed);
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window(), key, modifiers);
    settle();
}

void Driver::settle() {
    const auto isCalm = [this] { return app().game() == nullptr || !board().state().busy; };
    const bool calm = !m_settling || QTest::qWaitFor(isCalm, 20'000);
    if (!calm)
        giveUp("An animation never ended.");
    // Layouts settle as frames are made, and one layout can unsettle the next.
    for (int frame = 0; frame < m_framesPerStep; ++frame) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        drawFrame(*window());
    }
}

GameModel& Driver::open(const QString& position, Mode mode, bool againstComputer) {
    const Catalog& found = m_application->plugins().catalog();
    GameSetup setup = app().form()->setup(againstComputer ? NewGameForm::AgainstComputer
                                                          : NewGameForm::TwoPlayers);
    setup.mode = mode;
    setup.start = parsePosition(found, position.toStdString());
    app().open(setup.newRecord());
    settle();
    return board();
}

void Driver::play(const QString& actions, const QString& seat) {
    for (const QString& text : actions.split(' ', Qt::SkipEmptyParts)) {
        const Position before = board().game().position();
        if (text != "end" || before.inVolley())
            playOne(parsePlayed(board().rules(), before, text.toStdString()), seat);
    }
}

void Driver::play(const Game& game, const QString& seat) {
    for (const Event& event : game.events()) {
        const auto& played = std::get<PlayedAction>(event);
        play(QString::fromStdString(formatPlayed(game.rules(), played)), seat);
    }
}

void Driver::call(const QString& strikes) {
    for (const QString& text : strikes.split(' '))
        call(parseCalled(board().rules(), text.toStdString()));
}

void Driver::call(const CalledStrike& strike) {
    const Rules& rules = board().rules();
    const StrikeFacts& facts = strike.facts;
    tapAll({Wording::art({strike.facts.side, facts.striker}),
            Wording::art({opponentOf(strike.facts.side), facts.victim})});
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        if (facts.conditions[index])
            tap("question " + QString::fromStdString(rules.conditions()[index].id));
    }
    dice.append(strike.roll.faces);
    const QString way =
        facts.kind ? QString::fromStdString(rules.strikeKinds()[*facts.kind].id) : "distance";
    tap(shows(way) ? way : way + QString::number(asCalled(rules, facts).distance));
}

void Driver::tapInList(const QString& path, int row, const QString& name) {
    const QList<QQuickItem*> items = visibleItems(find(path));
    QQuickItem* list = *std::ranges::find_if(
        items, [](const QQuickItem* item) { return item->inherits("QQuickItemView"); });
    QQuickItem* made = nullptr;
    QMetaObject::invokeMethod(list, "positionViewAtIndex", Q_ARG(int, row), Q_ARG(int, 0));
    QMetaObject::invokeMethod(list, "itemAtIndex", Q_RETURN_ARG(QQuickItem*, made),
                              Q_ARG(int, row));
    tap(*made->findChild<QQuickItem*>(name));
}

void Driver::tapAt(QPoint point, Milliseconds after) {
    touchTime += after;
    ++m_taps;
    m_lastTap = point;
    QTest::touchEvent(window(), m_touchScreen).press(0, point);
    QTest::touchEvent(window(), m_touchScreen).release(0, point);
    settle();
}

void Driver::playOne(const PlayedAction& played, QString seat) {
    const Action action = played.action;
    if (seat == "ownSeat") {
        const bool white = board().game().position().side == Color::White;
        seat = white == board().state().whiteSitsNear ? "nearSeat" : "farSeat";
    }
    // In mid-volley an instruction waits for its own tap.
    if (board().prompt()->state().active && board().game().position().inVolley())
        tap("answer0");
    if (action.isEnd()) {
        tap(seat + "/endTurn");
        return;
    }
    tapSquare(Wording::square(action.from()));
    tapSquare(Wording::square(action.to()));
    if (action.isStrike())
        rollAimed(played, seat);
    if (!played.open &&
        (board().game().openHit() != nullptr || (action.isMove() && action.promotion())))
        chooseOption(action);
}

void Driver::rollAimed(const PlayedAction& played, const QString& seat) {
    const Action action = played.action;
    if (board().board()->aimed().value().bare() != action.bare())
        tap(seat + "/strike " +
            QString::fromStdString(formatAction(board().rules(), action.bare())));
    const bool real = board().state().atTheTable && app().settings()->realDice();
    if (!real && board().lesson() == nullptr)
        dice.append(played.roll.faces);
    tap(seat + "/roll");
    for (const int face : real ? played.roll.faces : std::vector<int>())
        tap(QString("face%1").arg(face));
    if (played.roll.faces.empty())
        tap(played.roll.hit() ? "tellHit" : "tellMiss");
}

void Driver::chooseOption(Action option) {
    const auto options = optionsOf(board().rules(), board().game().position(), option);
    tap(QString("option%1").arg(std::ranges::find(options, option) - options.begin()));
}

} // namespace hiki::test
