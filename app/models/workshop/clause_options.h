#pragma once

// What the workshop offers for each choice in a sentence.

#include "app/models/common/row_model.h"
#include "engine/house/house_rule.h"

namespace hiki {

struct ClauseOptionRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    /// A piece's picture, to show in place of the label; or empty.
    HIKI_ROLE(QString, art)
    HIKI_ROLE(bool, chosen)
    /// The clause after a tap on it.
    Clause result;
};

std::vector<ClauseOptionRow> optionsFor(const Clause& clause, Clause::Key key);
/// What a key is called while the sentence leaves it out; empty if it cannot be added.
QString labelForUnstated(Clause::Key key);

} // namespace hiki
