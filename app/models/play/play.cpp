#include "app/models/play/play.h"

#include "app/host/plugin_host.h"
#include "app/models/common/settings.h"
#include "app/models/common/wording.h"
#include "app/play/dice.h"

#include <QScopedValueRollback>

namespace hiki {

Play::Play(Services& services, GameRecord record, GameKeeper* keeper, Series series)
    : m_services(services), m_session(std::move(record), keeper, services.now), m_series(series),
      m_shown(game().events().size()) {
    showLastRoll();
    connect(&m_prompt, &PromptModel::answered, this, [this] {
        if (!isBusy())
            present();
    });
    connect(&m_pad, &DicePad::givenUp, this, &Play::cancel);
    connect(&services.settings, &Settings::changed, this, [this] {
        if (m_pad.isActive() && !usesRealDice())
            m_pad.give(appRoll(m_pad.need()));
        refresh();
    });
    connect(&services.settings, &Settings::retranslated, this, [this] {
        m_log.clear();
        m_prompt.dismiss();
        refresh();
    });
}

void Play::advance() {
    const RollModel::Phase ended = m_roll.phase();
    if (ended == RollModel::Tumbling) {
        settleRoll();
    } else if (ended != RollModel::Idle) {
        m_roll.setPhase(RollModel::Idle);
        if (ended == RollModel::Pausing)
            pauseEnded();
        else
            present();
    }
}

void Play::skip() {
    const QScopedValueRollback skipping(m_skipping, true);
    while (isBusy())
        advance();
}

bool Play::cancel() {
    if (m_pad.eraseFace())
        return true;
    const bool dismissed = m_prompt.dismiss();
    const bool closed = m_pad.close();
    const bool stopped = stopOwn();
    if (m_roll.phase() == RollModel::Pausing)
        m_roll.setPhase(RollModel::Idle);
    skip();
    present();
    return dismissed || closed || stopped;
}

QStringList Play::ruleIds() const {
    return Wording::ids(rules());
}

void Play::setActive(bool active) {
    if (std::exchange(m_active, active) == active)
        return;
    if (active) {
        present();
        return;
    }
    halt();
    refresh();
    if (m_session.clock() && !m_session.isOver())
        m_session.commit();
}

QString Play::result() const {
    return Wording::result(header());
}

QString Play::resultReason() const {
    const auto winner = winnerOf(header().result);
    const QString loser = winner ? Wording::player(header(), opponentOf(*winner)) : QString();
    switch (header().termination) {
    case Termination::Resignation: return tr("%1 resigned.").arg(loser);
    case Termination::Time: return tr("%1 ran out of time.").arg(loser);
    case Termination::Agreement: return tr("The players agreed to a draw.");
    case Termination::QuietTurns:
        return tr("A hundred turns passed with no pawn move and no strike.");
    case Termination::Unstated: break;
    }
    return kingFell() ? tr("The king has fallen.") : QString();
}

QString Play::ruleSetNames() const {
    return Wording::ruleSets(m_services.plugins.catalog(), ruleIds());
}

Series Play::seriesOfRematch() const {
    const ByColor<int> points = halfPoints();
    return {{{points[Color::Black], points[Color::White]}}, m_series.games + 1};
}

ByColor<int> Play::halfPoints() const {
    ByColor<int> points = m_series.halfPoints;
    if (const auto winner = winnerOf(header().result))
        points[*winner] += 2;
    for (const Color side : Colors)
        points[side] += header().result == Result::Draw ? 1 : 0;
    return points;
}

void Play::present() {
    for (; m_shown < game().events().size(); ++m_shown) {
        if (const auto strike = game().strikeAt(m_shown)) {
            m_roll.show(game(), m_shown, isInARun());
            if (strike->roll.real) {
                settleRoll();
                return;
            }
            m_roll.setPhase(RollModel::Tumbling);
            if (!m_skipping)
                emit sounded(Sound::Roll);
            refresh();
            return;
        }
        if (const auto row = eventRowOf(game(), m_shown)) {
            emit sounded(Sound::Move);
            emit announced(row->description, false);
        }
    }
    refresh();
    if (m_active && !m_session.isOver() && !isAsking())
        proceed();
}

void Play::restart() {
    m_shown = game().events().size();
    m_log.clear();
    showLastRoll();
    woundBack();
    present();
}

void Play::refresh() {
    for (const Color side : Colors)
        player(side).show(m_session.record(), m_shown, !isOver() && isOnTurn(side),
                          halfPoints()[side]);
    m_log.show(game(), m_shown);
    refreshOwn();
    m_courtesies.refresh();
    emit changed();
}

void Play::halt() {
    const QScopedValueRollback inactive(m_active, false);
    m_prompt.dismiss();
    m_pad.close();
    stopOwn();
    if (m_roll.phase() == RollModel::Pausing)
        m_roll.setPhase(RollModel::Idle);
    skip();
}

void Play::takeRoll(const StrikeRow& strike, Need need, const DicePad::Receiver& receiver) {
    if (!usesRealDice()) {
        receiver(appRoll(need));
        return;
    }
    m_pad.open(strike, need, receiver);
    emit announced(strike.description, false);
    refresh();
}

void Play::pause() {
    m_roll.setPhase(RollModel::Pausing);
    refresh();
}

bool Play::usesRealDice() const {
    return isAtTheTable() && m_services.settings.realDice();
}

Roll Play::appRoll(Need need) {
    return Roll::of(need, m_services.dice.roll(need.dice));
}

void Play::settleRoll() {
    ++m_shown;
    m_roll.setPhase(RollModel::Settled);
    refresh();
    if (kingFell()) {
        emit sounded(Sound::Fall);
        emit announced(resultReason() + ' ' + result(), true);
        return;
    }
    emit sounded(m_roll.hit() ? Sound::Hit : Sound::Miss);
    emit announced(m_roll.description(), false);
    emit announced(m_roll.hit() ? (tr("Hit!") + ' ' + spokenInstruction()).trimmed() : tr("Miss."),
                   true);
}

void Play::showLastRoll() {
    m_roll.clear();
    if (m_shown > 0)
        m_roll.show(game(), m_shown - 1, false);
}

} // namespace hiki
