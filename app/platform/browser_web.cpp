#include "app/platform/browser.h"

#include <QPointer>
#include <emscripten/bind.h>

namespace hiki::browser {
namespace {

EMSCRIPTEN_BINDINGS(reply) {
    emscripten::class_<Reply>("Reply").function(
        "give", +[](const Reply& reply, const Value& value) { reply(value); });
}

} // namespace

Value callback(QObject* receiver, Reply reply, bool lasting) {
    Reply guarded = [alive = QPointer(receiver), reply = std::move(reply)](const Value& value) {
        if (alive)
            reply(value);
    };
    return call<Value>("functionOf", Value(std::move(guarded)), lasting);
}

} // namespace hiki::browser
