#pragma once

#include "app/history/statistics.h"

namespace hiki::cli {

QByteArray statisticsJson(const history::Statistics& statistics);
/// For people to read.
QByteArray statisticsTable(const history::Statistics& statistics);

} // namespace hiki::cli
