#include "plugins/interface/rule_set_plugin.h"

using namespace hiki;

class BishopRules : public QObject, public RuleSetPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID HIKI_RULE_SET_IID)
    Q_INTERFACES(hiki::RuleSetPlugin)

public:
    RuleSet ruleSet() const override {
        return {
            .id = "bishop",
            .name = HIKI_WORDS("Guarding bishop"),
            .rule = HIKI_WORDS(
                "A piece next to its own bishop is guarded: the die must show one more to hit it."),
            .rulings =
                {HIKI_WORDS("Two bishops guard no better than one, and a 6 is always enough."),
                 HIKI_WORDS(
                     "A bishop does not guard itself, but it guards another bishop, and the king."),
                 HIKI_WORDS(
                     "The guard counts against every strike. At range the sixes stay as they are, and the last die must be one higher.")},
            .icon = "icon.svg",
            .group = {"officers", HIKI_WORDS("Officers' abilities")},
            .conditions = {{
                .id = "guarded",
                .name = HIKI_WORDS("guarded"),
                .reason = HIKI_WORDS("guarded by the bishop on %1"),
                .icon = "icon.svg",
                .needChange = 1,
                .holds = guardedSquares,
                .source = guardsOf,
            }},
            .lesson = lesson(),
        };
    }

private:
    static Bitboard guardedSquares(const Board& board, Color victims) {
        return around(board.pieces(victims, PieceType::Bishop));
    }

    static Bitboard guardsOf(const Board& board, Color victims, Square victim) {
        return around(bitOf(victim)) & board.pieces(victims, PieceType::Bishop);
    }

    static Lesson lesson() {
        return {
            HIKI_WORDS("The guarding bishop"),
            "4k3/8/2b5/3p3p/4P2P/8/8/4K3 w - - 0 1",
            {{HIKI_WORDS(
                  "The shield shows that the bishop guards the pawn on d5, so you need a 5. Strike it."),
              "e4xd5/4"},
             {HIKI_WORDS(
                  "The guard turned that 4 into a miss. No bishop stands next to the pawn on h5. Strike it."),
              "h4xh5/4"},
             {HIKI_WORDS("The same 4 hits here. Keep a bishop beside your king."), ""}},
        };
    }
};

#include "bishop.moc"
