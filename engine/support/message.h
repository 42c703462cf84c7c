#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hiki {

/// A sentence for people. It keeps its English pattern apart from its arguments (%1 to %9), so
/// that the app can translate it although the engine knows nothing of Qt.
class Message {
public:
    using Translator =
        std::function<std::string(const std::string& context, const std::string& pattern)>;

    Message(std::string context, std::string pattern);

    /// One of the engine's own sentences. Qt Linguist finds them by this name.
    static Message tr(const char* pattern);

    /// Adds text that is never translated. Long or unprintable input is made fit for one line.
    Message arg(std::string_view text) &&;
    Message arg(long long number) &&;
    Message arg(Message nested) &&;

    std::string english() const;
    std::string render(const Translator& translate) const;

private:
    std::string m_context; // Empty for plain text.
    std::string m_pattern;
    std::vector<Message> m_arguments;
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
