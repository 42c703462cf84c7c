#pragma once

#include "engine/rules/catalog.h"

#include <QLocale>
#include <QTranslator>

namespace hiki {

/// Installs the translations of the app and of its rule sets for as long as it lives, and sets the
/// default locale to match.
class Translations {
public:
    /// `language` is "en" or "fi"; with any other the system decides.
    Translations(const Catalog& catalog, const QString& language);

private:
    void install(const QString& file);

    std::vector<std::unique_ptr<QTranslator>> m_translators;
};

} // namespace hiki
