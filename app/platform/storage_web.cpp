#include "app/platform/browser.h"
#include "app/platform/storage.h"

namespace hiki {

Storage::Storage()
    : whenStored([](std::function<void()> then) {
          browser::call("whenStored",
                        browser::callback([then = std::move(then)](const QString&) { then(); }));
      }) {
    browser::call("watchStorage", browser::lastingCallback([this](const QString& news) {
                      if (news == "fleeting")
                          emit foundFleeting();
                      else
                          emit failingChanged(news == "failing");
                  }));
}

} // namespace hiki
