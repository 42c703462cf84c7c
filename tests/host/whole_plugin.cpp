// A plugin with every member in use, whose source must build in every release.

#include "plugins/interface/rule_set_plugin.h"

using namespace hiki;

class ReleasedRules : public QObject, public RuleSetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID HIKI_RULE_SET_IID)
    Q_INTERFACES(hiki::RuleSetPlugin)

public:
    RuleSet ruleSet() const override {
        const StrikeScope pawnsTwoAway{{PieceType::Pawn}, PieceSet::all(), 2, 2};
        return {
            .id = "released",
            .name = HIKI_WORDS("Released"),
            .rule = HIKI_WORDS("A bit of everything."),
            .rulings = {HIKI_WORDS("A ruling.")},
            .icon = "",
            .group = {"old", HIKI_WORDS("Old ones")},
            .strengthChanges = {{PieceType::Rook, -1}},
            .conditions = {{"flanked", HIKI_WORDS("flanked"), HIKI_WORDS("flanked by %1"), "",
                            StrikeScope{}, 1, flanked, flankersOf}},
            .tokens = {{.id = "dart", .name = HIKI_WORDS("dart"), .holders = {PieceType::Pawn}}},
            .strikeKinds = {{.id = "dart",
                             .name = HIKI_WORDS("dart"),
                             .reason = HIKI_WORDS("a dart needs 3"),
                             .scope = pawnsTwoAway,
                             .dice = 2,
                             .token = "dart",
                             .reach = [](const Board& board, Color,
                                         Square) { return board.occupied(); },
                             .need = [](auto, auto, auto) { return 3; }}},
            .hitChoices = {{"halt",
                            HIKI_WORDS("Halt"),
                            HIKI_WORDS("It may halt."),
                            {.strikers = {PieceType::Rook}, .farthest = 1},
                            false}},
            .ranks = 7,
            .mayEndEarly = [](const VolleyState& volley) { return countOf(volley.spent) > 1; },
            .lesson = {HIKI_WORDS("A lesson"), "start", {{HIKI_WORDS("Move."), "e2e4"}}},
        };
    }

private:
    static Bitboard flanked(const Board& board, Color victims) {
        return beside(board.pieces(victims, PieceType::Knight));
    }

    static Bitboard flankersOf(const Board& board, Color victims, Square victim) {
        return beside(bitOf(victim)) & board.pieces(victims, PieceType::Knight);
    }
};

#include "whole_plugin.moc"
