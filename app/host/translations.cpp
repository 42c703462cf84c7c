#include "app/host/translations.h"

#include "app/host/plugin_host.h"

#include <QCoreApplication>
#include <QLocale>

namespace hiki {
namespace {

bool isOffered(const QString& language) {
    return language == "en" || language == "fi";
}

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (QString language = name.section('-', 0, 0); isOffered(language))
            return language;
    }
    return "en";
}

} // namespace

Translations::Translations(const Catalog& catalog, const QString& language) {
    const QString chosen = isOffered(language) ? language : systemLanguage();
    // The system's own locale is kept where it fits, since it knows the user's country.
    const QLocale system = QLocale::system();
    const bool systemFits = QLocale::languageToCode(system.language()) == chosen;
    QLocale::setDefault(systemFits ? system : QLocale(chosen == "fi" ? "fi_FI" : "en_GB"));

    install(":/translations/hiki_" + chosen + ".qm");
    for (const SharedRuleSet& ruleSet : catalog.ruleSets()) {
        install(QString("%1/%2_%3.qm")
                    .arg(PluginHost::resourceFolder(ruleSet->id),
                         QString::fromStdString(ruleSet->id), chosen));
    }
}

void Translations::install(const QString& file) {
    auto translator = std::make_unique<QTranslator>();
    if (translator->load(file) && QCoreApplication::installTranslator(translator.get()))
        m_translators.push_back(std::move(translator));
}

} // namespace hiki
