#include "plugins/interface/rule_set_plugin.h"

using namespace hiki;

class SpearRules : public QObject, public RuleSetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID HIKI_RULE_SET_IID)
    Q_INTERFACES(hiki::RuleSetPlugin)

public:
    RuleSet ruleSet() const override {
        return {
            .id = "spears",
            .name = HIKI_WORDS("Spears"),
            .rule = HIKI_WORDS(
                "Each pawn may once throw at an enemy two squares straight ahead, over an empty square."),
            .icon = "icon.svg",
            .tokens = {{
                .id = "spear",
                .name = HIKI_WORDS("spear"),
                .icon = "icon.svg",
                .holders = {PieceType::Pawn},
            }},
            .strikeKinds = {{
                .id = "spear",
                .name = HIKI_WORDS("spear"),
                .reason = HIKI_WORDS("a spear needs 5 against any piece"),
                .icon = "icon.svg",
                .scope = {.strikers = {PieceType::Pawn}, .nearest = 2, .farthest = 2},
                .dice = 1,
                .token = "spear",
                .reach = twoAhead,
                .need = [](PieceType, PieceType, int) { return 5; },
            }},
            .lesson = lesson(),
        };
    }

private:
    static Bitboard twoAhead(const Board& board, Color side, Square striker) {
        return ahead(side, ahead(side, bitOf(striker)) & ~board.occupied());
    }

    static Lesson lesson() {
        return {
            HIKI_WORDS("The pawn's spear"),
            "4k3/8/4n3/8/4P3/8/8/4K3 w - - 0 1",
            {{HIKI_WORDS("The knight on e6 is two squares ahead of your pawn. Throw the spear."),
              "e4xe6:spear/5"},
             {HIKI_WORDS("The knight is gone. The pawn stays put, without its spear."), ""}},
        };
    }
};

#include "spears.moc"
