#include "tests/ui/scenes.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "engine/board/names.h"
#include "tests/ui/history_scenes.h"

namespace hiki::test {
namespace {

const char* const Middlegame =
    "r2qk2r/pb1p1ppp/1pn2n2/2b1p3/P2PP1P1/2N2N2/1PP2P1P/R1BQKB1R b KQkq - 0 8 rules=bishop,knight,queen,rook";

void seatPlayers(Driver& driver) {
    driver.remember("whiteName", "Väinö");
    driver.remember("blackName", "Aino");
}

void middlegame(Driver& driver) {
    seatPlayers(driver);
    driver.open(Middlegame);
    driver.play("e5xd4/2 f6xg4/63 c5xd4/5 end");
}

void followedGame(Driver& driver) {
    seatPlayers(driver);
    driver.remember("timed", true);
    driver.open(Middlegame, Mode::FollowBoard);
    driver.play("e5xd4/2 f6xg4/63 end");
}

void faceToFace(Driver& driver) {
    driver.remember("timed", true);
    middlegame(driver);
    driver.set("seating", Settings::FaceToFace);
}

/// Move 6 with the officers' abilities, with strikes on all along the front.
void crowdedTavern(Driver& driver) {
    seatPlayers(driver);
    driver.open("r1bqkb1r/1p3p1p/p1np1np1/PPpPp1P1/2P1PP1P/RNBQKBNR w KQkq - 0 6 "
                "rules=bishop,knight,queen,rook,tavern arrow=a1,h1,a6,h6");
}

void holdRoll(Driver& driver, const QString& strike) {
    driver.holdAnimations();
    driver.play(strike);
    driver.board().advance();
    driver.settle();
}

void diceOnly(Driver& driver) {
    seatPlayers(driver);
    driver.remember("ruleIds", QStringList{"bishop", "knight", "queen", "rook"});
    driver.dice.append("625"
                       "43"
                       "112"
                       "61");
    driver.tapAll({"diceOnly", "white-rook", "black-pawn", "distance3", "white-bishop",
                   "black-knight", "question guarded", "distance2", "black-queen", "white-rook",
                   "distance3", "black-knight", "white-pawn", "distance2"});
}

std::vector<Scene> setUpScenes() {
    return {
        {"home-first", [](Driver&) {}},
        {"home",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tap("back");
             middlegame(driver);
             driver.tap("back");
         }},
        {"new-game",
         [](Driver& driver) {
             middlegame(driver);
             driver.tapAll({"back", "lineup", "group officers", "timed"});
         }},
        {"evening-new", [](Driver& driver) { driver.tap("startEvening"); }},
        {"editor",
         [](Driver& driver) {
             driver.tapAll({"lineup", "ruleSet rook", "setUp"});
             driver.tap("tool " + Wording::piece({Color::White, PieceType::Pawn}));
             driver.tapSquare("a8");
         }},
        {"settings", [](Driver& driver) { driver.tap("settings"); }},
        {"about",
         [](Driver& driver) {
             driver.tapAll({"settings", "about"});
         }},
        {"lessons", [](Driver& driver) { driver.tap("learn"); }},
        {"lesson",
         [](Driver& driver) {
             driver.tapAll({"learn", "lesson3"});
         }},
        {"lesson-end",
         [](Driver& driver) {
             driver.tapAll({"learn", "lesson3", "roll", "roll"});
         }},
        {"rulebook",
         [](Driver& driver) {
             driver.tapAll({"learn", "tabs/1"});
         }},
        {"odds",
         [](Driver& driver) {
             driver.tapAll({"learn", "tabs/2", "group officers", "distance/1"});
         }},
        {"workshop-blank",
         [](Driver& driver) {
             driver.tapAll({"lineup", "invent"});
         }},
        {"workshop",
         [](Driver& driver) {
             driver.tapAll({"lineup", "invent", "start1", "choice 3"});
         }},
        {"workshop-shot",
         [](Driver& driver) {
             driver.tapAll(
                 {"lineup", "invent", "start0", "addSentence", "kind1", "sentence2/choice 4"});
         }},
        {"house-rule-cards",
         [](Driver& driver) {
             driver.tapAll({"lineup", "invent", "start0", "save", "invent", "start2", "save",
                            "invent", "back"});
         }},
        {"dice-only-house-rules",
         [](Driver& driver) {
             driver.tapAll({"diceOnly", "chooseRules", "group officers", "invent", "start1",
                            "addSentence", "kind2", "sentence1/choice 4", "option 5", "save",
                            "invent", "kind1", "choice 2",
                            "option " + translated(nameOf(PieceType::Rook))});
             driver.type("ruleName", "Ballista");
             driver.tapAll({"save", "done", "white-rook", "black-pawn"});
         }},
    };
}

std::vector<Scene> boardScenes() {
    return {
        {"game-start",
         [](Driver& driver) {
             driver.tapAll({"lineup", "ruleSet tavern", "done", "twoPlayers"});
         }},
        {"game", middlegame},
        {"game-aim",
         [](Driver& driver) {
             middlegame(driver);
             driver.tapSquare("d1");
             driver.tapSquare("d4");
         }},
        {"game-tavern", crowdedTavern},
        {"game-touch",
         [](Driver& driver) {
             middlegame(driver);
             driver.tapSquare("f3");
         }},
        {"game-two-ways",
         [](Driver& driver) {
             driver.open("4k3/n7/8/8/8/8/8/R3K3 w - - 0 1 rules=rook arrow=a1");
             driver.tapSquare("a7");
         }},
        {"game-roll",
         [](Driver& driver) {
             middlegame(driver);
             holdRoll(driver, "f3xd4/65");
         }},
        {"game-king",
         [](Driver& driver) {
             seatPlayers(driver);
             driver.open("r1b2r2/pp2k1pp/3p1P2/2n5/8/2N5/PPP3PP/R3K2R w KQ -");
             holdRoll(driver, "f6xe7/2");
         }},
        {"game-outcome",
         [](Driver& driver) {
             middlegame(driver);
             driver.play("f3xd4/65");
         }},
        {"game-promotion",
         [](Driver& driver) {
             driver.open("r3k3/1P6/8/8/8/8/8/4K3 w - -");
             driver.play("b7xa8:open/5");
         }},
        {"game-menu",
         [](Driver& driver) {
             middlegame(driver);
             driver.tap("menu");
         }},
        {"game-look-back",
         [](Driver& driver) {
             middlegame(driver);
             driver.tapAll({"menu", "turnList", "earlier"});
         }},
        {"game-over",
         [](Driver& driver) {
             seatPlayers(driver);
             driver.open("4k3/3p4/8/8/8/8/8/3RK2R w - -");
             driver.play("h1h8 e8e7 h8e8 e7xe8/2 end e8xe7/4");
             driver.tap("rematch");
             driver.play("h1h8 e8e7 h8e8 e7xe8/2 end e8xe7/4");
             awaitReviews(driver);
         }},
        {"game-lost",
         [](Driver& driver) {
             driver.tapAll({"computer", "menu", "resign", "answer1"});
         }},
    };
}

std::vector<Scene> opponentScenes() {
    return {
        {"face-to-face", faceToFace},
        {"face-to-face-tavern",
         [](Driver& driver) {
             driver.remember("timed", true);
             crowdedTavern(driver);
             driver.set("seating", Settings::FaceToFace);
         }},
        {"face-to-face-roll",
         [](Driver& driver) {
             faceToFace(driver);
             holdRoll(driver, "d1xd4/625");
         }},
        {"face-to-face-offer",
         [](Driver& driver) {
             faceToFace(driver);
             driver.tap("farSeat/undo");
         }},
        {"computer", [](Driver& driver) { driver.tap("computer"); }},
    };
}

std::vector<Scene> followScenes() {
    return {
        {"follow-instruction",
         [](Driver& driver) {
             followedGame(driver);
             driver.play("d4xe5/5");
         }},
        {"follow-real-dice",
         [](Driver& driver) {
             followedGame(driver);
             driver.set("tableTurns", 1);
             driver.tapAll({"realDice", "roll"});
         }},
        {"follow-paused",
         [](Driver& driver) {
             followedGame(driver);
             driver.tap("pause");
         }},
        {"follow-flag",
         [](Driver& driver) {
             followedGame(driver);
             driver.now += std::chrono::hours(1);
             driver.tap("roll");
         }},
        {"follow-undo",
         [](Driver& driver) {
             followedGame(driver);
             driver.play("d4xe5/5");
             driver.tapAll({"answer0", "undo", "answer1"});
         }},
        {"follow-stand-off",
         [](Driver& driver) {
             followedGame(driver);
             driver.play("d4xe5/1");
         }},
        {"editor-placing",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"menu", "correct"});
             driver.tapSquare("g1");
         }},
    };
}

