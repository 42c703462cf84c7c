#include "app/history/jobs.h"

namespace hiki::history {

Jobs::Jobs(QString path, QObject* parent) : QObject(parent), m_path(std::move(path)) {
    m_pool.setMaxThreadCount(1);
}

Jobs::~Jobs() {
    m_closing = true;
    m_pool.waitForDone();
}

void Jobs::start(QObject* receiver, std::function<Reply(Database&)> job, Failed failed) {
    m_pool.start([this, alive = QPointer(receiver), job = std::move(job),
                  failed = std::move(failed)] {
        Reply reply;
        try {
            Database database(m_path);
            reply = job(database);
        } catch (const DatabaseError& error) {
            reply = std::bind_front(failed, JobFailure{Message({}, error.what()), error.fault()});
        } catch (const InputError& error) {
            reply = std::bind_front(failed, JobFailure{error.cause(), {}});
        } catch (const std::exception& error) {
            reply = std::bind_front(failed, JobFailure{Message({}, error.what()), {}});
        }
        QMetaObject::invokeMethod(
            this,
            [alive, reply] {
                if (alive)
                    reply();
            },
            Qt::QueuedConnection);
    });
}

} // namespace hiki::history
