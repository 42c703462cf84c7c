#pragma once

#include "app/play/clock.h"
#include "engine/analysis/risk.h"
#include "engine/game/record.h"
#include "engine/rules/catalog.h"

#include <QCoreApplication>

namespace hiki {

/// The members of a group come first and together, and house rules last.
std::vector<SharedRuleSet> inShownOrder(std::vector<SharedRuleSet> ruleSets);

/// How the things of the game are named and pictured on every screen.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// The name of a piece's picture, such as "white-pawn".
    static QString art(Piece piece);
    /// The name of a rule set's icon, for QML's Icon.
    static QString icon(const std::string& ruleSet, const std::string& file);

    static QString side(Color color);
    static QString piece(Piece piece);
    static QString square(Square square);
    /// As in the turn list: none for a pawn.
    static QString letter(PieceType type);
    /// The name, or for a guest the colour.
    static QString player(const GameHeader& header, Color color);
    /// A name from a record may be of any length, and is cut short after LongestName letters.
    static QString name(const std::string& typed);
    /// A name in a right-to-left script must not reorder the words around it.
    static QString isolated(const QString& name);
    static QString name(const RuleSet& ruleSet);
    static constexpr std::size_t LongestName = 40;
    /// With its level.
    static QString computer(int level);
    /// "Aino – Väinö".
    static QString players(const GameHeader& header);
    static QString level(int level);

    /// "14 %", with a decimal where that says more, and never 0 or 100 for what is not certain.
    static QString percent(double chance);
    /// "1 in 54".
    static QString oneIn(double chance);
    static QString risk(const Risk& risk);
    /// "2½".
    static QString points(int halfPoints);
    static QString capitalized(const QString& text) { return text.left(1).toUpper() + text.mid(1); }
    /// "2:58", and under LowTime with tenths of a second.
    static QString time(Milliseconds left);
    static constexpr std::chrono::seconds LowTime{10};
    /// "45–72", which no line break parts.
    static QString span(const QString& from, const QString& to);
    /// Of a strike, as a label. Those that the rules treat alike are one.
    static QString distance(const Rules& rules, int squares);
    /// For a row of buttons, one for each of distancesOf().
    static QStringList distances(const Rules& rules);
    /// "3+".
    static QString distanceMark(const Rules& rules, int squares);
    /// "two sixes and 5 or more".
    static QString need(Need need);
    /// The least that each die must show, as the dice are drawn before a roll.
    static QList<int> targets(Need need);
    static QString faces(const std::vector<int>& faces);
    /// "Rolled 6, 2, 6: miss."
    static QString roll(const Roll& roll);

    static QStringList ids(const Rules& rules);
    /// The names of those rule sets. A whole group goes by its one name, and one that is not
    /// installed by its id. The house rules that a game carries go before the catalog's.
    static QString ruleSets(const Catalog& catalog, const QStringList& ids,
                            const std::vector<std::string>& houseRules = {});
    static QStringList icons(const Catalog& catalog, const QStringList& ids,
                             const std::vector<std::string>& houseRules);
    /// "Base rules · Clock 10+5".
    static QString terms(const Catalog& catalog, const Rules& rules,
                         const std::optional<TimeControl>& clock);
    static QString mode(const GameHeader& header);
    /// "Aino wins" or "Draw".
    static QString result(const GameHeader& header);
};

} // namespace hiki
