#include "app/platform/browser.h"
#include "app/platform/storage.h"
#include <QStringList>

namespace hiki {

Storage::Storage()
    : whenStored([this](const std::function<void()>& then) {
          browser::call("whenStored", browser::callback(this, [then](const auto&) { then(); }));
      }) {
    const auto take = [this](const browser::Value& told) {
        const QStringList failures{"", "full", "noAnswer", "takenOver"};
        setState({static_cast<Failure>(failures.indexOf(browser::textOf(told["failure"]))),
                  told["mayBeCleared"].as<bool>(), told["isTrialCopy"].as<bool>(),
                  told["isInstalled"].as<bool>(), told["installsApart"].as<bool>(),
                  told["canInstall"].as<bool>()});
    };
    browser::call("watchStorage", browser::callback(this, take, true));
}

void Storage::install() {
    browser::call("install");
}

} // namespace hiki
