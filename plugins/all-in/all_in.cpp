#include "plugins/interface/rule_set_plugin.h"

using namespace hiki;

class AllInRules : public QObject, public RuleSetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID HIKI_RULE_SET_IID)
    Q_INTERFACES(hiki::RuleSetPlugin)

public:
    RuleSet ruleSet() const override {
        return {
            .id = "all-in",
            .name = HIKI_WORDS("All in"),
            .rule = HIKI_WORDS(
                "Once you strike, every piece that can strike must. It is for those who like a wilder game: a hit may drag a piece where you would never put it."),
            .icon = "icon.svg",
            .mayEndEarly = [](const VolleyState&) { return false; },
            .lesson = lesson(),
        };
    }

private:
    static Lesson lesson() {
        return {
            HIKI_WORDS("All in"),
            "4k3/8/5ppp/3p2p1/3P2P1/8/8/4K3 w - - 0 1",
            {{HIKI_WORDS(
                  "Once you strike, every piece that can strike must. Begin with the pawn on d5."),
              "d4xd5/5"},
             {HIKI_WORDS(
                  "You cannot end the turn yet. Strike the pawn on g5, although a hit takes you among three others."),
              "g4xg5/6"},
             {HIKI_WORDS("Look at all your strikes before you roll the first."), ""}},
        };
    }
};

#include "all_in.moc"
