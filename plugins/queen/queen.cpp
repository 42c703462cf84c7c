#include "plugins/interface/rule_set_plugin.h"

using namespace hiki;

class QueenRules : public QObject, public RuleSetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID HIKI_RULE_SET_IID)
    Q_INTERFACES(hiki::RuleSetPlugin)

public:
    RuleSet ruleSet() const override {
        return {
            .id = "queen",
            .name = HIKI_WORDS("Staying queen"),
            .rule = HIKI_WORDS("A queen that hits an adjacent victim may stay where she is."),
            .rulings = {HIKI_WORDS("The choice is made after the roll.")},
            .icon = "icon.svg",
            .group = {"officers", HIKI_WORDS("Officers' abilities")},
            .hitChoices = {{
                .id = "stay",
                .name = HIKI_WORDS("Stay"),
                .offer = HIKI_WORDS("She may also stay where she is."),
                .scope = {.strikers = {PieceType::Queen}, .farthest = 1},
                .advances = false,
            }},
            .lesson = lesson(),
        };
    }

private:
    static Lesson lesson() {
        return {
            HIKI_WORDS("The staying queen"),
            "4k3/8/2p1p3/3r4/3Q4/8/8/4K3 w - - 0 1",
            {{HIKI_WORDS(
                  "Two pawns wait behind the rook on d5. Strike the rook, and then choose to stay."),
              "d4xd5:stay/6"},
             {HIKI_WORDS("On d5 both pawns could have struck your queen. On d4 neither can."), ""}},
        };
    }
};

#include "queen.moc"
