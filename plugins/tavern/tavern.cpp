#include "plugins/interface/rule_set_plugin.h"

using namespace hiki;

class TavernRules : public QObject, public RuleSetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID HIKI_RULE_SET_IID)
    Q_INTERFACES(hiki::RuleSetPlugin)

public:
    RuleSet ruleSet() const override {
        return {
            .id = "tavern",
            .name = HIKI_WORDS("Tavern board"),
            .rule = HIKI_WORDS("The board has six ranks, so only two lie between the armies."),
            .rulings = {HIKI_WORDS(
                            "Black's pieces stand on ranks 6 and 5, and White promotes on rank 6."),
                        HIKI_WORDS("The double step, en passant and castling all stay.")},
            .icon = "icon.svg",
            .ranks = 6,
            .lesson = lesson(),
        };
    }

private:
    static Lesson lesson() {
        return {
            HIKI_WORDS("The tavern board"),
            "start",
            {{HIKI_WORDS(
                  "On this short board a double step ends right beside the enemy. Move the pawn from d2 to d4."),
              "d2d4 c5xd4/2 d5xd4/3 e5xd4/5"},
             {HIKI_WORDS(
                  "Three pawns got a try at it, and the third hit. In the tavern the fight begins at once, so step with care."),
              ""}},
        };
    }
};

#include "tavern.moc"
