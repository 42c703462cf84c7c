#pragma once

#include <string>
#include <vector>

namespace hiki {

/// English text for players, with the context under which its translation is found. Text with no
/// context is shown as it is.
struct Words {
    std::string context;
    std::string english;
    /// What %1 to %9 stand for.
    std::vector<Words> arguments{};
};

} // namespace hiki
