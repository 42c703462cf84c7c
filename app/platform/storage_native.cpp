#include "app/platform/storage.h"

namespace hiki {

Storage::Storage() = default;

void Storage::install() {}

} // namespace hiki
