#include "engine/game/strike_lists.h"

#include "engine/game/calls.h"
#include "engine/rules/after_hit.h"

#include <utility>

namespace hiki {
namespace {

/// Whether a hit can end with the striker on the victim's square, or else on its own.
bool canEndWith(const Rules& rules, const StrikeFacts& facts, bool advance) {
    return advancesOnHit(facts) == advance ||
           std::ranges::count(choicesAfterHit(rules, facts), advance, &HitChoice::advances) > 0;
}

void doubt(ListedStrike& strike, ListedStrike::Doubt why) {
    strike.doubt = strike.doubt.value_or(why);
}

} // namespace

void ListNotes::truncate(std::size_t eventCount) {
    repeats.erase(repeats.lower_bound(eventCount), repeats.end());
    std::erase_if(removals, [&](Removal removal) { return removal.eventCount > eventCount; });
}

StrikeLists::StrikeLists(const Game& game, const ListNotes& notes, std::size_t eventCount)
    : m_rules(game.rules()), m_volleys(game, startOfCalls(game, eventCount)) {
    for (std::size_t index = startOfCalls(game, eventCount); index < eventCount; ++index) {
        const auto repeat = notes.repeats.find(index);
        if (std::holds_alternative<Recount>(game.events()[index]))
            recount(game, index);
        else
            addStrike(game, index,
                      repeat != notes.repeats.end() ? std::optional(repeat->second) : std::nullopt);
        std::erase_if(m_strikes, [&](const ListedStrike& strike) {
            return std::ranges::count(notes.removals, ListNotes::Removal{strike.event, index + 1}) >
                   0;
        });
    }
}

std::vector<ListedStrike> StrikeLists::of(Color side) const {
    std::vector<ListedStrike> list = m_strikes;
    std::erase_if(list, [side](const ListedStrike& strike) { return strike.facts.side != side; });
    std::ranges::stable_sort(list, std::greater(), [this](const ListedStrike& strike) {
        const StrikeFacts& facts = strike.facts;
        return std::tuple(!strike.doubt, !strike.isRolled, facts.victim == PieceType::King,
                          needOf(m_rules, facts).chance(), facts.victim, facts.striker,
                          facts.distance, facts.conditions.to_ulong());
    });
    return list;
}

std::optional<ListedStrike> StrikeLists::find(std::size_t event) const {
    const auto found = std::ranges::find(m_strikes, event, &ListedStrike::event);
    return found != m_strikes.end() ? std::optional(*found) : std::nullopt;
}

std::vector<ListedStrike> StrikeLists::rest() const {
    std::vector<ListedStrike> rest = of(m_volleys.side().value_or(Color::White));
    std::erase_if(rest, [](const ListedStrike& strike) { return strike.doubt || strike.isRolled; });
    return rest;
}

std::vector<ListedStrike> StrikeLists::nextOf(Color side) const {
    if (side == m_volleys.side()) {
        if (std::vector<ListedStrike> left = rest(); !left.empty())
            return left;
    }
    std::vector<ListedStrike> all = of(side);
    std::erase_if(all, [](const ListedStrike& strike) { return strike.doubt.has_value(); });
    return all;
}

void StrikeLists::addStrike(const Game& game, std::size_t index,
                            std::optional<ListNotes::Repeat> repeat) {
    const auto& strike = std::get<CalledStrike>(game.events()[index]);
    const StrikeFacts& facts = strike.facts;
    if (strike.opensVolley || m_volleys.mustOpenVolley(strike))
        openVolley(facts, repeat);
    m_volleys.follow(game, index);
    takeStriker(facts, repeat, strike.roll.hit() && canEndWith(m_rules, facts, true));
    m_lastTap = repeat && repeat->by == ListNotes::By::Run ? m_lastTap : index;
    if (strike.roll.hit())
        followHit(facts);
    else if (!tokenUsedBy(m_rules, facts))
        m_strikes.push_back({.event = index, .facts = facts, .tap = m_lastTap});
}

/// A move goes unseen. So where a side strikes again by any other way than its button, which says
/// that a turn begins, what it rolled since this piece last struck may be of the same turn.
void StrikeLists::openVolley(const StrikeFacts& first, std::optional<ListNotes::Repeat> repeat) {
    const auto repeated = repeat ? find(repeat->listed) : std::nullopt;
    const std::size_t lastOwnTap = repeated ? repeated->tap : m_volleys.firstEvent();
    const bool isUnannounced =
        first.side == m_volleys.side() && (!repeat || repeat->by == ListNotes::By::ItsOwnTap);
    for (ListedStrike& strike : m_strikes) {
        if (std::exchange(strike.isRolled, false) && isUnannounced && strike.tap > lastOwnTap)
            doubt(strike, Doubt::StrikerUsed);
    }
}

/// The listed strikes that are in no doubt have a piece each. Any other may be made by one of
/// those.
void StrikeLists::takeStriker(const StrikeFacts& facts, std::optional<ListNotes::Repeat> repeat,
                              bool moves) {
    const std::vector<ListedStrike> list = of(facts.side);
    const auto same = std::ranges::find_if(list, [&](const ListedStrike& strike) {
        return repeat ? strike.event == repeat->listed : strike.facts == facts && !strike.isRolled;
    });
    const bool wasSure = same != list.end() && !same->doubt;
    const bool areAllSpent =
        m_volleys.struck(facts.strikingPiece()) >= m_volleys.count(facts.strikingPiece());
    std::erase_if(m_strikes, [&](const ListedStrike& strike) {
        return (same != list.end() && strike.event == same->event) ||
               (areAllSpent && !strike.isRolled &&
                strike.facts.strikingPiece() == facts.strikingPiece());
    });
    for (ListedStrike& strike : m_strikes) {
        if (strike.facts.strikingPiece() != facts.strikingPiece() ||
            (wasSure && (repeat || strike.facts == facts)))
            continue;
        if (!strike.isRolled || facts.kind || moves)
            doubt(strike, Doubt::StrikerUsed);
    }
}

void StrikeLists::followHit(const StrikeFacts& facts) {
    doubtAfterFallOf(facts.struckPiece());
    const Piece striker = facts.strikingPiece();
    if (canEndWith(m_rules, facts, true)) {
        const bool hasSurelyMoved =
            m_volleys.count(striker) == 1 && !canEndWith(m_rules, facts, false);
        std::erase_if(m_strikes, [&](const ListedStrike& strike) {
            return hasSurelyMoved && strike.facts.struckPiece() == striker;
        });
        for (ListedStrike& strike : m_strikes) {
            if (strike.facts.struckPiece() == striker)
                doubt(strike, Doubt::VictimMoved);
        }
        doubtNeedsAfterChangeOf(striker);
    }
    dropWhatCannotStand();
}

void StrikeLists::recount(const Game& game, std::size_t index) {
    const Color side = std::get<Recount>(game.events()[index]).side;
    const Army before = m_volleys.army(side);
    m_volleys.follow(game, index);
    for (const PieceType type : PieceTypes) {
        if (m_volleys.count({side, type}) < before.pieces[type])
            doubtAfterFallOf({side, type});
        else if (m_volleys.count({side, type}) > before.pieces[type])
            doubtNeedsAfterChangeOf({side, type});
    }
    dropWhatCannotStand();
}

void StrikeLists::doubtAfterFallOf(Piece piece) {
    for (ListedStrike& strike : m_strikes) {
        if (strike.facts.strikingPiece() == piece)
            doubt(strike, Doubt::StrikerFell);
        else if (strike.facts.struckPiece() == piece)
            doubt(strike, Doubt::VictimFell);
    }
    doubtNeedsAfterChangeOf(piece);
}

void StrikeLists::doubtNeedsAfterChangeOf(Piece piece) {
    for (ListedStrike& strike : m_strikes) {
        for (const Condition& condition : m_rules.conditions()) {
            if (!strike.doubt && condition.holds && strike.facts.isIn(condition.scope) &&
                bearsOn(m_rules, piece, condition, opponentOf(strike.facts.side)))
                doubt(strike, Doubt::NeedChanged);
        }
    }
}

void StrikeLists::dropWhatCannotStand() {
    std::erase_if(m_strikes, [this](const ListedStrike& strike) {
        for (std::size_t index = 0; strike.doubt && index < m_rules.conditions().size(); ++index) {
            if (strike.facts.conditions[index] && !canHold(m_rules, m_rules.conditions()[index],
                                                           strike.facts.struckPiece(), m_volleys))
                return true;
        }
        return m_volleys.lackOf(strike.facts).has_value();
    });
}

} // namespace hiki
