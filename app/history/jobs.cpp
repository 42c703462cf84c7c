#include "app/history/jobs.h"

namespace hiki::history {

void Jobs::start(QObject* receiver, std::function<Reply(Database&)> job, Failed failed) {
    m_worker.start([this, alive = QPointer(receiver), job = std::move(job),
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
        m_worker.reply([alive, reply] {
            if (alive)
                reply();
        });
    });
}

} // namespace hiki::history
