#pragma once

#include "engine/board/attacks.h"
#include "engine/rules/rule_set.h"

#include <QObject>
#include <QtPlugin>

namespace hiki {

/// What a plugin's one QObject class implements.
class RuleSetPlugin {
public:
    virtual ~RuleSetPlugin() = default;

    /// The functions in the description may be called from any thread, and must keep no state.
    virtual RuleSet ruleSet() const = 0;
};

} // namespace hiki

/// The number after the slash is the interface's version.
#define HIKI_RULE_SET_IID "Hiki.RuleSetPlugin/2"

/// A text for players, inside a member function of the plugin class.
#define HIKI_WORDS(english) (hiki::Words{staticMetaObject.className(), english})

Q_DECLARE_INTERFACE(hiki::RuleSetPlugin, HIKI_RULE_SET_IID)
