#pragma once

// Calls to the page's JavaScript, packaging/web/page/glue.js.

#include <QObject>
#include <emscripten/val.h>

#include <functional>

namespace hiki::browser {

using Value = emscripten::val;
using Reply = std::function<void(const Value& value)>;

/// A JavaScript function of one value. It does nothing once `receiver` is gone, and unless it is
/// lasting it may be called only once.
Value callback(QObject* receiver, Reply reply, bool lasting = false);

inline QString textOf(const Value& value) {
    return QString::fromStdString(value.as<std::string>());
}

template <typename Result = void, typename... Arguments>
Result call(const char* function, const Arguments&... arguments) {
    return Value::global("hikiGlue").call<Result>(function, arguments...);
}

/// Lets the page's own field take what is typed, and Back act as Escape. In keyboard_web.cpp.
void connectKeyboard(QObject* owner);

} // namespace hiki::browser
