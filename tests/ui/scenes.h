#pragma once

#include "tests/ui/driver.h"

namespace hiki::test {

/// One state of one screen, reached from a newly started app.
struct Scene {
    const char* name;
    void (*reach)(Driver& driver);
};

std::vector<Scene> playScenes();

} // namespace hiki::test
