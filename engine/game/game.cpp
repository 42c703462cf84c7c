#include "engine/game/game.h"

#include "engine/rules/actions.h"
#include "engine/rules/explain.h"

namespace hiki {

Game::Game() : Game(std::make_shared<const Rules>()) {}

Game::Game(const SharedRules& rules) : Game(Setup{rules, startPosition(*rules)}) {}

Game::Game(Setup start) : m_rules(std::move(start.rules)), m_positions{start.position} {}

std::optional<Color> Game::winner() const {
    const auto* called = m_events.empty() ? nullptr : std::get_if<CalledStrike>(&m_events.back());
    if (called != nullptr && called->roll.hit() && called->facts.victim == PieceType::King)
        return called->facts.side;
    return position().winner();
}

const PlayedAction* Game::openHit() const {
    const auto* played = m_events.empty() ? nullptr : std::get_if<PlayedAction>(&m_events.back());
    return played != nullptr && played->open ? played : nullptr;
}

std::optional<CalledStrike> Game::strikeAt(std::size_t eventIndex) const {
    if (const auto* called = std::get_if<CalledStrike>(&m_events[eventIndex]))
        return *called;
    const auto* played = std::get_if<PlayedAction>(&m_events[eventIndex]);
    if (played == nullptr || !played->action.isStrike())
        return std::nullopt;
    const Position& before = m_positions[eventIndex];
    return CalledStrike{StrikeAssessor(rules(), before).factsOf(played->action), played->roll};
}

void Game::add(Event event) {
    if (winner())
        throw InputError(whyOver());
    if (openHit() != nullptr)
        throw InputError(Message::tr("The choice after the last hit has not been made."));
    m_positions.push_back(std::visit([this](const auto& next) { return after(next); }, event));
    m_events.push_back(std::move(event));
    m_clocks.emplace_back();
}

void Game::choose(Action option) {
    const PlayedAction* open = openHit();
    if (open == nullptr || open->action.bare() != option.bare())
        throw InputError(Message::tr("That choice is not offered after this strike."));
    const PlayedAction closed{.action = option, .roll = open->roll, .open = false};
    m_positions.back() = after(closed);
    m_events.back() = closed;
}

void Game::addComment(std::size_t eventCount, std::string_view text) {
    if (text.empty())
        return;
    std::string& comment = m_comments[std::min(eventCount, m_events.size())];
    comment.append(comment.empty() ? "" : " ").append(text);
}

void Game::truncate(std::size_t eventCount) {
    assert(eventCount <= m_events.size());
    m_events.resize(eventCount);
    m_clocks.resize(eventCount);
    m_comments.erase(m_comments.upper_bound(eventCount), m_comments.end());
    m_positions.resize(eventCount + 1);
}

Position Game::after(const PlayedAction& played) const {
    requireLegal(rules(), position(), played.action);
    if (!played.open)
        return applied(rules(), position(), played.action, played.roll.outcome);
    if (!played.action.isStrike() ||
        !rolledStrike(rules(), position(), played.action, played.roll).open)
        throw InputError(Message::tr("Only a hit with a choice to make can be left open."));
    return position();
}

Position Game::after(const Correction& correction) const {
    if (auto cause = whyImpossible(rules(), correction.position))
        throw InputError(std::move(*cause));
    return withoutIdleRights(rules(), correction.position);
}

Position Game::after(const CalledStrike& strike) const {
    if (auto cause = whyImpossible(rules(), strike.facts))
        throw InputError(std::move(*cause));
    return position();
}

Position Game::after(const Recount& recount) const {
    if (!isPossible(recount.army))
        throw InputError(Message::tr("An army has one king, and at most %1 of any other kind.")
                             .arg(Army::MostOfAKind));
    return position();
}

bool isPossible(const Army& army) {
    const auto isCount = [](int count) { return count >= 0 && count <= Army::MostOfAKind; };
    return army.pieces[PieceType::King] == 1 && std::ranges::all_of(army.pieces.values, isCount) &&
           std::ranges::all_of(army.tokens, isCount);
}

PlayedAction rolledStrike(const Rules& rules, const Position& position, Action strike, Roll roll) {
    const auto options = optionsOf(rules, position, strike);
    assert(!options.empty());
    const bool open = roll.hit() && options.size() > 1 &&
                      position.board.typeAt(strike.victim()) != PieceType::King;
    return {options.front(), std::move(roll), open};
}

} // namespace hiki
