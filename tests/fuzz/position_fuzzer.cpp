// A position that is accepted prints and reads back the same, and so does each that follows it.

#include "engine/notation/position_text.h"
#include "engine/rules/actions.h"
#include "engine/rules/apply.h"
#include "tests/support/fixtures.h"

using namespace hiki;

namespace {

void checkRoundTrip(const Rules& rules, const Position& position) {
    const std::string printed = formatPosition(rules, position);
    const Setup again = parsePosition(test::catalog(), printed);
    if (again.position != position || again.rules->ids() != rules.ids())
        qFatal("Reads back differently: %s", printed.c_str());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    std::optional<Setup> read;
    try {
        read = parsePosition(test::catalog(), {data, size});
    } catch (const InputError&) {
        return 0;
    }
    const auto& [rules, position] = *read;
    checkRoundTrip(*rules, position);
    const ActionList actions(*rules, position);
    if (actions.size() > 0)
        checkRoundTrip(*rules,
                       applied(*rules, position, actions[size % actions.size()], Outcome::Hit));
    return 0;
}
