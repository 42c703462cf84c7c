#include "app/platform/browser.h"
#include "app/platform/speech.h"

namespace hiki {

struct Speech::Voice {};

Speech::Speech() = default;
Speech::~Speech() = default;

void Speech::say(const QString& text, const QLocale& locale) {
    browser::call("say", text.toStdString(), locale.bcp47Name().toStdString());
}

} // namespace hiki
