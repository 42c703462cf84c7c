// A house rule that is accepted reads back the same, can be stated, and passes the checks of a
// game.

#include "packaging/kit/check/game_checks.h"
#include "tests/support/fixtures.h"

using namespace hiki;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    SharedRuleSet ruleSet;
    try {
        ruleSet = test::catalog().readHouseRule({data, size});
    } catch (const InputError&) {
        return 0;
    }
    if (ruleSetIn(ruleSet->houseRule).houseRule != ruleSet->houseRule ||
        Message(ruleSet->rule).english().empty())
        qFatal("Reads back differently: %s", ruleSet->houseRule.c_str());
    std::mt19937 random(size);
    Game game(std::make_shared<const Rules>(std::vector{ruleSet}));
    for (int count = 0; count < 12 && !game.winner(); ++count)
        game.add(randomAction(game.rules(), game.position(), random));
    for (const std::string& fault : faultsIn(test::catalog(), game))
        qFatal("%s", fault.c_str());
    return 0;
}
