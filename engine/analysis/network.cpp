#include "engine/analysis/network.h"

#include <cmath>
#include <cstring>

namespace hiki {
namespace {

// Spelt out as vectors, which any processor has, since compilers vectorise the wrong loop.
using Four = float __attribute__((vector_size(16)));
/// Unsigned, so that a sum may wrap on its way.
using EightSteps = std::uint16_t __attribute__((vector_size(16)));

template <typename Vector>
Vector groupOf(const auto& layer, std::size_t group) {
    Vector vector;
    std::memcpy(&vector, &layer[group * sizeof vector / sizeof layer[0]], sizeof vector);
    return vector;
}

} // namespace

constinit const Network fittedNetwork =
#include "engine/analysis/weights.inc"
    ;

const Network& calibratedNetwork() {
    // The slope of actual against fitted log-odds. `analysis_benchmark honesty` checks it.
    constexpr float Stretch = 1.25F;
    static const Network calibrated = [] {
        Network network = fittedNetwork;
        for (float& weight : network.output)
            weight *= Stretch;
        return network;
    }();
    return calibrated;
}

// In one piece, so that the sums stay in registers.
[[gnu::flatten]] float Network::logOddsOf(const Outlook& outlook, const Board& board) const {
    std::array<EightSteps, Units / 8> steps{};
    forEachPattern(board, outlook.mover, [&](int pattern) {
#pragma GCC unroll 4
        for (std::size_t group = 0; group < steps.size(); ++group)
            steps[group] += groupOf<EightSteps>(byPattern[pattern], group);
    });
    Layer ofPatterns{};
    std::ranges::transform(std::bit_cast<PatternLayer>(steps), ofPatterns.begin(),
                           [](float count) { return count * PatternStep; });

    auto sums = std::bit_cast<std::array<Four, Units / 4>>(ofPatterns);
    const auto inputs = std::bit_cast<Inputs>(outlook.features);
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
#pragma GCC unroll 8
        for (std::size_t group = 0; group < sums.size(); ++group)
            sums[group] += inputs[feature] * groupOf<Four>(byFeature[feature], group);
    }
    // The order of the sum is fixed, so that every platform rounds alike.
    Four total{};
    for (std::size_t group = 0; group < sums.size(); ++group) {
        const Four sum = sums[group];
        total += (sum > Leak * sum ? sum : Leak * sum) * groupOf<Four>(output, group);
    }
    return total[0] + total[1] + total[2] + total[3];
}

float Evaluator::scoreOf(const Position& position) const {
    if (const auto winner = position.winner())
        return *winner == position.side ? 1 : 0;
    const Outlook outlook = outlookOf(m_rules, m_surveyor, position);
    // Self-play only comes close to what symmetry says of two lone kings.
    float rest = 0.5F;
    if (position.board.occupied() != position.board.pieces(PieceType::King)) {
        const float edge = outlook.mover == Color::White ? m_whiteEdge : -m_whiteEdge;
        rest = 1 / (1 + std::exp(-m_network.logOddsOf(outlook, position.board) - edge));
    }
    const float score = outlook.least + outlook.range * rest;
    return outlook.mover == position.side ? score : 1 - score;
}

} // namespace hiki
