#pragma once

#include "engine/analysis/chance.h"
#include "engine/analysis/network.h"

#include <ostream>

namespace hiki {

/// A position as the network sees it, and what the network should make of it.
struct Example {
    /// `score` is that of the side to play.
    Example(const Outlook& outlook, const Position& position, double score);

    Network::Inputs inputs;
    std::vector<std::uint16_t> patterns;
    float target;
    /// The share of the score that is the network's to judge.
    float weight;
};

/// Fits a network to examples with Adam. It minimises the squared error: a target with the luck
/// taken out may lie beyond 0 and 1, where cross-entropy has no minimum.
class Learner {
public:
    /// Begins with small random weights.
    explicit Learner(std::uint64_t seed);

    /// The average of the latest steps, which is much steadier than the last one.
    Network network() const;

    /// Beyond `memory` examples, new ones take the place of old ones.
    void remember(std::vector<Example> examples, std::size_t memory);
    /// Learns from that many remembered examples. Gives the root of their mean squared error.
    double study(std::size_t examples, float rate);

private:
    /// A layer for each feature, one for the output, and one for each pattern.
    using Weights = std::vector<Network::Layer>;
    static constexpr std::size_t Output = FeatureCount;
    static constexpr std::size_t FirstPattern = Output + 1;
    static constexpr std::size_t Layers = FirstPattern + PatternCount;

    float addGradient(const Example& example);
    void step(float rate);

    SeededChance m_chance;
    /// Learning goes far better on inputs whose mean is zero.
    Network::Inputs m_means{};
    Weights m_weights{Layers};
    Weights m_average{Layers};
    Weights m_gradient{Layers};
    Weights m_momentum{Layers};
    Weights m_variance{Layers};
    std::vector<Example> m_examples;
    std::size_t m_replaced = 0;
};

/// Writes the weights as the initializer of a Network.
void write(std::ostream& out, const Network& network);

} // namespace hiki
