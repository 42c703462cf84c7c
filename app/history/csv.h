#pragma once

#include "app/history/statistics.h"

namespace hiki::history {

/// One table in UTF-8, whose first column says what each row is about. A spreadsheet takes no name
/// in it for a formula.
QByteArray statisticsCsv(const Statistics& statistics);

} // namespace hiki::history
