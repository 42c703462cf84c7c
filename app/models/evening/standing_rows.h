#pragma once

#include "app/models/common/row_model.h"
#include "engine/game/evening.h"

namespace hiki {

struct StandingRow {
    Q_GADGET

public:
    /// Those who are level share it.
    HIKI_ROLE(int, rank)
    HIKI_ROLE(QString, name)
    HIKI_ROLE(QString, points)
    HIKI_ROLE(int, games)
    /// The points against each row; empty where they have not met.
    HIKI_ROLE(QStringList, against)
};

/// What the games of an evening come to.
struct EveningResults {
    std::vector<EveningGame> finished;
    /// Of its last game with the computer.
    int computerLevel = 0;

    void add(const GameHeader& game);
    QString nameOf(const std::string& player) const;
    std::vector<StandingRow> rowsFor(const Evening& evening) const;
};

} // namespace hiki
