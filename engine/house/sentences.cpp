#include "engine/house/sentences.h"

#include "engine/board/names.h"

namespace hiki {
namespace {

using Key = Clause::Key;
using Messages = std::vector<Message>;

Message numberOf(int number) {
    return {{}, std::to_string(number)};
}

Message listOf(Messages items, const Message& lastTwo) {
    Message list = items.front();
    for (std::size_t index = 1; index < items.size(); ++index) {
        list = (index + 1 == items.size() ? Message(lastTwo) : Message::tr("%1, %2"))
                   .arg(std::move(list))
                   .arg(std::move(items[index]));
    }
    return list;
}

Message allOf(Messages items) {
    return listOf(std::move(items), Message::tr("%1 and %2"));
}

Message anyOf(Messages items) {
    return listOf(std::move(items), Message::tr("%1 or %2"));
}

template <typename Word>
Messages eachOf(PieceSet pieces, Word wordFor) {
    Messages words;
    for (const PieceType type : PieceTypes) {
        if (pieces.contains(type))
            words.push_back(wordFor(type));
    }
    return words;
}

Message subjectOf(PieceSet pieces) {
    if (pieces == PieceSet::all())
        return Message::tr("All pieces");
    const Messages first{Message::tr("Pawns"), Message::tr("Knights"), Message::tr("Bishops"),
                         Message::tr("Rooks"), Message::tr("Queens"),  Message::tr("Kings")};
    const Messages later{Message::tr("pawns"), Message::tr("knights"), Message::tr("bishops"),
                         Message::tr("rooks"), Message::tr("queens"),  Message::tr("kings")};
    int count = 0;
    return allOf(eachOf(
        pieces, [&](PieceType type) { return (count++ == 0 ? first : later)[indexOf(type)]; }));
}

/// As the object of "strike", "shoot" and "against". In Finnish that is the partitive.
Message targetOf(PieceType type) {
    return Messages{
        Message::tr("a pawn"), Message::tr("a knight"), Message::tr("a bishop"),
        Message::tr("a rook"), Message::tr("a queen"),  Message::tr("a king")}[indexOf(type)];
}

Message targetsOf(PieceSet pieces) {
    return pieces == PieceSet::all() ? Message::tr("any piece") : anyOf(eachOf(pieces, targetOf));
}

Message nounsOf(PieceSet pieces) {
    return pieces == PieceSet::all()
               ? Message::tr("piece")
               : anyOf(eachOf(pieces, [](PieceType type) { return nameOf(type); }));
}

Message distanceOf(const StrikeScope& scope) {
    if (scope.nearest == scope.farthest)
        return Message::tr("at distance %1").arg(scope.nearest);
    if (scope.farthest < FileCount - 1)
        return Message::tr("at distance %1 to %2").arg(scope.nearest).arg(scope.farthest);
    return scope.nearest == 1 ? Message::tr("at any distance")
                              : Message::tr("at distance %1 or more").arg(scope.nearest);
}

Message directionsOf(DirectionSet directions) {
    const Messages names{Message::tr("forward"), Message::tr("sideways"), Message::tr("backward")};
    Messages words;
    for (const StrikeDirection direction : StrikeDirections) {
        if (directions.contains(direction))
            words.push_back(names[indexOf(direction)]);
    }
    return anyOf(std::move(words));
}

Message strengthChangeOf(int change) {
    return Messages{Message::tr("two weaker"), Message::tr("one weaker"),
                    Message::tr("no stronger"), Message::tr("one stronger"),
                    Message::tr("two stronger")}[change + 2];
}

Message needChangeOf(int change) {
    return Messages{Message::tr("three easier"), Message::tr("two easier"),
                    Message::tr("one easier"),   Message::tr("no harder"),
                    Message::tr("one harder"),   Message::tr("two harder"),
                    Message::tr("three harder")}[change + 3];
}

Message sideOf(std::optional<Color> by) {
    if (!by)
        return Message::tr("both sides' strikes");
    return by == Color::White ? Message::tr("White's strikes") : Message::tr("Black's strikes");
}

class SentenceWriter {
public:
    SentenceWriter(const Clause& clause, const ChoiceMarker& mark)
        : m_clause(clause), m_scope(clause.scope), m_mark(mark) {}

    Message write() {
        switch (m_clause.type) {
        case Clause::Type::Strength:
            begin(Message::tr("%1 are %2"), {Key::Pieces, Key::Change});
            break;
        case Clause::Type::Need: writeNeed(); break;
        case Clause::Type::Forbid:
            begin(Message::tr("%1 may not strike"), {Key::Strikers});
            addIf(m_scope.victims != PieceSet::all(), Key::Victims);
            addIf(m_clause.directions != DirectionSet::all(), Key::Directions);
            addDistance();
            break;
        case Clause::Type::Shot:
            begin(Message::tr("%1 may shoot %2 %3"), {Key::Strikers, Key::Victims, Key::Reach});
            addDistance();
            add(Message::tr("%1, %2. The shot is rolled with %3 and needs %4"),
                {Key::Once, Key::Dice, Key::Need});
            break;
        case Clause::Type::Stay:
            begin(Message::tr("%1 may stay in place after hitting %2 next to them"),
                  {Key::Strikers, Key::Victims});
            addDistance();
            break;
        case Clause::Type::Charge:
            begin(Message::tr("%1 may advance after hitting %2 from afar"),
                  {Key::Strikers, Key::Victims});
            addDistance();
            break;
        case Clause::Type::Ranks: begin(Message::tr("The board has %1 ranks"), {Key::Ranks}); break;
        }
        if (m_scope.by)
            add(Message::tr("%1. This holds only for %2"), {Key::By});
        return Message::tr("%1.").arg(std::move(m_text));
    }

private:
    void writeNeed() {
        begin(Message::tr("%1 are %2 to hit"), {Key::Victims, Key::Change});
        addDistance();
        if (m_clause.when != Clause::When::Always)
            add(Message::tr("%1 when %2"), {Key::When});
        addIf(m_clause.asksForFriends(), Key::Friends);
        if (m_scope.strikers != PieceSet::all())
            add(Message::tr("%1, if the striker is a %2"), {Key::Strikers});
    }

