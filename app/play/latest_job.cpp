#include "app/play/latest_job.h"

namespace hiki {

LatestJob::LatestJob() {
    m_pool.setMaxThreadCount(1);
}

LatestJob::~LatestJob() {
    cancel();
    m_pool.waitForDone();
}

void LatestJob::cancel() {
    if (m_stop)
        *m_stop = true;
    m_stop.reset();
}

} // namespace hiki
