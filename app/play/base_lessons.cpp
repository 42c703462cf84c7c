#include "app/play/lesson_run.h"

namespace hiki {
namespace {

/// Named so that Qt Linguist takes its argument for a text of this context.
struct Lessons {
    static Words tr(const char* english) { return {"hiki::Lessons", english}; }
};

Lesson moveOrVolley() {
    return {
        Lessons::tr("Move or strike"),
        "start",
        {{Lessons::tr(
              "Pieces move as in chess, but a move never captures. Move the pawn from e2 to e4."),
          "e2e4 d7d5"},
         {Lessons::tr(
              "On a turn you either move or strike. The red line shows that your pawn can strike the one on d5. Roll the strike."),
          "e4xd5/5"},
         {Lessons::tr(
              "A hit! The victim is removed, and your pawn takes its square. A miss would have changed nothing, but it too costs you the move."),
          ""}}};
}

Lesson adjacentStrike() {
    return {
        Lessons::tr("The adjacent strike"),
        "4k3/8/8/3p4/3P4/2n5/8/7K w - - 0 1",
        {{Lessons::tr(
              "Every piece strikes all eight squares around it with one die, and so does a pawn. Strike straight ahead, at d5."),
          "d4xd5/2 e8e7"},
         {Lessons::tr(
              "You needed a 4 or more, so that was a miss. A pawn strikes backwards too. Try the knight on c3."),
          "d4xc3/4"},
         {Lessons::tr(
              "After a hit on a neighbour the striker must advance to its square, even when that is a step back."),
          ""}}};
}

Lesson strengths() {
    return {
        Lessons::tr("The strong strike worse"),
        "6k1/8/8/1p3q2/1Q3P2/8/8/7K w - - 0 1",
        {{Lessons::tr(
              "A piece hits its equal on 4 or more, but a weaker piece is harder to hit. Your queen hits the pawn on b5 only on a 6. Try."),
          "b4xb5/5"},
         {Lessons::tr(
              "Even a 5 misses. But each of your pieces may strike once in a turn: that is a volley. A pawn needs only a 4, against anything. Strike the queen on f5."),
          "f4xf5/4"},
         {Lessons::tr(
              "Knights, bishops and rooks hit a pawn on 5 or 6, and queens and kings only on 6. Keep your queen away from pawns."),
          ""}}};
}

Lesson range() {
    return {
        Lessons::tr("Striking at range"),
        "6k1/n7/8/4b3/8/5N2/8/R6K w - - 0 1",
        {{Lessons::tr(
              "Officers also strike along their chess lines. From 2 squares away you roll one more die, which must be a 6. Strike the bishop with your knight."),
          "f3xe5/64"},
         {Lessons::tr(
              "After a hit at range the striker stays put. From 3 squares or more you roll two more dice, and both must be sixes. Try your rook."),
          "a1xa7/661"},
         {Lessons::tr(
              "Two sixes, but the third die had to be 4 or more: a miss. A long shot keeps the striker safe, but it costs your move, so roll them when you have several."),
          ""}}};
}

Lesson openingALine() {
    return {
        Lessons::tr("A volley opens a line"),
        "6k1/8/8/3q4/4p3/3P4/8/3R3K w - - 0 1",
        {{Lessons::tr(
              "In a volley each of your pieces may strike once, in any order. Your own pawn blocks your rook. Strike the pawn on e4."),
          "d3xe4/6"},
         {Lessons::tr(
              "Your pawn has had its strike, and has stepped off the file. The rook may use the open line at once: strike the queen."),
          "d1xd5/646"},
         {Lessons::tr(
              "In a game, one button rolls your whole plan, and stops at each hit so that you can look again. “End turn” leaves the rest unrolled."),
          ""}}};
}

Lesson theKing() {
    return {
        Lessons::tr("The king and castling"),
        "8/8/8/8/4k3/8/5PPP/4K2R w K - 0 1",
        {{Lessons::tr(
              "There is no check and no mate: the game ends when a king is hit. You may castle unless a square on the king's way is threatened. Castle now."),
          "e1g1 e4f3"},
         {Lessons::tr("Black's king has come too close. Strike it with the pawn on g2."),
          "g2xf3/2"},
         {Lessons::tr("A miss, but the pawn on f2 has its own try."), "f2xf3/5"},
         {Lessons::tr("The king falls, and you win. Keep your own king behind pawns."), ""}}};
}

} // namespace

std::vector<Lesson> baseLessons() {
    return {moveOrVolley(), adjacentStrike(), strengths(), range(), openingALine(), theKing()};
}

} // namespace hiki
