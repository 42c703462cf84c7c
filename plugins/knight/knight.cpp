#include "plugins/interface/rule_set_plugin.h"

using namespace hiki;

class KnightRules : public QObject, public RuleSetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID HIKI_RULE_SET_IID)
    Q_INTERFACES(hiki::RuleSetPlugin)

public:
    RuleSet ruleSet() const override {
        return {
            .id = "knight",
            .name = HIKI_WORDS("Light knight"),
            .rule = HIKI_WORDS(
                "Knights count as pawns, both when they strike and when they are struck."),
            .rulings = {HIKI_WORDS("It keeps its leap at range.")},
            .icon = "icon.svg",
            .group = {"officers", HIKI_WORDS("Officers' abilities")},
            .strengthChanges = {{PieceType::Knight, -1}},
            .lesson = lesson(),
        };
    }

private:
    static Lesson lesson() {
        return {
            HIKI_WORDS("The light knight"),
            "4k3/8/8/3p4/4N3/8/8/4K3 w - - 0 1",
            {{HIKI_WORDS(
                  "This knight is no stronger than a pawn, so it needs a 4 where others need a 5. Strike the pawn on d5."),
              "e4xd5/4"},
             {HIKI_WORDS(
                  "A 4 was enough. The knight is harder to hit, too: a rook needs a 5 against it, and a queen a 6."),
              ""}},
        };
    }
};

#include "knight.moc"
