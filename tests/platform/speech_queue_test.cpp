#include "app/platform/speech_queue.h"
#include "tests/support/suite.h"

using namespace hiki;

/// As much of QTextToSpeech as the queue uses. It has no stop().
class FakeEngine : public QObject {
    Q_OBJECT

public:
    enum State { Ready, Speaking, Error };
    static inline FakeEngine* last = nullptr;

    FakeEngine() { last = this; }

    State state() const { return m_state; }
    QLocale locale() const { return m_locale; }
    void setLocale(const QLocale& locale) { m_locale = locale; }
    QStringList said() const { return m_said; }
    void say(const QString& text) {
        m_said << text;
        become(Speaking);
    }
    void become(State state) {
        m_state = state;
        emit stateChanged();
    }

signals:
    void stateChanged();

private:
    State m_state = Error;
    QLocale m_locale = QLocale::c();
    QStringList m_said;
};

class SpeechQueueTest : public QObject {
    Q_OBJECT

private slots:
    void keepsATextUntilTheEngineIsReady() {
        SpeechQueue<FakeEngine> queue;
        queue.say("Huti", QLocale::Finnish);
        QCOMPARE(FakeEngine::last->said(), QStringList());
        FakeEngine::last->become(FakeEngine::Ready);
        QCOMPARE(FakeEngine::last->said(), QStringList{"Huti"});
        QCOMPARE(FakeEngine::last->locale(), QLocale(QLocale::Finnish));
    }

    void neverInterruptsAndNeverFallsBehind() {
        SpeechQueue<FakeEngine> queue;
        FakeEngine::last->become(FakeEngine::Ready);
        for (const char* text : {"One", "Two", "Three"})
            queue.say(text, QLocale::c());
        QCOMPARE(FakeEngine::last->said(), QStringList{"One"});
        FakeEngine::last->become(FakeEngine::Ready);
        QCOMPARE(FakeEngine::last->said(), QStringList({"One", "Three"}));
    }
};

HIKI_TEST(SpeechQueueTest, QCoreApplication)
#include "speech_queue_test.moc"
