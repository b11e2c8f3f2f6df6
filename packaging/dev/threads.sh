# shellcheck shell=bash
# The suites that have threads, under ThreadSanitizer.

test_threads() {
    local folder=$build/threads
    # Little optimization, since the build takes far longer than the tests.
    configure_with_tests "$folder" -DWICK_SANITIZE=thread -DCMAKE_BUILD_TYPE=Debug "-DCMAKE_C_FLAGS_DEBUG=-Og -g1"
    cmake --build "$folder" --target thread_tests solo_tests
    # Older sanitizers cannot start where the kernel places memory with more than 28 random bits.
    TSAN_OPTIONS=halt_on_error=1 setarch --addr-no-randomize \
        ctest --test-dir "$folder" --tests-regex '^(threads|solo)' --output-on-failure --no-tests=error --parallel "$(nproc)"
}
