#pragma once

#include "engine/analysis/chance.h"
#include "engine/analysis/network.h"

#include <deque>
#include <ostream>

namespace hiki {

/// Fits a network to examples: cross-entropy, minimised with Adam.
class Learner {
public:
    /// Begins with small random weights.
    explicit Learner(std::uint64_t seed);

    /// The average of the latest steps, which is much steadier than the last one.
    const Network& network() const { return m_published; }

    /// The number of examples that it keeps.
    void setMemory(std::size_t examples) { m_memory = examples; }
    /// `score` is the mover's. The oldest examples make room for new ones.
    void remember(const Outlook& outlook, float score);
    /// Learns from that many remembered examples. Gives the root of their mean squared error.
    double study(std::size_t examples, float rate);

    /// Writes the weights as the initializer of a Network.
    void write(std::ostream& out) const;

private:
    struct Example {
        Network::Inputs inputs;
        float target;
        float weight;
    };

    void publish();
    float addGradient(const Example& example, Network& gradient) const;
    void step(const Network& gradient, float rate);

    SeededChance m_chance;
    /// Learning goes far better on inputs whose mean is zero, so all but `m_published` work on
    /// such.
    Network::Inputs m_means{};
    Network m_network{};
    Network m_average{};
    Network m_published{};
    Network m_momentum{};
    Network m_variance{};
    std::deque<Example> m_examples;
    std::size_t m_memory = 1;
};

} // namespace hiki
