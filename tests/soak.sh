#!/usr/bin/env bash
# Usage: tests/soak.sh monkey [EVENTS [SEED]]   the monkey under ASan and UBSan; 100,000 events
#        tests/soak.sh threads                  the threaded parts under ThreadSanitizer

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"

# sanitized NAME SANITIZERS TARGET...: builds the targets in build/NAME.
sanitized() {
    folder=$project/build/$1
    need build run test
    configure sanitize -B "$folder" -DHIKI_SANITIZERS="$2" -DCMAKE_CXX_FLAGS_DEBUG="-g1 -O1" \
        -DHIKI_WARNINGS_AS_ERRORS=OFF
    build "$folder" "${@:3}"
}

case ${1:-} in
monkey)
    sanitized soak address,undefined monkey_test
    # Qt and the font library keep some memory to the end on purpose.
    HIKI_MONKEY_EVENTS=${2:-100000} HIKI_MONKEY_SEED=${3:-1} ASAN_OPTIONS=detect_leaks=0 \
        ctest --test-dir "$folder" --verbose --timeout 86400 -R '^monkey$'
    ;;
threads)
    sanitized threads thread computer_test jobs_test store_test
    run_tests "$folder" -R '^(computer|jobs|store)$'
    ;;
*) fail "Usage: $0 monkey [EVENTS [SEED]] | threads" ;;
esac
