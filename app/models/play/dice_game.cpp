#include "app/models/play/dice_game.h"

#include "app/history/store.h"
#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"
#include "app/play/kept_volleys.h"

namespace hiki {

DiceGame::DiceGame(Services& services, GameRecord record, Series series)
    : Play(services, std::move(record), &services.store, series) {
    connect(&m_call, &StrikeCall::picked, this, &Play::skip);
    refresh();
}

void DiceGame::rollAt(int distance) {
    if (const auto called = takeTap() ? m_call.at(distance) : std::nullopt)
        strike(*called);
}

void DiceGame::repeat(bool white, const QString& key) {
    // A second tap on the strike that is tumbling only hurries it.
    const auto tumbling =
        roll()->phase() == RollModel::Tumbling ? game().strikeAt(shownCount()) : std::nullopt;
    const auto called = takeTap() ? kept(white, key) : std::nullopt;
    if (called && (!tumbling || tumbling->side != called->side || tumbling->facts != called->facts))
        strike(*called);
}

void DiceGame::drop(bool white, const QString& key) {
    const auto called = takeTap() ? kept(white, key) : std::nullopt;
    if (!called)
        return;
    std::erase(m_queue, *called);
    session().amend(
        [&](GameHeader& changed) { dropFromVolley(changed, game(), called->side, called->facts); });
    refresh();
}

void DiceGame::rollVolley(bool white) {
    const Color side = colorOf(white);
    const auto last =
        game().events().empty() ? std::nullopt : game().strikeAt(game().events().size() - 1);
    const bool hurriesItself = isBusy() && last && last->side == side;
    if (!takeTap() || hurriesItself)
        return;
    m_queue.clear();
    for (const StrikeFacts& facts : keptVolley(session().record(), side, shownCount()))
        m_queue.push_back({.side = side, .facts = facts});
    rollRest();
}

void DiceGame::rollRest() {
    if (!takeTap())
        return;
    m_rolling = true;
    present();
}

void DiceGame::rename(const ByColor<std::string>& names) {
    session().amend([&](GameHeader& changed) { changed.names = names; });
    refresh();
}

QString DiceGame::instruction() const {
    const auto last = shownCount() == 0 ? std::nullopt : game().strikeAt(shownCount() - 1);
    if (!last || !last->roll.hit() || shownCount() < game().events().size())
        return {};
    return Instructions::withNoBoard(rules(), last->facts);
}

void DiceGame::refreshOwn() {
    for (const Color side : Colors) {
        std::vector<StrikeRow> rows;
        for (const StrikeFacts& facts : keptVolley(session().record(), side, shownCount()))
            rows.push_back(strikeRowOf(rules(), side, facts));
        m_volleys[side].set(std::move(rows));
    }
    m_call.refresh();
}

void DiceGame::proceed() {
    if (m_rolling && !m_queue.empty())
        strike(CalledStrike(m_queue.front()));
    m_rolling = m_rolling && (isBusy() || isAsking());
}

bool DiceGame::stopOwn() {
    const bool picked = m_call.clear();
    return std::exchange(m_rolling, false) || picked;
}

void DiceGame::woundBack() {
    m_queue.clear();
    session().amend([&](GameHeader& changed) { forgetUndoneDrops(changed, game()); });
}

bool DiceGame::takeTap() {
    const std::size_t seen = shownCount();
    skip();
    // A hit that the skip brought up must be seen before anything else is rolled.
    const bool revealedAHit = shownCount() != seen && roll()->hit();
    return !revealedAHit && !session().isOver() && !isAsking();
}

std::optional<CalledStrike> DiceGame::kept(bool white, const QString& key) const {
    const Color side = colorOf(white);
    for (const StrikeFacts& facts : keptVolley(session().record(), side, shownCount())) {
        if (strikeRowOf(rules(), side, facts).key == key)
            return CalledStrike{.side = side, .facts = facts};
    }
    return std::nullopt;
}

void DiceGame::strike(const CalledStrike& called) {
    m_call.clear();
    takeRoll(strikeRowOf(rules(), called.side, called.facts), needOf(rules(), called.facts),
             [this, called](Roll dice) {
                 std::erase_if(m_queue, [&](const CalledStrike& waiting) {
                     return waiting.side != called.side || waiting == called;
                 });
                 m_rolling = m_rolling && !dice.hit();
                 session().add(CalledStrike{called.side, called.facts, std::move(dice)});
                 present();
             });
}

} // namespace hiki
