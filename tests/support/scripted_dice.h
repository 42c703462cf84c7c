#pragma once

#include "app/play/dice.h"

#include <QTest>

#include <random>

namespace hiki::test {

/// Dice that fall as they are told. A roll that was not foreseen fails the test.
class ScriptedDice final : public DiceSource {
public:
    /// Takes digits, such as "626".
    void append(const QString& faces) { m_faces += faces; }
    void append(const std::vector<int>& faces) {
        for (const int face : faces)
            m_faces += QString::number(face);
    }
    QString left() const { return m_faces; }
    /// From now on, rolls that were not foreseen come from a generator with this seed.
    void improvise(unsigned seed) { m_random.emplace(seed); }
    /// The faces rolled since the last call.
    QString takeRolled() { return std::exchange(m_rolled, {}); }

    Roll roll(const Game& /*game*/, Need need) override {
        std::vector<int> faces(need.dice);
        std::ranges::generate(faces, [this] { return rollDie(); });
        return Roll::of(need, faces);
    }

private:
    int rollDie() {
        if (m_faces.isEmpty() && m_random)
            m_faces = QString::number((*m_random)() % DieFaces + 1);
        if (m_faces.isEmpty()) {
            QTest::qFail("A die was rolled that the test did not expect.", __FILE__, __LINE__);
            return 1;
        }
        const int face = m_faces.front().digitValue();
        m_rolled += m_faces.front();
        m_faces.remove(0, 1);
        return face;
    }

    QString m_faces;
    QString m_rolled;
    std::optional<std::mt19937> m_random;
};

} // namespace hiki::test
