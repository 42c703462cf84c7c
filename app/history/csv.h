#pragma once

#include "app/history/statistics.h"

namespace hiki::history {

struct CsvStyle {
    /// Whose dice it counts; 0 for everyone's.
    PlayerId dicePlayer = 0;
    /// With semicolons between the cells, as Excel reads it where the comma is taken.
    bool decimalComma = false;
};

/// One table in UTF-8, whose first column says what each row is about. A spreadsheet takes no name
/// in it for a formula.
QByteArray statisticsCsv(const Statistics& statistics, CsvStyle style = {});

} // namespace hiki::history
