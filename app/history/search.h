#pragma once

// Finding games by the words that their cards show.

#include "engine/game/record.h"

#include <QVariant>

namespace hiki::history {

/// Words that a card shows, in the app's language, for every game that has some trait.
struct Label {
    QString words;
    /// SQL over a Selection's tables.
    QString condition;
    QVariantList values;

    /// "" stands for the base rules. A house rule may go by its ruleKeyOf().
    static Label ofRuleSet(const QString& words, const QString& id);
    /// A side with no name: a guest at level 0, and else the computer.
    static Label ofSeat(const QString& words, Color side, int computerLevel);
    static Label ofEnd(const QString& words, Result result, Termination termination);
    static Label ofLength(const QString& words, bool isDiceOnly, bool isEmpty);
    /// From 1, and 0 for a game with no date.
    static Label ofMonth(const QString& words, int month);
    static Label ofUnrated(const QString& words);
    static Label ofEvening(const QString& words);
};

/// For each typed word, the condition that it begins a word of a name, the note, the event, the
/// site, the date, the length or a label.
std::vector<Label> conditionsFor(const QString& search, const std::vector<Label>& labels);

} // namespace hiki::history
