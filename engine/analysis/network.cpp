#include "engine/analysis/network.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace hiki {

constinit const Network fittedNetwork =
#include "engine/analysis/weights.inc"
    ;

const Network& calibratedNetwork() {
    // The slope of actual against predicted log-odds, in 800 games that were not fitted on.
    constexpr float Stretch = 1.25F;
    static const Network calibrated = [] {
        Network network = fittedNetwork;
        for (float& weight : network.output)
            weight *= Stretch;
        return network;
    }();
    return calibrated;
}

Network::Layer Network::unitsFor(const Inputs& inputs) const {
    // Spelt out as vectors, which any processor has, since compilers vectorise the wrong loop.
    using Four = float __attribute__((vector_size(4 * sizeof(float))));
    std::array<Four, Units / 4> sums{};
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
#pragma GCC unroll 8
        for (std::size_t group = 0; group < sums.size(); ++group) {
            Four weights;
            std::memcpy(&weights, &byFeature[feature][4 * group], sizeof weights);
            sums[group] += inputs[feature] * weights;
        }
    }
    auto units = std::bit_cast<Layer>(sums);
    for (float& unit : units)
        unit = std::max(unit, Leak * unit);
    return units;
}

float Network::scoreOf(const Layer& units, float extraLogOdds) const {
    // The order of the sum is fixed, so that every platform rounds alike.
    std::array<float, 4> sums{};
    for (std::size_t unit = 0; unit < Units; ++unit)
        sums[unit % 4] += units[unit] * output[unit];
    return 1 / (1 + std::exp(-(sums[0] + sums[1] + sums[2] + sums[3] + extraLogOdds)));
}

float Evaluator::scoreOf(const Position& position) const {
    if (const auto winner = position.winner())
        return *winner == position.side ? 1 : 0;
    const Outlook outlook = outlookOf(m_rules, m_surveyor, position);
    // Self-play only comes close to what symmetry says of two lone kings.
    float rest = 0.5F;
    if (position.board.occupied() != position.board.pieces(PieceType::King)) {
        rest =
            m_network.scoreOf(m_network.unitsFor(std::bit_cast<Network::Inputs>(outlook.features)),
                              outlook.mover == Color::White ? m_whiteEdge : -m_whiteEdge);
    }
    const float score = outlook.least + outlook.range * rest;
    return outlook.mover == position.side ? score : 1 - score;
}

} // namespace hiki
