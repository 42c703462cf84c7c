// A phone's keyboard composes, corrects and rewrites words. So a field of the page holds the text,
// in packaging/web/page/keyboard.js, and Qt's field gets all of it after each change.

#include "app/platform/browser.h"

#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QKeySequence>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace hiki::browser {
namespace {

bool isCopying = false;

QObject* focusedField() {
    return QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool()
               ? QGuiApplication::focusObject()
               : nullptr;
}

void tellField() {
    const QObject* field = focusedField();
    if (isCopying)
        return;
    if (field == nullptr) {
        if (call<bool>("stopTyping") && QGuiApplication::focusWindow() != nullptr)
            QGuiApplication::focusWindow()->requestActivate();
        return;
    }
    const Qt::InputMethodHints hints(QInputMethod::queryFocusObject(Qt::ImHints, {}).toInt());
    Value state = Value::object();
    state.set("id", reinterpret_cast<std::uintptr_t>(field));
    state.set("text", field->property("text").toString().toStdString());
    state.set("start", field->property("selectionStart").toInt());
    state.set("end", field->property("selectionEnd").toInt());
    state.set("multiLine", hints.testFlag(Qt::ImhMultiLine));
    state.set("corrects", !hints.testFlag(Qt::ImhNoPredictiveText));
    state.set("bottom", QGuiApplication::inputMethod()->cursorRectangle().bottom());
    call("type", state);
}

void copyToField(const Value& typed) {
    QObject* field = focusedField();
    if (field == nullptr)
        return;
    // The page has dropped the keyboard, so the next tap on the field must bring it back.
    if (typed.isNull()) {
        field->setProperty("focus", false);
        return;
    }
    isCopying = true;
    if (const QString old = field->property("text").toString(), text = textOf(typed["text"]);
        text != old) {
        field->setProperty("cursorPosition", 0);
        QMetaObject::invokeMethod(field, "deselect");
        QInputMethodEvent replacement;
        replacement.setCommitString(text, 0, static_cast<int>(old.size()));
        QCoreApplication::sendEvent(field, &replacement);
    }
    const int length = field->property("length").toInt();
    QMetaObject::invokeMethod(field, "select", std::min(typed["start"].as<int>(), length),
                              std::min(typed["end"].as<int>(), length));
    isCopying = false;
    tellField();
}

void pressKey(const Value& name) {
    const QKeyCombination key = QKeySequence(textOf(name))[0];
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QWindowSystemInterface::handleKeyEvent(nullptr, type, key.key(), key.keyboardModifiers());
}

} // namespace

void connectKeyboard(QObject* owner) {
    call("watchKeyboard", callback(owner, copyToField, true), callback(owner, pressKey, true));
    QObject::connect(qGuiApp, &QGuiApplication::focusObjectChanged, owner, tellField);
    QObject::connect(QGuiApplication::inputMethod(), &QInputMethod::cursorRectangleChanged, owner,
                     tellField);
}

} // namespace hiki::browser
