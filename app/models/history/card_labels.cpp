#include "app/models/history/card_labels.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "engine/analysis/computer.h"

#include <QLocale>

namespace hiki {
namespace {

using history::Label;

void addEnds(std::vector<Label>& labels) {
    using enum Termination;
    for (const Result result :
         {Result::Unfinished, Result::WhiteWins, Result::BlackWins, Result::Draw}) {
        for (const Termination how : {Unstated, Resignation, Time, Agreement, QuietTurns}) {
            const GameHeader nameless{.names = {{"-", "-"}}, .result = result, .termination = how};
            labels.push_back(Label::ofEnd(GameWording::outcome(nameless), result, how));
        }
    }
}

void addLengths(std::vector<Label>& labels) {
    for (const Mode mode : {Mode::Screen, Mode::DiceOnly}) {
        for (const int turns : {0, 1, 2}) {
            labels.push_back(
                Label::ofLength(GameWording::length(mode, turns).remove(QString::number(turns)),
                                mode == Mode::DiceOnly, turns == 0));
        }
    }
}

} // namespace

std::vector<Label> cardLabels(const Catalog& catalog) {
    std::vector<Label> labels{Label::ofRuleSet(Wording::ruleSets(catalog, {}), ""),
                              Label::ofMonth(GameWording::date({}), 0),
                              Label::ofUnrated(GameWording::unrated()),
                              Label::ofEvening(GameWording::evening())};
    for (const SharedRuleSet& ruleSet : catalog.ruleSets()) {
        const QString id = QString::fromStdString(ruleSet->id);
        labels.push_back(
            Label::ofRuleSet(Wording::name(*ruleSet) + ' ' + translated(ruleSet->group.name), id));
    }
    for (const Color side : Colors) {
        labels.push_back(Label::ofSeat(Wording::side(side), side, 0));
        for (int level = WeakestLevel; level <= StrongestLevel; ++level)
            labels.push_back(Label::ofSeat(Wording::computer(level), side, level));
    }
    for (int month = 1; month <= 12; ++month) {
        labels.push_back(Label::ofMonth(QLocale().standaloneMonthName(month) + ' ' +
                                            QLocale().monthName(month, QLocale::ShortFormat),
                                        month));
    }
    addEnds(labels);
    addLengths(labels);
    return labels;
}

} // namespace hiki
