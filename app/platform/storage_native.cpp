#include "app/platform/storage.h"

namespace hiki {

Storage::Storage() = default;

} // namespace hiki
