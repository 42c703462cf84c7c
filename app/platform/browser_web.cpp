#include "app/platform/browser.h"

#include <emscripten/bind.h>

namespace hiki::browser {
namespace {

EMSCRIPTEN_BINDINGS(reply) {
    emscripten::class_<Reply>("Reply").function(
        "give",
        +[](const Reply& reply, const std::string& text) { reply(QString::fromStdString(text)); });
}

} // namespace

emscripten::val callback(Reply reply) {
    return call<emscripten::val>("functionOf", emscripten::val(std::move(reply)), false);
}

emscripten::val lastingCallback(Reply reply) {
    return call<emscripten::val>("functionOf", emscripten::val(std::move(reply)), true);
}

} // namespace hiki::browser
