#include "app/models/workshop/workshop.h"

#include "app/history/link.h"
#include "app/host/identity.h"
#include "app/host/rule_ids.h"
#include "app/models/common/wording.h"
#include "app/models/workshop/starters.h"
#include "app/platform/exchange.h"

#include <QTemporaryDir>

namespace hiki {
namespace {

/// The id of the rule that is being changed, if any, and the rule as it now stands.
constexpr const char* DraftKey = "workshop/draft";

std::vector<RuleSetRow> cardsOf(const std::vector<HouseRule>& rules) {
    std::vector<RuleSetRow> cards;
    for (const HouseRule& rule : rules) {
        cards.push_back(cardOf(describe(rule)));
        cards.back().key = QString::number(cards.size() - 1);
    }
    return cards;
}

HouseRule houseRuleOf(const RuleSet& ruleSet) {
    return parseHouseRule(QString::fromStdString(ruleSet.houseRule));
}

template <typename Item>
bool hasIndex(const std::vector<Item>& items, int index) {
    return index >= 0 && index < std::ssize(items);
}

} // namespace

void Workshop::classBegin() {
    PageModel::classBegin();
    m_starts = Starters::examples();
    for (const SharedRuleSet& ruleSet : catalog().ruleSets()) {
        if (ruleSet->houseRule.empty())
            continue;
        HouseRule& copy = m_starts.emplace_back(withoutIds(houseRuleOf(*ruleSet)));
        copy.name = tr("Copy of %1").arg(Wording::name(*ruleSet)).toStdString();
    }
    m_startRows.set(cardsOf(m_starts));
    m_kinds.set(cardsOf(Starters::sentences()));
}

void Workshop::take(const QString& text) {
    attempt([&] { open(houseRuleIn(history::withLinkUnpacked(text))); });
}

void Workshop::begin(const QString& text) {
    const QStringList draft = settingsFile().value(DraftKey).toStringList();
    if (!text.isEmpty())
        take(text);
    if (draft.size() == 2 && draft[0].toStdString() == m_installed.id) {
        attempt([&] {
            const HouseRule rule = parseHouseRule(draft[1]);
            m_rule = draft[0].isEmpty() ? withoutIds(rule) : rule;
            showChange();
        });
    }
    connect(this, &Workshop::changed, this, &Workshop::keepDraft);
}

void Workshop::dropDraft() {
    settingsFile().remove(DraftKey);
}

void Workshop::keepDraft() const {
    if (isUnsaved())
        settingsFile().setValue(
            DraftKey, QStringList{isSaved() ? m_rule.id.c_str() : "", compactTextOf(finished())});
    else
        dropDraft();
}

void Workshop::takeFile(const QUrl& file) {
    const QTemporaryDir folder;
    const QString path = file.isLocalFile() ? file.toLocalFile() : folder.filePath("rule");
    const QString fault = file.isLocalFile() ? QString() : exchange::fetch(file, path);
    if (!fault.isEmpty() || !attempt([&] { open(readHouseRule(path)); }))
        setProblem(file.fileName() + ": " + (fault.isEmpty() ? problem() : fault));
}

void Workshop::takeClipboard() {
    exchange::readClipboard(this, [this](const QString& text) { take(text); });
}

void Workshop::open(HouseRule rule) {
    const SharedRuleSet sameId = catalog().find(rule.id);
    const bool isInstalled = sameId && sameId->houseRule == compactTextOf(rule).toStdString();
    const SharedRuleSet twin = isInstalled ? sameId : catalog().find(twinOf(rule, catalog()));
    m_installed = twin ? houseRuleOf(*twin) : HouseRule();
    m_rule = twin ? m_installed : asNewcomer(std::move(rule), catalog());
    m_current = 0;
    m_key.reset();
    showChange();
}

void Workshop::startFrom(int start) {
    if (!hasIndex(m_starts, start))
        return;
    const std::string typed = m_rule.name;
    m_rule = m_starts[start];
    m_rule.name = typed.empty() ? m_rule.name : typed;
    m_current = 0;
    showChange();
}

void Workshop::makeCopy() {
    m_rule = withoutIds(m_rule);
    setName(tr("Copy of %1").arg(Wording::name(m_rule.name)));
}

void Workshop::add(int kind) {
    const std::vector<HouseRule> kinds = Starters::sentences();
    if (!hasIndex(kinds, kind) || isFull())
        return;
    if (m_rule.clauses.empty())
        m_rule.icon = kinds[kind].icon;
    m_current = static_cast<int>(m_rule.clauses.size());
    m_rule.clauses.push_back(kinds[kind].clauses.front());
    m_key.reset();
    showChange();
}

void Workshop::remove(int sentence) {
    if (!hasIndex(m_rule.clauses, sentence))
        return;
    m_rule.clauses.erase(m_rule.clauses.begin() + sentence);
    m_current = std::max(0, sentence - 1);
    m_key.reset();
    showChange();
}

void Workshop::openChoice(int sentence, int key) {
    if (!hasIndex(m_rule.clauses, sentence))
        return;
    const bool closes = key < 0 || (sentence == m_current && key == currentKey());
    m_key = closes ? std::nullopt : std::optional(static_cast<Clause::Key>(key));
    if (std::exchange(m_current, sentence) != sentence)
        m_preview.show(finished(), m_current);
    showChoice();
}

void Workshop::pick(int option) {
    if (!hasIndex(m_options.rows(), option))
        return;
    m_rule.clauses[m_current] = m_options.rows()[option].result;
    showChange();
}

bool Workshop::save() {
    return attempt([this] {
        if (name().trimmed().isEmpty())
            throw InputError(Message::tr("Give the rule a name."));
        if (m_rule != m_installed) {
            // One that lies in another folder stays as it is.
            const HouseRule rule = isSaved() ? m_rule : asNewcomer(m_rule, catalog());
            const HouseRule kept = parseHouseRule(compactTextOf(withIds(rule, catalog())));
            plugins().keep(kept);
            m_rule = m_installed = kept;
        }
        if (m_choice != nullptr)
            m_choice->switchOn(QString::fromStdString(m_rule.id));
        emit changed();
    });
}

bool Workshop::deleteRule() {
    return attempt([this] { plugins().forget(m_rule.id); });
}

void Workshop::setName(const QString& name) {
    m_rule.name = name.toStdString();
    setProblem({});
    emit changed();
}

HouseRule Workshop::finished() const {
    HouseRule rule = m_rule;
    if (name().trimmed().isEmpty())
        rule.name = tr("House rule").toStdString();
    return withIds(rule, catalog());
}

void Workshop::showChange() {
    std::vector<SentenceRow> rows;
    std::ranges::transform(m_rule.clauses, std::back_inserter(rows), sentenceRowOf);
    m_sentences.set(std::move(rows));
    setProblem({});
    if (!m_rule.clauses.empty())
        m_preview.show(finished(), m_current);
    prepareTrial();
    showChoice();
}

void Workshop::showChoice() {
    m_options.set(m_key ? optionsFor(m_rule.clauses[m_current], *m_key)
                        : std::vector<ClauseOptionRow>());
    emit changed();
}

void Workshop::prepareTrial() {
    const SharedRules alone = rulesOf(finished());
    std::vector<SharedRuleSet> others;
    if (m_choice != nullptr)
        others = m_choice->rules()->ruleSets();
    std::erase_if(others, [&](const SharedRuleSet& other) { return other->id == m_rule.id; });
    try {
        const auto without = std::make_shared<const Rules>(others);
        const QString company = Wording::ruleSets(catalog(), Wording::ids(*without));
        others.push_back(alone->ruleSets().front());
        m_trial.reset(std::make_shared<const Rules>(others), without,
                      without->ids().empty() ? QString() : company);
    } catch (const InputError&) {
        // Its card will say why it does not go with the others.
        m_trial.reset(alone, std::make_shared<const Rules>(), {});
    }
}

} // namespace hiki
