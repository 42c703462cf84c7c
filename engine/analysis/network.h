#pragma once

#include "engine/analysis/features.h"
#include "engine/analysis/patterns.h"

namespace hiki {

/// A small neural network from features and patterns to the odds of winning: one layer of rectified
/// units.
struct Network {
    static constexpr std::size_t Units = 32;
    /// The slope of a unit below zero.
    static constexpr float Leak = 0.125F;
    /// A pattern's weights are whole numbers of this, which are quicker to add and to download.
    static constexpr float PatternStep = 1.0F / 256;
    using Inputs = std::array<float, FeatureCount>;
    using Layer = std::array<float, Units>;
    using PatternLayer = std::array<std::int16_t, Units>;

    std::array<Layer, FeatureCount> byFeature;
    Layer output;
    std::array<PatternLayer, PatternCount> byPattern;

    /// That the mover wins the rest of the game.
    float logOddsOf(const Outlook& outlook, const Board& board) const;
};

/// The weights that hiki-fit has found by self-play.
extern const Network fittedNetwork;

/// The same for the scores that people read. The fitted ones lie too near a half, not least because
/// they discount a win that is far off.
const Network& calibratedNetwork();

/// The expected score of a position, with no search.
class Evaluator {
public:
    /// `whiteEdge` is what greater skill is worth to White in the rest of the game, in log-odds.
    Evaluator(const Rules& rules, const Network& network, float whiteEdge = 0)
        : m_rules(rules), m_surveyor(rules), m_network(network), m_whiteEdge(whiteEdge) {}

    /// For the side to play, from 0 to 1.
    float scoreOf(const Position& position) const;

private:
    const Rules& m_rules;
    Surveyor m_surveyor;
    const Network& m_network;
    float m_whiteEdge;
};

} // namespace hiki
