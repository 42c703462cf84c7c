#include "app/models/setup/new_game_form.h"

#include "app/history/players.h"
#include "app/models/common/remembered.h"
#include "app/models/common/wording.h"
#include "app/play/session.h"
#include "engine/analysis/computer.h"

namespace hiki {
namespace {

std::string tidy(const QString& name) {
    return history::tidied(name).toStdString();
}

template <typename Value>
ByColor<Value> swapped(const ByColor<Value>& values) {
    return {{values[Color::Black], values[Color::White]}};
}

} // namespace

NewGameForm::NewGameForm(const Catalog& catalog) : m_rules(catalog) {
    recallProperties(*this, "newGame");
    connect(&m_rules, &RuleSetChoice::changed, this, &NewGameForm::changed);
    connect(this, &NewGameForm::changed, this, [this] { rememberProperties(*this, "newGame"); });
}

void NewGameForm::swap() {
    std::swap(m_whiteName, m_blackName);
    std::swap(m_whiteMinutes, m_blackMinutes);
    emit changed();
}

void NewGameForm::seat(const QString& name) {
    if (m_whiteName == name) {
        m_whiteName.clear();
    } else if (m_blackName == name) {
        m_blackName.clear();
    } else {
        (m_whiteName.isEmpty() ? m_whiteName : m_blackName) = name;
    }
    emit changed();
}

void NewGameForm::rename(const QString& oldName, const QString& newName) {
    for (QString* name : {&m_whiteName, &m_blackName, &m_soloName}) {
        if (history::folded(*name) == history::folded(oldName))
            *name = newName;
    }
    emit changed();
}

GameRecord NewGameForm::record(Mode mode, bool againstComputer,
                               const std::optional<Setup>& start) const {
    GameRecord made = newRecord(mode, start ? Game(*start) : Game(m_rules.rules()));
    if (againstComputer) {
        made.header.names[colorOf(m_soloPlaysWhite)] = tidy(m_soloName);
        made.header.computerLevels[colorOf(!m_soloPlaysWhite)] =
            std::clamp(m_level, WeakestLevel, StrongestLevel);
        return made;
    }
    made.header.names = names();
    if (m_timed && mode != Mode::DiceOnly) {
        const auto minutes = [](int count) {
            return std::chrono::minutes(std::clamp(count, 1, mostMinutes()));
        };
        TimeControl{{{minutes(m_whiteMinutes), minutes(m_blackMinutes)}},
                    std::chrono::seconds(std::clamp(m_bonusSeconds, 0, mostBonusSeconds())),
                    m_bonusIsDelay}
            .writeTo(made.header);
    }
    return made;
}

ByColor<std::string> NewGameForm::names() const {
    return {{tidy(m_whiteName), tidy(m_blackName)}};
}

QString NewGameForm::levelName() const {
    return Wording::level(m_level);
}

GameRecord rematchOf(const GameRecord& finished) {
    GameRecord next = newRecord(finished.header.mode,
                                Game(Setup{finished.game.sharedRules(), finished.game.start()}));
    next.header.names = swapped(finished.header.names);
    next.header.computerLevels = swapped(finished.header.computerLevels);
    if (auto control = TimeControl::of(finished.header)) {
        control->base = swapped(control->base);
        control->writeTo(next.header);
    }
    return next;
}

} // namespace hiki
