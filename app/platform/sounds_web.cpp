#include "app/platform/browser.h"
#include "app/platform/sounds.h"

#include <QResource>

namespace hiki {

struct Sounds::Player {};

Sounds::Sounds() = default;
Sounds::~Sounds() = default;

void Sounds::play(Sound sound) {
    const QByteArray bytes = QResource(fileOf(sound)).uncompressedData();
    browser::call("play", static_cast<int>(sound),
                  emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

} // namespace hiki
