#include "tests/benchmarks/analysis/learner.h"

#include <cmath>
#include <iomanip>

namespace hiki {
namespace {

constexpr std::size_t BatchSize = 256;
constexpr std::size_t BiasFeature = offsetof(Features, bias) / sizeof(float);

void writeLayer(std::ostream& out, const Network::Layer& layer) {
    out << "{{";
    for (std::size_t unit = 0; unit < layer.size(); ++unit)
        out << (unit % 8 == 0 && unit > 0 ? "\n  " : "") << std::setw(8) << layer[unit] << "F,";
    out << "}},\n";
}

} // namespace

Learner::Learner(std::uint64_t seed) : m_chance(seed) {
    for (Network::Layer& layer : m_network.byFeature)
        std::ranges::generate(layer, [this] { return 0.1F * m_chance.error(); });
    std::ranges::generate(m_network.output, [this] { return 0.05F * m_chance.error(); });
    m_average = m_published = m_network;
}

void Learner::remember(const Outlook& outlook, float score) {
    if (outlook.range < 0.05F)
        return;
    m_examples.push_back({std::bit_cast<Network::Inputs>(outlook.features),
                          (score - outlook.least) / outlook.range, outlook.range});
    while (m_examples.size() > m_memory)
        m_examples.pop_front();
}

double Learner::study(std::size_t examples, float rate) {
    if (m_means == Network::Inputs{}) {
        for (const Example& example : m_examples) {
            for (std::size_t feature = 0; feature < BiasFeature; ++feature)
                m_means[feature] += example.inputs[feature] / static_cast<float>(m_examples.size());
        }
    }
    double squares = 0;
    for (std::size_t done = 0; done < examples; done += BatchSize) {
        Network gradient{};
        for (std::size_t index = 0; index < BatchSize; ++index) {
            const float error =
                addGradient(m_examples[m_chance.below(m_examples.size())], gradient);
            squares += error * error;
        }
        step(gradient, rate);
    }
    publish();
    return std::sqrt(squares / static_cast<double>(examples));
}

void Learner::publish() {
    m_published = m_average;
    for (std::size_t feature = 0; feature < BiasFeature; ++feature) {
        for (std::size_t unit = 0; unit < Network::Units; ++unit)
            m_published.byFeature[BiasFeature][unit] -=
                m_means[feature] * m_average.byFeature[feature][unit];
    }
}

float Learner::addGradient(const Example& example, Network& gradient) const {
    Network::Inputs inputs{};
    std::ranges::transform(example.inputs, m_means, inputs.begin(), std::minus());
    const Network::Layer units = m_network.unitsFor(inputs);
    const float error = (m_network.scoreOf(units) - example.target) * example.weight;
    Network::Layer blame{};
    for (std::size_t unit = 0; unit < Network::Units; ++unit) {
        gradient.output[unit] += error * units[unit];
        blame[unit] = error * m_network.output[unit] * (units[unit] > 0 ? 1 : Network::Leak);
    }
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        const float input = inputs[feature];
        for (std::size_t unit = 0; unit < Network::Units; ++unit)
            gradient.byFeature[feature][unit] += input * blame[unit];
    }
    return error;
}

void Learner::step(const Network& gradient, float rate) {
    const auto stepLayer = [&](auto layerOf) {
        for (std::size_t unit = 0; unit < Network::Units; ++unit) {
            // The constant keeps the averages of an idle unit clear of slow, denormal numbers.
            const float slope = layerOf(gradient)[unit] + 1e-12F;
            float& momentum = layerOf(m_momentum)[unit];
            float& variance = layerOf(m_variance)[unit];
            float& weight = layerOf(m_network)[unit];
            momentum += 0.1F * (slope - momentum);
            variance += 0.005F * (slope * slope - variance);
            weight -= rate * (momentum / (std::sqrt(variance) + 1e-4F) + 0.01F * weight);
            layerOf(m_average)[unit] += 0.002F * (weight - layerOf(m_average)[unit]);
        }
    };
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        stepLayer([feature](auto& network) -> auto& { return network.byFeature[feature]; });
    stepLayer([](auto& network) -> auto& { return network.output; });
}

void Learner::write(std::ostream& out) const {
    out << "// Written by hiki-fit; see docs/computer.md.\n{{{\n"
        << std::fixed << std::setprecision(4);
    for (const Network::Layer& layer : m_published.byFeature)
        writeLayer(out, layer);
    out << "}},\n";
    writeLayer(out, m_published.output);
    out << "}\n";
}

} // namespace hiki
