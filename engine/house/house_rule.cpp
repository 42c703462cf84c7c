#include "engine/house/house_rule.h"

#include "engine/board/attacks.h"
#include "engine/house/sentences.h"

namespace hiki {
namespace {

Bitboard squaresIn(Clause::When when, PieceSet friendTypes, const Board& board, Color side) {
    const auto friends = [&] { return board.pieces(side) & board.pieces(friendTypes); };
    switch (when) {
    case Clause::When::NextTo: return around(friends());
    case Clause::When::Beside: return beside(friends());
    case Clause::When::Alone: return ~around(friends());
    case Clause::When::HomeRank: return board.rank(side, 0);
    case Clause::When::FarHalf:
    case Clause::When::Always: break;
    }
    Bitboard farHalf = 0;
    for (int rank = 0; rank < board.ranks() / 2; ++rank)
        farHalf |= board.rank(opponentOf(side), rank);
    return farHalf;
}

Bitboard straightAhead(const Board& board, Color side, Square striker) {
    const Bitboard file = detail::slideAlongFile(striker, board.occupied());
    const Bitboard below = bitOf(striker) - 1;
    return file & (side == Color::White ? ~below : below);
}

Bitboard anywhere(const Board& board, Color /*side*/, Square /*striker*/) {
    return board.occupied();
}

class Describer {
public:
    explicit Describer(const HouseRule& rule)
        : m_rule(rule), m_out{.id = rule.id,
                              .name = {{}, rule.name},
                              .rule = sentencesOf(rule).words(),
                              .icon = iconOf({})} {
        for (const Clause& clause : rule.clauses)
            add(clause);
    }

    RuleSet take() { return std::move(m_out); }

private:
    void add(const Clause& clause) {
        switch (clause.type) {
        case Clause::Type::Strength: addStrength(clause); break;
        case Clause::Type::Need: addCondition(clause); break;
        case Clause::Type::Forbid:
            m_out.bans.push_back({sentenceOf(clause).words(), clause.scope, clause.directions});
            break;
        case Clause::Type::Shot: addShot(clause); break;
        case Clause::Type::Stay:
        case Clause::Type::Charge: addChoice(clause); break;
        case Clause::Type::Ranks: m_out.ranks = std::min(m_out.ranks, clause.ranks); break;
        }
    }

    void addStrength(const Clause& clause) {
        for (const PieceType type : PieceTypes) {
            if (clause.pieces.contains(type))
                m_out.strengthChanges.push_back({type, clause.change});
        }
    }

    void addCondition(const Clause& clause) {
        const bool always = clause.when == Clause::When::Always;
        const Words name = nameOf(clause, always ? m_out.name : stateOf(clause).words());
        Condition condition{.id = clause.id,
                            .name = name,
                            .reason = Message::tr("%1 (%2)")
                                          .arg(Message(name))
                                          .arg((clause.change < 0 ? "−" : "+") +
                                               std::to_string(std::abs(clause.change)))
                                          .words(),
                            .icon = iconOf(clause),
                            .scope = clause.scope,
                            .needChange = clause.change,
                            .isLocal = true};
        if (!always)
            condition.holds = std::bind_front(squaresIn, clause.when, clause.friends);
        m_out.conditions.push_back(std::move(condition));
    }

    void addShot(const Clause& clause) {
        const std::size_t number = m_out.strikeKinds.size() + 1;
        const Words name =
            nameOf(clause, {{}, m_rule.name + (number > 1 ? ' ' + std::to_string(number) : "")});
        StrikeKind kind{
            .id = clause.id,
            .name = name,
            .reason = Message::tr("%1 needs %2").arg(Message(name)).arg(needsOf(clause)).words(),
            .icon = iconOf(clause),
            .scope = clause.scope,
            .dice = clause.dice,
            .token = clause.once ? clause.id : "",
            .need = [needs = clause.needs](PieceType, PieceType victim,
                                           int) { return needs[victim]; },
            .reachesAlongLines = true};
        if (clause.reach != Clause::Reach::Strike)
            kind.reach = clause.reach == Clause::Reach::Ahead ? straightAhead : anywhere;
        if (clause.once)
            m_out.tokens.push_back({clause.id, name, kind.icon, clause.scope.strikers});
        m_out.strikeKinds.push_back(std::move(kind));
    }

    void addChoice(const Clause& clause) {
        const bool charges = clause.type == Clause::Type::Charge;
        StrikeScope scope = clause.scope;
        if (charges)
            scope.nearest = std::max(scope.nearest, 2);
        else
            scope.farthest = 1;
        const Message name = charges ? Message::tr("Charge") : Message::tr("Stay");
        const Message offer = charges ? Message::tr("It may also move to the victim's square.")
                                      : Message::tr("It may also stay where it is.");
        m_out.hitChoices.push_back(
            {clause.id, nameOf(clause, name.words()), offer.words(), scope, charges});
    }

    static Words nameOf(const Clause& clause, const Words& usual) {
        return clause.name.empty() ? usual : Words{{}, clause.name};
    }

    std::string iconOf(const Clause& clause) const {
        const std::string& icon = clause.icon.empty() ? m_rule.icon : clause.icon;
        return icon.empty() ? icon : "hiki:" + icon;
    }

    const HouseRule& m_rule;
    RuleSet m_out;
};

} // namespace

std::vector<Clause::Key> Clause::keys() const {
    using enum Key;
    switch (type) {
    case Type::Strength: return {Pieces, Change};
    case Type::Need: return {Id, Victims, Change, When, Friends, Strikers, Distance, By};
    case Type::Forbid: return {Strikers, Victims, Directions, Distance, By};
    case Type::Shot: return {Id, Strikers, Victims, Reach, Distance, Once, Dice, Need};
    case Type::Stay:
    case Type::Charge: return {Id, Strikers, Victims, Distance};
    case Type::Ranks: break;
    }
    return {Ranks};
}

std::optional<int> Clause::commonNeed() const {
    std::optional<int> common;
    for (const PieceType victim : PieceTypes) {
        if (!scope.victims.contains(victim))
            continue;
        if (common.value_or(needs[victim]) != needs[victim])
            return std::nullopt;
        common = needs[victim];
    }
    return common;
}

RuleSet describe(const HouseRule& rule) {
    return Describer(rule).take();
}

} // namespace hiki
