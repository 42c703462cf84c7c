#include "tests/benchmarks/analysis/learner.h"

#include <cmath>
#include <iomanip>

namespace hiki {
namespace {

constexpr std::size_t BatchSize = 1024;
constexpr std::size_t BiasFeature = offsetof(Features, bias) / sizeof(float);
/// Most patterns are rare, and would learn their few examples by heart.
constexpr float PatternDecay = 0.05F;
constexpr float FeatureDecay = 0.01F;

void add(Network::Layer& sums, float factor, const Network::Layer& layer) {
#pragma GCC unroll 32
    for (std::size_t unit = 0; unit < Network::Units; ++unit)
        sums[unit] += factor * layer[unit];
}

void writeLayer(std::ostream& out, const Network::Layer& layer) {
    out << "{{";
    for (std::size_t unit = 0; unit < layer.size(); ++unit)
        out << (unit % 8 == 0 && unit > 0 ? "\n  " : "") << std::setw(8) << layer[unit] << "F,";
    out << "}},\n";
}

} // namespace

Example::Example(const Outlook& outlook, const Position& position, double score)
    : inputs(std::bit_cast<Network::Inputs>(outlook.features)),
      target(
          (static_cast<float>(outlook.mover == position.side ? score : 1 - score) - outlook.least) /
          outlook.range),
      weight(outlook.range) {
    forEachPattern(position.board, outlook.mover,
                   [this](int pattern) { patterns.push_back(pattern); });
}

Learner::Learner(std::uint64_t seed) : m_chance(seed) {
    for (std::size_t layer = 0; layer < FirstPattern; ++layer)
        std::ranges::generate(m_weights[layer], [this] { return 0.1F * m_chance.error(); });
    m_average = m_weights;
}

Network Learner::network() const {
    Network network{.output = m_average[Output]};
    std::copy_n(m_average.begin(), FeatureCount, network.byFeature.begin());
    for (std::size_t feature = 0; feature < BiasFeature; ++feature)
        add(network.byFeature[BiasFeature], -m_means[feature], m_average[feature]);
    for (std::size_t pattern = 0; pattern < PatternCount; ++pattern) {
        std::ranges::transform(m_average[FirstPattern + pattern],
                               network.byPattern[pattern].begin(), [](float weight) {
                                   return static_cast<std::int16_t>(
                                       std::lround(weight / Network::PatternStep));
                               });
    }
    return network;
}

void Learner::remember(std::vector<Example> examples, std::size_t memory) {
    if (m_examples.empty()) {
        for (const Example& example : examples) {
            for (std::size_t feature = 0; feature < BiasFeature; ++feature)
                m_means[feature] += example.inputs[feature] / static_cast<float>(examples.size());
        }
    }
    for (Example& example : examples) {
        if (m_examples.size() < memory)
            m_examples.push_back(std::move(example));
        else
            m_examples[m_replaced++ % m_examples.size()] = std::move(example);
    }
}

double Learner::study(std::size_t examples, float rate) {
    double squares = 0;
    std::vector<const Example*> batch(BatchSize);
    for (std::size_t done = 0; done < examples; done += BatchSize) {
        for (const Example*& example : batch) {
            example = &m_examples[m_chance.below(m_examples.size())];
            __builtin_prefetch(example->patterns.data());
        }
        for (const Example* example : batch)
            squares += std::pow(addGradient(*example), 2);
        step(rate);
    }
    return std::sqrt(squares / static_cast<double>(examples));
}

float Learner::addGradient(const Example& example) {
    Network::Inputs inputs{};
    std::ranges::transform(example.inputs, m_means, inputs.begin(), std::minus());
    Network::Layer sums{};
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        add(sums, inputs[feature], m_weights[feature]);
    for (const std::size_t pattern : example.patterns)
        add(sums, 1, m_weights[FirstPattern + pattern]);

    Network::Layer units{};
    Network::Layer blame{};
    float logOdds = 0;
    for (std::size_t unit = 0; unit < Network::Units; ++unit) {
        const float slope = sums[unit] > 0 ? 1 : Network::Leak;
        units[unit] = slope * sums[unit];
        blame[unit] = slope * m_weights[Output][unit];
        logOdds += units[unit] * m_weights[Output][unit];
    }
    const float score = 1 / (1 + std::exp(-logOdds));
    const float error = (score - example.target) * example.weight;
    // The constant lets a score that is sure and wrong come back.
    const float slope = error * example.weight * (4 * score * (1 - score) + 0.05F);

    add(m_gradient[Output], slope, units);
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        add(m_gradient[feature], slope * inputs[feature], blame);
    for (const std::size_t pattern : example.patterns)
        add(m_gradient[FirstPattern + pattern], slope, blame);
    return error;
}

void Learner::step(float rate) {
    for (std::size_t layer = 0; layer < Layers; ++layer) {
        const float decay = layer < FirstPattern ? FeatureDecay : PatternDecay;
        for (std::size_t unit = 0; unit < Network::Units; ++unit) {
            // The constant keeps the averages of an idle weight clear of slow, denormal numbers.
            const float slope = m_gradient[layer][unit] + 1e-12F;
            float& momentum = m_momentum[layer][unit];
            float& variance = m_variance[layer][unit];
            float& weight = m_weights[layer][unit];
            momentum += 0.1F * (slope - momentum);
            variance += 0.005F * (slope * slope - variance);
            weight -= rate * (momentum / (std::sqrt(variance) + 1e-3F) + decay * weight);
            m_average[layer][unit] += 0.01F * (weight - m_average[layer][unit]);
        }
        m_gradient[layer] = {};
    }
}

void write(std::ostream& out, const Network& network) {
    out << "// Written by hiki-fit; see docs/computer.md.\n{{{\n"
        << std::fixed << std::setprecision(4);
    for (const Network::Layer& layer : network.byFeature)
        writeLayer(out, layer);
    out << "}},\n";
    writeLayer(out, network.output);
    out << "{{\n";
    for (const Network::PatternLayer& layer : network.byPattern) {
        out << "{{";
        for (const int weight : layer)
            out << weight << ',';
        out << "}},\n";
    }
    out << "}}}\n";
}

} // namespace hiki
