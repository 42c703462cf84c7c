#include "app/host/interface_1.h"

#include <QObject>

namespace hiki {
namespace version1 {

// The structs as those plugins lay them out. Never change these.

struct Words {
    std::string context, english;

    operator hiki::Words() const { return {context, english}; }
};

struct StrikeScope {
    PieceSet strikers, victims;
    int nearest, farthest;

    operator hiki::StrikeScope() const { return {strikers, victims, nearest, farthest}; }
};

struct Condition {
    std::string id;
    Words name, reason;
    std::string icon;
    StrikeScope scope;
    int needChange;
    Bitboard (*holds)(const Board&, Color);
    Bitboard (*source)(const Board&, Color, Square);

    operator hiki::Condition() const {
        return {id, name, reason, icon, scope, needChange, holds, source};
    }
};

struct Token {
    std::string id;
    Words name;
    std::string icon;
    PieceSet holders;

    operator hiki::Token() const { return {id, name, icon, holders}; }
};

struct StrikeKind {
    std::string id;
    Words name, reason;
    std::string icon;
    StrikeScope scope;
    int dice;
    std::string token;
    Bitboard (*reach)(const Board&, Color, Square);
    int (*need)(PieceType, PieceType, int);

    operator hiki::StrikeKind() const {
        return {id, name, reason, icon, scope, dice, token, reach, need};
    }
};

struct HitChoice {
    std::string id;
    Words name, offer;
    StrikeScope scope;
    bool advances;

    operator hiki::HitChoice() const { return {id, name, offer, scope, advances}; }
};

struct LessonStep {
    Words text;
    std::string actions;

    operator hiki::LessonStep() const { return {text, actions}; }
};

struct RuleSet {
    std::string id;
    Words name, rule;
    std::vector<Words> rulings;
    std::string icon;
    std::string groupId;
    Words groupName;
    std::vector<StrengthChange> strengthChanges;
    std::vector<Condition> conditions;
    std::vector<Token> tokens;
    std::vector<StrikeKind> strikeKinds;
    std::vector<HitChoice> hitChoices;
    int ranks;
    bool (*mayEndEarly)(const VolleyState&);
    Words lessonTitle;
    std::string lessonPosition;
    std::vector<LessonStep> lessonSteps;
};

class RuleSetPlugin {
public:
    virtual ~RuleSetPlugin() = default;
    virtual RuleSet ruleSet() const = 0;
};

} // namespace version1

// The plugin knows this interface under another namespace, which UBSan would take for a fault.
__attribute__((no_sanitize("vptr"))) std::optional<RuleSet> ruleSetOfInterface1(QObject& plugin) {
    const auto* old = static_cast<version1::RuleSetPlugin*>(plugin.qt_metacast(Interface1));
    if (old == nullptr)
        return std::nullopt;
    const version1::RuleSet set = old->ruleSet();
    return RuleSet{
        set.id,
        set.name,
        set.rule,
        {set.rulings.begin(), set.rulings.end()},
        set.icon,
        {set.groupId, set.groupName},
        set.strengthChanges,
        {set.conditions.begin(), set.conditions.end()},
        {set.tokens.begin(), set.tokens.end()},
        {set.strikeKinds.begin(), set.strikeKinds.end()},
        {set.hitChoices.begin(), set.hitChoices.end()},
        set.ranks,
        set.mayEndEarly,
        {set.lessonTitle, set.lessonPosition, {set.lessonSteps.begin(), set.lessonSteps.end()}}};
}

} // namespace hiki
