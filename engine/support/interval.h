#pragma once

namespace hiki {

struct Interval {
    double low = 0;
    double high = 0;
};

} // namespace hiki
