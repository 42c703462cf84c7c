#include "app/models/workshop/sentence_row.h"

#include "app/host/text.h"
#include "app/models/workshop/clause_options.h"
#include "engine/house/sentences.h"

#include <QRegularExpression>

namespace hiki {

SentenceRow sentenceRowOf(const Clause& clause) {
    // A translation may put the choices in any order, so each is marked and found again: "<4>".
    static const QRegularExpression choiceOrWord(R"(<(\d+)>([.,]?)|[^\s<]+)");
    const QString marked = translated(sentenceOf(clause, [](Clause::Key key) {
        return Message({}, '<' + std::to_string(indexOf(key)) + '>');
    }));
    SentenceRow row{.sentence = translated(sentenceOf(clause))};
    for (const QRegularExpressionMatch& match : choiceOrWord.globalMatch(marked.chopped(1))) {
        const int key = match.hasCaptured(1) ? match.captured(1).toInt() : -1;
        row.partKeys << key;
        row.tails << match.captured(2);
        row.parts << (key < 0 ? match.captured()
                              : translated(wordsFor(clause, static_cast<Clause::Key>(key))));
    }
    for (const Clause::Key key : clause.keys()) {
        if (!row.partKeys.contains(indexOf(key)) && !labelForUnstated(key).isEmpty()) {
            row.extras << labelForUnstated(key);
            row.extraKeys << indexOf(key);
        }
    }
    return row;
}

} // namespace hiki
