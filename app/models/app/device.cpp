#include "app/models/app/device.h"

#include "app/models/common/settings.h"
#include "app/models/play/game_model.h"
#include <QDir>
#include <QStandardPaths>

namespace hiki {

Device::Device(Settings& settings) : m_settings(settings) {
    connect(&m_shell, &Shell::foregroundChanged, this, [this](bool inForeground) {
        if (std::exchange(m_inForeground, inForeground) != inForeground)
            emit inForegroundChanged();
    });
    connect(&m_shell, &Shell::linkOpened, this, &Device::linkOpened);
    connect(&m_shell, &Shell::fullScreenLeft, &settings,
            [&settings] { settings.setProperty("fullScreen", false); });
}

void Device::attend(GameModel& game) {
    connect(&game.commentary(), &Commentary::sounded, this, [this](Sound sound) {
        if (m_settings.sound())
            m_outputs.play(sound);
    });
    connect(&game.commentary(), &Commentary::announced, this,
            [this](const QString& text, bool isResult) {
                if (text.isEmpty())
                    return;
                emit announced(text);
                if (isResult && m_settings.speech())
                    m_outputs.say(text, QLocale());
            });
    const auto followGame = [this, &game] {
        if (game.isInFront() && !game.state().over)
            m_awakeFor = &game;
        else if (m_awakeFor == &game)
            m_awakeFor = nullptr;
        m_outputs.setAwake(m_awakeFor != nullptr);
    };
    connect(&game, &GameModel::changed, this, followGame);
    connect(&game, &GameModel::visibilityChanged, this, followGame);
    followGame();
}

bool Device::askBrowser(const QString& newName, QObject* chooser) {
    return exchange::askForFile(newName, chooser, [chooser](const QUrl& file) {
        QMetaObject::invokeMethod(chooser, "chosen", Q_ARG(QUrl, file));
    });
}

QString Device::fileInTheWay(const QUrl& file) {
    // QFile opens Android's "content:" addresses as they are.
    const QFileInfo info(file.isLocalFile() ? file.toLocalFile()
                                            : file.toString(QUrl::FullyEncoded));
    return info.size() > 0 ? info.fileName() : QString();
}

QUrl Device::inDocuments(const QString& name) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QUrl::fromLocalFile((documents.exists() ? documents : QDir::home()).filePath(name));
}

} // namespace hiki