std::vector<Scene> diceOnlyScenes() {
    return {
        {"dice-only-crowded",
         [](Driver& driver) {
             diceOnly(driver);
             driver.call(
                 "w:PxP@1/1 w:PxP@1/2 w:PxN@1/1 w:NxP@2:guarded/61 w:QxR@3/612 w:BxP@3/111 w:PxQ@1/5");
         }},
        {"dice-only-armies",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"menu", "armies"});
         }},
        {"dice-only-over",
         [](Driver& driver) {
             driver.tap("diceOnly");
             driver.call("w:RxK@3/665");
         }},
        {"evening-start",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"menu", "winner/0", "menu", "startEvening"});
         }},
        {"dice-only-stand-off", diceOnly},
        {"dice-only-first", [](Driver& driver) { driver.tap("diceOnly"); }},
        {"dice-only-call",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"white-rook", "black-queen"});
         }},
        {"dice-only",
         [](Driver& driver) {
             diceOnly(driver);
             driver.dice.append("66");
             driver.tap("whiteList/rollAll");
         }},
        {"dice-only-real-dice",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"realDice", "whiteList/rollAll", "face6"});
         }},
        {"dice-only-menu",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tap("menu");
         }},
        {"dice-only-rules",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"menu", "ruleSets", "ruleSet rook", "done"});
         }},
        {"dice-only-names",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"menu", "winner/0", "menu", "names"});
         }},
    };
}

} // namespace

std::vector<Scene> playScenes() {
    std::vector<Scene> scenes;
    for (const auto& group :
         {setUpScenes(), boardScenes(), opponentScenes(), followScenes(), diceOnlyScenes()})
        scenes.insert(scenes.end(), group.begin(), group.end());
    return scenes;
}

} // namespace hiki::test
