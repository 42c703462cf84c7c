#include "plugins/interface/rule_set_plugin.h"

using namespace hiki;

class RookRules : public QObject, public RuleSetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID HIKI_RULE_SET_IID)
    Q_INTERFACES(hiki::RuleSetPlugin)

public:
    RuleSet ruleSet() const override {
        return {
            .id = "rook",
            .name = HIKI_WORDS("Rook's arrow"),
            .rule = HIKI_WORDS(
                "Each rook has one arrow, for any piece that it could strike but the king. One die at any distance: 4 hits a pawn, 5 a knight or bishop, 6 a rook or queen."),
            .rulings =
                {HIKI_WORDS(
                     "One arrow lasts the whole game, and it is gone whether it hits or misses."),
                 HIKI_WORDS("A rook that shoots is spent, and never advances."),
                 HIKI_WORDS(
                     "The arrow travels with its rook, and a pawn that is promoted to a rook gets one."),
                 HIKI_WORDS("Rules that make a piece stronger or weaker do not change an arrow.")},
            .icon = "icon.svg",
            .group = {"officers", HIKI_WORDS("Officers' abilities")},
            .tokens = {{
                .id = "arrow",
                .name = HIKI_WORDS("arrow"),
                .icon = "icon.svg",
                .holders = {PieceType::Rook},
            }},
            .strikeKinds = {{
                .id = "arrow",
                .name = HIKI_WORDS("arrow"),
                .reason = HIKI_WORDS(
                    "an arrow needs 4 against a pawn, 5 against a knight or bishop, and 6 against a rook or queen"),
                .icon = "icon.svg",
                .scope = {.strikers = {PieceType::Rook},
                          .victims = PieceSet::all().without(PieceType::King)},
                .dice = 1,
                .token = "arrow",
                .need = arrowNeed,
            }},
            .lesson = lesson(),
        };
    }

private:
    static int arrowNeed(PieceType /*striker*/, PieceType victim, int /*distance*/) {
        switch (victim) {
        case PieceType::Pawn: return 4;
        case PieceType::Knight:
        case PieceType::Bishop: return 5;
        default: return 6;
        }
    }

    static Lesson lesson() {
        return {
            HIKI_WORDS("The rook's arrow"),
            "4k3/p7/8/8/8/8/8/R3K3 w - - 0 1",
            {{HIKI_WORDS(
                  "From so far, the rook's own strike hits twice in a hundred. Its arrow hits every other time. Shoot it at the pawn on a7."),
              "a1xa7:arrow/5"},
             {HIKI_WORDS(
                  "The pawn is gone, and so is the arrow. It hits a pawn on 4, a knight or bishop on 5, and a rook or queen on 6. A king cannot be shot."),
              ""}},
        };
    }
};

#include "rook.moc"
