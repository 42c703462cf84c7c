#pragma once

// Calls to the page's JavaScript, packaging/web/page/glue.js. They belong to the UI thread.

#include <QString>
#include <emscripten/val.h>

#include <functional>

namespace hiki::browser {

using Reply = std::function<void(const QString& text)>;

/// A JavaScript function that takes a string. Unless it is lasting, it may be called only once.
emscripten::val callback(Reply reply);
emscripten::val lastingCallback(Reply reply);

template <typename Result = void, typename... Arguments>
Result call(const char* function, const Arguments&... arguments) {
    return emscripten::val::global("hikiGlue").call<Result>(function, arguments...);
}

} // namespace hiki::browser
