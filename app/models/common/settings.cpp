#include "app/models/common/settings.h"

#include "app/models/common/remembered.h"

namespace hiki {

Settings::Settings() {
    recallProperties(*this, "preferences");
    const auto remember = [this] { rememberProperties(*this, "preferences"); };
    connect(this, &Settings::changed, this, remember);
    connect(this, &Settings::languageChanged, this, remember);
}

} // namespace hiki
