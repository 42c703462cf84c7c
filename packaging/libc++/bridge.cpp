// Debian's Qt is built with libstdc++. These are the functions of it that Hiki calls with types of
// the standard library, for libc++.sh. It is compiled once with each library.

#include <QByteArray>
#include <QJsonObject>
#include <QMetaType>

template <typename From>
using Call = bool (*)(const void* function, From from, void* to);

bool registerWithQt(Call<const void*> call, const void* function, QMetaType from, QMetaType to);
bool registerWithQt(Call<void*> call, const void* function, QMetaType from, QMetaType to);

#ifndef _LIBCPP_VERSION

bool registerWithQt(Call<const void*> call, const void* function, QMetaType from, QMetaType to) {
    return QMetaType::registerConverterFunction(std::bind_front(call, function), from, to);
}

bool registerWithQt(Call<void*> call, const void* function, QMetaType from, QMetaType to) {
    return QMetaType::registerMutableViewFunction(std::bind_front(call, function), from, to);
}

#else

template <typename From>
bool registerCopy(const std::function<bool(From, void*)>& function, QMetaType from, QMetaType to) {
    using Function = std::function<bool(From, void*)>;
    const Call<From> call = [](const void* copy, From source, void* target) {
        return (*static_cast<const Function*>(copy))(source, target);
    };
    return registerWithQt(call, new Function(function), from, to);
}

bool QMetaType::registerConverterFunction(const ConverterFunction& f, QMetaType from,
                                          QMetaType to) {
    return registerCopy(f, from, to);
}

bool QMetaType::registerMutableViewFunction(const MutableViewFunction& f, QMetaType from,
                                            QMetaType to) {
    return registerCopy(f, from, to);
}

QByteArray QByteArray::fromStdString(const std::string& text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

std::string QByteArray::toStdString() const {
    return {constData(), static_cast<std::size_t>(size())};
}

QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> members)
    : QJsonObject() {
    for (const auto& [key, value] : members)
        insert(key, value);
}

#endif
