#include "app/models/workshop/clause_options.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "engine/board/names.h"
#include "engine/house/sentences.h"

namespace hiki {
namespace {

using Key = Clause::Key;

class OptionLister {
    Q_DECLARE_TR_FUNCTIONS(ClauseOptions)

public:
    OptionLister(const Clause& clause, Key key) : m_clause(clause), m_key(key) {}

    std::vector<ClauseOptionRow> list() {
        const int most = m_clause.largestChange();
        switch (m_key) {
        case Key::Pieces: addPieces([](Clause& clause) { return &clause.pieces; }); break;
        case Key::Strikers: addPieces([](Clause& clause) { return &clause.scope.strikers; }); break;
        case Key::Victims: addPieces([](Clause& clause) { return &clause.scope.victims; }); break;
        case Key::Friends: addPieces([](Clause& clause) { return &clause.friends; }); break;
        case Key::Distance: addDistances(); break;
        case Key::Directions: addDirections(); break;
        case Key::By:
            addEach(-1, 1, [](Clause& clause, int side) {
                clause.scope.by = side < 0 ? std::nullopt : std::optional(Colors[side]);
            });
            break;
        case Key::Change:
            addEach(-most, -1, &Clause::change);
            addEach(1, most, &Clause::change);
            break;
        case Key::When: addEach(0, indexOf(Clause::When::FarHalf), &Clause::when); break;
        case Key::Dice: addEach(1, MostDice, &Clause::dice); break;
        case Key::Need:
            addEach(1, DieFaces, [](Clause& clause, int need) { clause.needs.values.fill(need); });
            break;
        case Key::Reach: addEach(0, indexOf(Clause::Reach::Anywhere), &Clause::reach); break;
        case Key::Once: addEach(0, 1, &Clause::once); break;
        case Key::Ranks: addEach(FewestRanks, MostRanks, &Clause::ranks); break;
        case Key::Id: break;
        }
        return std::move(m_rows);
    }

    static QString nameOfKey(Key key) {
        switch (key) {
        case Key::Strikers: return tr("Striker");
        case Key::Victims: return tr("Victim");
        case Key::Distance: return tr("Distance");
        case Key::By: return tr("One side only");
        case Key::When: return tr("When");
        case Key::Directions: return tr("Direction");
        default: return {};
        }
    }

private:
    static QString labelOf(const Clause& clause, Key key) {
        const QString words = translated(wordsFor(clause, key));
        return key == Key::When && clause.asksForFriends()
                   ? words + ' ' + labelOf(clause, Key::Friends)
                   : words;
    }

    void addEach(int first, int last, const std::function<void(Clause&, int)>& set) {
        for (int value = first; value <= last; ++value) {
            Clause result = m_clause;
            set(result, value);
            const QString label = labelOf(result, m_key);
            m_rows.push_back({label, {}, label == labelOf(m_clause, m_key), result});
        }
    }

    template <typename Value>
    void addEach(int first, int last, Value Clause::*member) {
        addEach(first, last, [member](Clause& clause, int value) {
            clause.*member = static_cast<Value>(value);
        });
    }

    /// The first tap narrows it from all to one. The last one cannot be taken out.
    template <typename Set, typename Member>
    static Set toggled(Set set, Set all, Member member) {
        if (set == all)
            return {member};
        if (!set.contains(member))
            return set.with(member);
        return set == Set{member} ? set : set.without(member);
    }

    void addPieces(PieceSet* (*setIn)(Clause&)) {
        const bool noPawn = m_clause.isChoice() && m_key == Key::Strikers;
        const PieceSet all = noPawn ? PieceSet::all().without(PieceType::Pawn) : PieceSet::all();
        Clause result = m_clause;
        const PieceSet now = std::exchange(*setIn(result), all);
        m_rows.push_back({tr("All"), {}, now == all, result});
        for (const PieceType type : PieceTypes) {
            *setIn(result) = toggled(now, all, type);
            if (all.contains(type)) {
                m_rows.push_back({translated(nameOf(type)), Wording::art({Color::White, type}),
                                  now != all && now.contains(type), result});
            }
        }
    }

    void addDirections() {
        const DirectionSet now = m_clause.directions;
        Clause result = m_clause;
        result.directions = DirectionSet::all();
        m_rows.push_back({tr("All"), {}, now == DirectionSet::all(), result});
        for (const StrikeDirection direction : StrikeDirections) {
            result.directions = {direction};
            const QString label = labelOf(result, m_key);
            result.directions = toggled(now, DirectionSet::all(), direction);
            m_rows.push_back(
                {label, {}, now != DirectionSet::all() && now.contains(direction), result});
        }
    }

    /// A tap outside the range stretches it, and one inside leaves only that distance.
    void addDistances() {
        const StrikeScope now = m_clause.scope;
        const bool isAny = now.nearest == 1 && now.farthest == FileCount - 1;
        const auto within = [this](int nearest, int farthest) {
            Clause result = m_clause;
            result.scope.nearest = nearest;
            result.scope.farthest = farthest;
            return result;
        };
        m_rows.push_back({tr("All"), {}, isAny, within(1, FileCount - 1)});
        for (int distance = 1; distance < FileCount; ++distance) {
            const bool isIn = distance >= now.nearest && distance <= now.farthest;
            m_rows.push_back(
                {QString::number(distance),
                 {},
                 isIn && !isAny,
                 isIn ? within(distance, distance)
                      : within(std::min(distance, now.nearest), std::max(distance, now.farthest))});
        }
    }

    const Clause& m_clause;
    Key m_key;
    std::vector<ClauseOptionRow> m_rows;
};

} // namespace

std::vector<ClauseOptionRow> optionsFor(const Clause& clause, Key key) {
    return OptionLister(clause, key).list();
}

QString labelForUnstated(Key key) {
    return OptionLister::nameOfKey(key);
}

} // namespace hiki
