#include "app/platform/browser.h"
#include "app/platform/outputs.h"

#include <QResource>

#include <utility>

namespace hiki {

struct Outputs::Workers {};

Outputs::Outputs() = default;

Outputs::~Outputs() {
    setAwake(false);
}

void Outputs::play(Sound sound) {
    const QByteArray bytes = QResource(fileOf(sound)).uncompressedData();
    browser::call("play", static_cast<int>(sound),
                  emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

void Outputs::say(const QString& text, const QLocale& locale) {
    browser::call("say", text.toStdString(), locale.bcp47Name().toStdString());
}

void Outputs::setAwake(bool awake) {
    if (std::exchange(m_awake, awake) != awake)
        browser::call("keepAwake", awake);
}

} // namespace hiki
