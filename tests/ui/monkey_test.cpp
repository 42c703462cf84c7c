// A seeded monkey taps, taps twice, drags, presses keys, resizes and switches language, and reads
// the accessibility tree, during animations and while the computer thinks. Each of its lives begins
// in another scene. HIKI_MONKEY_EVENTS and HIKI_MONKEY_SEED make a longer or another run.

#include "app/models/common/wording.h"
#include "engine/rules/actions.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"
#include "tests/ui/still_time.h"

using namespace hiki;
using namespace hiki::test;

namespace {

constexpr int EventsPerLife = 500;

/// Seeds in a row go through all scenes.
Scene sceneOf(unsigned seed) {
    std::vector<Scene> scenes = playScenes();
    std::ranges::copy(historyScenes(), std::back_inserter(scenes));
    std::ranges::shuffle(scenes, std::mt19937(1));
    return scenes[seed % scenes.size()];
}

std::vector<CalledStrike> strikesOf(const Game& game) {
    std::vector<CalledStrike> strikes;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        if (const auto strike = game.strikeAt(index))
            strikes.push_back(*strike);
    }
    return strikes;
}

/// Asks of each item what a screen reader would, and counts them.
int readTree(const QAccessibleInterface& root) {
    QList<const QAccessibleInterface*> faces{&root};
    for (qsizetype next = 0; next < faces.size(); ++next) {
        const QAccessibleInterface* face = faces[next];
        std::ignore = std::tuple(face->text(QAccessible::Name), face->role(), face->state(),
                                 face->rect(), face->parent());
        for (int child = 0, count = face->childCount(); child < count; ++child) {
            if (const QAccessibleInterface* found = face->child(child);
                found != nullptr && found->isValid())
                faces << found;
        }
    }
    return static_cast<int>(faces.size());
}

