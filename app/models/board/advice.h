#pragma once

// The computer's advice and its reasons, in words.

#include "engine/analysis/reasons.h"

#include <QCoreApplication>

namespace hiki {

class Advice {
    Q_DECLARE_TR_FUNCTIONS(Advice)

public:
    /// "white pawn from e7 to e8, white queen", or "end the turn".
    static QString action(const Rules& rules, const Position& position, Action action);
    /// Each is a sentence, or empty where no figure explains it.
    static QString whyGood(const Rules& rules, const Position& position, Action best);
    static QString whyBad(const Rules& rules, const Position& position, Action played,
                          Action better);

private:
    static QString sentenceOf(const std::optional<Reason>& reason, Color side);
    static QString exposure(const Reason& reason, Color side);
};

/// The sentences that are not empty, between spaces.
QString joinedSentences(QStringList sentences);

} // namespace hiki
