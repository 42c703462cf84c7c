#pragma once

#include "app/models/common/row_model.h"
#include "engine/house/house_rule.h"

namespace hiki {

/// A clause as the workshop shows it.
struct SentenceRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, sentence)
    /// Its single words and its choices, in order.
    HIKI_ROLE(QStringList, parts)
    /// For each part the Clause::Key that it chooses, or -1.
    HIKI_ROLE(QList<int>, partKeys)
    /// For each part the punctuation that follows a choice, so that no line begins with it.
    HIKI_ROLE(QStringList, tails)
    /// The choices that it leaves out for now.
    HIKI_ROLE(QStringList, extras)
    HIKI_ROLE(QList<int>, extraKeys)
};

SentenceRow sentenceRowOf(const Clause& clause);

} // namespace hiki