/// The event loop does this between any two things that a player can do. A Repeater's items go one
/// round after the item that it lies in, and until then a change would still reach them.
void deleteRemovedItems() {
    constexpr int DeepestNesting = 8;
    for (int round = 0; round < DeepestNesting; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

class Monkey {
public:
    explicit Monkey(unsigned seed) : m_random(seed) {
        whims().seed(seed);
        sceneOf(seed).reach(m_driver);
        m_driver.resize(oneOf({Phone, Phone, Tablet}));
        m_time.emplace();
        m_driver.dice = {};
        m_driver.dice.improvise(seed);
        m_driver.setSettling(false);
        m_driver.incubate();
        m_driver.holdFrames();
        addGames(m_driver, conformanceRecords(3));
        m_driver.remember("ruleIds", Wording::ids(*allCombinations()[below(64)]));
        check();
    }

    void act() {
        m_driver.setFramesPerStep(static_cast<int>(below(2)));
        m_time->pass(static_cast<int>(below(3)));
        check();
        closeFileDialogs();
        const unsigned choice = below(100);
        if (choice < 10)
            m_driver.tapAt(m_driver.lastTap(), Milliseconds(below(300)));
        else if (choice < 48)
            tapAControl();
        else if (choice < 75)
            tryALegalAction();
        else if (choice < 80)
            m_driver.tapAt(anyPoint());
        else if (choice < 84)
            drag(anyPoint(), anyPoint());
        else if (choice < 93)
            pressAKey();
        else
            changeTheWorld();
        if (below(8) == 0)
            QVERIFY(readTree(*m_driver.window()->accessibleRoot()) > 1);
    }

    /// Each die that was rolled is in a game, once, and each game is stored as it stands.
    void check() {
        deleteRemovedItems();
        GameModel* play = m_driver.app().game();
        if (const QString page = m_driver.page().metaObject()->className(); !m_trail.endsWith(page))
            m_trail << page;
        const std::string id =
            play != nullptr && play->lesson() == nullptr ? play->header().id : "";
        const QString rolled = m_driver.dice.takeRolled();
        QString recorded;
        // A game may have rolled in the moment before it was left.
        if (const std::string left = std::exchange(m_playing, id); left != id) {
            refusalOf([&] {
                recorded += newDiceOf(left, m_driver.application().store().load(left).game);
            });
        }
        if (!id.empty()) {
            // One that has just been opened has old dice, and the computer may have added to them.
            const bool isNew = !m_known.contains(id);
            const QString dice = newDiceOf(id, play->game());
            recorded += isNew ? dice.right(rolled.size() - recorded.size()) : dice;
            if (play->isInFront())
                checkStored(*play);
        }
        // An analysis stores none of its rolls.
        QCOMPARE(recorded, m_driver.shows("analysisChance") ? QString() : rolled);
    }

    qsizetype strikesSeen() const {
        qsizetype count = 0;
        for (const auto& [id, strikes] : m_known)
            count += std::ssize(strikes);
        return count;
    }

    /// The pages that it has been on.
    QString trail() const { return m_trail.join(' ').remove(QRegularExpression("_QML\\w+")); }

private:
    QString newDiceOf(const std::string& id, const Game& game) {
        const auto strikes = strikesOf(game);
        auto& known = m_known[id];
        QString dice;
        for (auto added = std::ranges::mismatch(strikes, known).in1; added != strikes.end();
             ++added) {
            for (const int face : added->roll.real ? std::vector<int>() : added->roll.faces)
                dice += QString::number(face);
        }
        known = strikes;
        return dice;
    }

    unsigned below(std::size_t limit) { return m_random() % limit; }

    template <typename Value>
    Value oneOf(std::initializer_list<Value> values) {
        return values.begin()[below(values.size())];
    }

    /// In one, it could overwrite any file of whoever runs the test.
    void closeFileDialogs() {
        for (QObject* object : m_driver.window()->findChildren<QObject*>()) {
            if (object->objectName() == "fileDialog")
                QMetaObject::invokeMethod(object, "close");
        }
    }

    QPoint anyPoint() {
        const auto x = static_cast<int>(below(m_driver.window()->width()));
        return {x, static_cast<int>(below(m_driver.window()->height()))};
    }

    /// Qt 6.4's text fields leak a press that scrolling takes from them, so no drag begins on one.
    void drag(QPoint from, QPoint to) {
        const auto isFieldThere = [from](const QQuickItem* item) {
            return (item->inherits("QQuickTextField") || item->inherits("QQuickTextArea")) &&
                   item->contains(item->mapFromScene(from));
        };
        if (std::ranges::none_of(visibleItems(m_driver.window()->contentItem()), isFieldThere))
            m_driver.drag(from, to);
    }

    void tapAControl() {
        QList<QQuickItem*> controls = visibleItems(m_driver.window()->contentItem());
        // It would seldom get far into a game if leaving were as likely as anything else.
        const bool mayLeave = below(4) == 0;
        controls.removeIf([mayLeave](const QQuickItem* item) {
            return !item->inherits("QQuickAbstractButton") || !item->isEnabled() ||
                   (!mayLeave && QStringList{"back", "home", "menu"}.contains(item->objectName()));
        });
        if (!controls.isEmpty())
            m_driver.tap(*controls[below(controls.size())],
                         below(8) == 0 ? Milliseconds(below(400)) : Deliberately);
    }

    void tryALegalAction() {
        const GameModel* game = m_driver.app().game();
        if (game == nullptr || !game->isInFront() || game->game().position().isOver() ||
            !m_driver.shows("square0")) {
            tapAControl();
            return;
        }
        const ActionList strikes(game->rules(), game->game().position(),
                                 ActionList::Scope::Strikes);
        const ActionList all(game->rules(), game->game().position());
        const ActionList& actions = strikes.size() > 0 && below(2) == 0 ? strikes : all;
        const Action action = actions[below(actions.size())];
        if (action.isEnd())
            return;
        const QPoint from = m_driver.centreOfSquare(Wording::square(action.from()));
        const QPoint to = m_driver.centreOfSquare(Wording::square(action.to()));
        if (below(4) == 0) {
            drag(from, to);
            return;
        }
        m_driver.tapAt(from);
        check();
        m_driver.tapAt(to);
        check();
        if (action.isStrike())
            m_driver.tapAt(to);
    }

    void pressAKey() {
        m_driver.press(oneOf({Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Return,
                              Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                              Qt::Key_R, Qt::Key_E, Qt::Key_Less, Qt::Key_Escape}));
    }

    void changeTheWorld() {
        switch (below(12)) {
        case 0:
            m_driver.resize(
                oneOf({SmallPhone, SmallPhone.transposed(), Phone, Tablet, WideTablet}));
            break;
        case 1: m_driver.set("language", oneOf({"en", "fi"})); break;
        case 2: m_driver.set("animation", static_cast<int>(below(2))); break;
        case 3: m_driver.now += std::chrono::seconds(below(60)); break;
        case 4:
            m_driver.app().start(oneOf(
                {NewGameForm::FollowBoard, NewGameForm::TwoPlayers, NewGameForm::AgainstComputer}));
            break;
        case 5: m_driver.app().start(NewGameForm::DiceOnly); break;
        default: m_time->pass(static_cast<int>(below(4) == 0 ? below(1500) : below(50)));
        }
    }

    void checkStored(GameModel& play) {
        if (play.game().events().empty())
            return;
        const GameRecord stored = m_driver.application().store().load(play.header().id);
        QCOMPARE(stored.game.events(), play.game().events());
        QCOMPARE(stored.header.result, play.header().result);
        if (!play.state().hasBoard || play.state().busy || play.prompt()->state().active ||
            play.view()->state().lookingBack)
            return;
        Board board = stored.game.position().board;
        // A fallen king lies on its square, and its striker stays where it was.
        if (const auto winner = stored.game.winner()) {
            board = stored.game.positionAfter(stored.game.events().size() - 1).board;
            board.clear(firstOf(board.pieces(opponentOf(*winner), PieceType::King)));
        }
        for (const Square square : SquaresOf(play.rules().squares())) {
            const auto piece = board.at(square);
            const RowModel& squares = *play.board()->board()->squares();
            const QString shown = squares.index(indexOf(square))
                                      .data(squares.roleNames().key("description"))
                                      .toString();
            QVERIFY2(piece ? shown.contains(Wording::piece(*piece))
                           : !shown.contains(Wording::side(Color::White), Qt::CaseInsensitive) &&
                                 !shown.contains(Wording::side(Color::Black), Qt::CaseInsensitive),
                     qPrintable(shown));
        }
    }

    std::mt19937 m_random;
    /// The scenes are written for a tablet.
    Driver m_driver{Tablet};
    std::optional<StillTime> m_time;
    std::string m_playing;
    QStringList m_trail;
    std::map<std::string, std::vector<CalledStrike>> m_known;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void breaksNothing() {
        const int events = qEnvironmentVariable("HIKI_MONKEY_EVENTS", "2000").toInt();
        unsigned seed = qEnvironmentVariable("HIKI_MONKEY_SEED", "1").toUInt();
        qsizetype strikes = 0;
        for (int done = 0; done < events; done += EventsPerLife, ++seed) {
            Monkey monkey(seed);
            for (int event = 0; event < EventsPerLife; ++event) {
                monkey.act();
                monkey.check();
                if (QTest::currentTestFailed())
                    QFAIL(qPrintable(QString("seed %1 from %2, event %3, by way of %4")
                                         .arg(seed)
                                         .arg(sceneOf(seed).name)
                                         .arg(event)
                                         .arg(monkey.trail())));
            }
            strikes += monkey.strikesSeen();
            qInfo("seed %u: %lld strikes, trail %zx", seed, monkey.strikesSeen(),
                  qHash(monkey.trail(), 0));
        }
        qInfo() << events << "events," << strikes << "strikes";
        QVERIFY(strikes > 0);
    }
};

HIKI_TEST(MonkeyTest, QGuiApplication)
#include "monkey_test.moc"
