#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hiki {

/// The user's preferences. Each change is written to the settings file.
class Settings : public QObject {
    Q_OBJECT
    // Unless it is named, Qt 6.12 takes hiki::Settings for a lower-case type and warns.
    QML_NAMED_ELEMENT(Settings)
    QML_UNCREATABLE("Use App.settings.")
    /// "en", "fi", or empty to follow the system.
    Q_PROPERTY(QString language MEMBER m_language NOTIFY languageChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)
    Q_PROPERTY(TextSize textSize MEMBER m_textSize NOTIFY changed)
    Q_PROPERTY(Animation animation MEMBER m_animation NOTIFY changed)
    Q_PROPERTY(bool sound MEMBER m_sound NOTIFY changed)
    Q_PROPERTY(bool speech MEMBER m_speech NOTIFY changed)
    Q_PROPERTY(bool coordinates MEMBER m_coordinates NOTIFY changed)
    /// The chances of a plan and of a king in danger, and the warnings on squares.
    Q_PROPERTY(bool aids MEMBER m_aids NOTIFY changed)
    Q_PROPERTY(bool riskWarning MEMBER m_riskWarning NOTIFY changed)
    Q_PROPERTY(bool realDice MEMBER m_realDice NOTIFY changed)
    Q_PROPERTY(Seating seating MEMBER m_seating NOTIFY changed)
    /// How the board is turned to match a real one, in clockwise quarters.
    Q_PROPERTY(int tableTurns MEMBER m_tableTurns NOTIFY changed)
    Q_PROPERTY(bool fullScreen MEMBER m_fullScreen NOTIFY changed)

public:
    enum TextSize { NormalText, LargeText, LargestText };
    Q_ENUM(TextSize)
    enum Animation { NormalAnimation, NoAnimation };
    Q_ENUM(Animation)
    enum Seating { SideBySide, FaceToFace, PassTheDevice };
    Q_ENUM(Seating)

    Settings();

    QString language() const { return m_language; }
    bool sound() const { return m_sound; }
    bool speech() const { return m_speech; }
    bool aids() const { return m_aids; }
    bool riskWarning() const { return m_riskWarning; }
    bool faceToFace() const { return m_seating == FaceToFace; }
    bool fullScreen() const { return m_fullScreen; }
    bool realDice() const { return m_realDice; }

signals:
    void languageChanged();
    void changed();
    /// The translations of a new language are installed: texts should be made again.
    void retranslated();

private:
    QString m_language;
    bool m_dark = true;
    TextSize m_textSize = NormalText;
    Animation m_animation = NormalAnimation;
    bool m_sound = true;
    bool m_speech = false;
    bool m_coordinates = true;
    bool m_aids = true;
    bool m_riskWarning = false;
    bool m_realDice = false;
    Seating m_seating = SideBySide;
    int m_tableTurns = 0;
    bool m_fullScreen = false;
};

} // namespace hiki