    void begin(Message pattern, std::initializer_list<Key> keys) {
        m_text = std::move(pattern);
        for (const Key key : keys)
            m_text = std::move(m_text).arg(m_mark ? m_mark(key) : wordsFor(m_clause, key));
    }

    /// The sentence so far is the pattern's %1.
    void add(Message pattern, std::initializer_list<Key> keys) {
        begin(std::move(pattern).arg(std::move(m_text)), keys);
    }

    void addIf(bool narrows, Key key) {
        if (narrows)
            add(Message::tr("%1 %2"), {key});
    }

    void addDistance() {
        addIf(m_scope.nearest > 1 || m_scope.farthest < FileCount - 1, Key::Distance);
    }

    const Clause& m_clause;
    const StrikeScope& m_scope;
    const ChoiceMarker& m_mark;
    Message m_text{{}, {}};
};

} // namespace

Message sentenceOf(const Clause& clause, const ChoiceMarker& mark) {
    return SentenceWriter(clause, mark).write();
}

Message sentencesOf(const HouseRule& rule) {
    std::optional<Message> all;
    for (const Clause& clause : rule.clauses)
        all = all ? Message::tr("%1 %2").arg(*all).arg(sentenceOf(clause)) : sentenceOf(clause);
    return all.value_or(Message::tr("It changes nothing."));
}

Message wordsFor(const Clause& clause, Key key) {
    const bool isNeed = clause.type == Clause::Type::Need;
    const StrikeScope& scope = clause.scope;
    switch (key) {
    case Key::Pieces: return subjectOf(clause.pieces);
    case Key::Strikers:
        if (clause.type == Clause::Type::Forbid && scope.strikers == PieceSet::all())
            return Message::tr("Pieces");
        return isNeed ? nounsOf(scope.strikers) : subjectOf(scope.strikers);
    case Key::Victims: return isNeed ? subjectOf(scope.victims) : targetsOf(scope.victims);
    case Key::Distance: return distanceOf(scope);
    case Key::By: return sideOf(scope.by);
    case Key::Change: return isNeed ? needChangeOf(clause.change) : strengthChangeOf(clause.change);
    case Key::When:
        return Messages{Message::tr("always"),
                        Message::tr("next to their own"),
                        Message::tr("beside their own"),
                        Message::tr("away from their own"),
                        Message::tr("on their home rank"),
                        Message::tr("in the far half")}[indexOf(clause.when)];
    case Key::Friends: return nounsOf(clause.friends);
    case Key::Directions: return directionsOf(clause.directions);
    case Key::Dice:
        return Messages{Message::tr("one die"), Message::tr("two dice (one a six)"),
                        Message::tr("three dice (two sixes)")}[clause.dice - 1];
    case Key::Need: return needsOf(clause);
    case Key::Reach:
        return Messages{Message::tr("within their usual reach"), Message::tr("straight ahead"),
                        Message::tr("over all others")}[indexOf(clause.reach)];
    case Key::Once: return clause.once ? Message::tr("once each") : Message::tr("again and again");
    case Key::Ranks: return numberOf(clause.ranks);
    case Key::Id: break;
    }
    return {{}, clause.id};
}

Message questionOf(const Clause& clause) {
    Messages questions{Message::tr("always"),
                       Message::tr("Is a %1 of the victim's colour next to it?"),
                       Message::tr("Is a %1 of the victim's colour beside it, on the same rank?"),
                       Message::tr("Is there no %1 of the victim's colour next to it?"),
                       Message::tr("Is the victim on its home rank?"),
                       Message::tr("Is the victim in the far half of the board?")};
    return std::move(questions[indexOf(clause.when)]).arg(nounsOf(clause.friends));
}

Message stateOf(const Clause& clause) {
    Messages states{Message::tr("always"),
                    Message::tr("next to its own %1"),
                    Message::tr("beside its own %1"),
                    Message::tr("away from its own %1"),
                    Message::tr("on its home rank"),
                    Message::tr("far from home")};
    return std::move(states[indexOf(clause.when)]).arg(nounsOf(clause.friends));
}

Message needsOf(const Clause& shot) {
    if (const auto common = shot.commonNeed())
        return numberOf(*common);
    return allOf(eachOf(shot.scope.victims, [&](PieceType victim) {
        return Message::tr("%1 against %2").arg(shot.needs[victim]).arg(targetOf(victim));
    }));
}

} // namespace hiki
