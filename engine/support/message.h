#pragma once

#include "engine/support/words.h"

#include <functional>
#include <stdexcept>
#include <string_view>

namespace hiki {

/// A sentence for people. It keeps its English pattern apart from its arguments (%1 to %9), so
/// that the app can translate it although the engine knows nothing of Qt.
class Message {
public:
    using Translator =
        std::function<std::string(const std::string& context, const std::string& pattern)>;

    Message(std::string context, std::string pattern);
    explicit Message(Words words) : m_words(std::move(words)) {}

    /// One of the engine's own sentences. Qt Linguist finds them by this name.
    static Message tr(const char* pattern);

    /// Adds text that is never translated. Long or unprintable input is made fit for one line.
    Message arg(std::string_view text) &&;
    Message arg(long long number) &&;
    Message arg(Message nested) &&;

    const Words& words() const { return m_words; }
    std::string english() const;
    std::string render(const Translator& translate) const;

private:
    Words m_words;
};

/// Input that cannot be used, with the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(Message cause);

    const Message& cause() const { return m_cause; }

private:
    Message m_cause;
};

} // namespace hiki
