# shellcheck shell=bash
# Uses the release tarball as a C or C++ programmer would, outside the checkout.

# Each header must stand alone, in strict C and in C++.
c_check_headers() {
    local strict=(-fsyntax-only -Wall -Wextra -Wpedantic -Werror)
    "${CC:-cc}" -x c -std=c99 "${strict[@]}" "$1"/include/wick/*.h
    "${CXX:-c++}" -x c++ -std=c++11 "${strict[@]}" "$1"/include/wick/*.h
    "${CXX:-c++}" -x c++ -std=c++20 "${strict[@]}" "$1"/include/wick/wick.h
}

# c_build_project FOLDER PREFIX
c_build_project() {
    CFLAGS="-Wall -Wextra -Werror" cmake -S "$1" -B "$1/build" -G Ninja "-DCMAKE_PREFIX_PATH=$2" >/dev/null
    cmake --build "$1/build" -- --quiet
}

test_c() (
    say "Running the C example from the release tarball"
    local prefix flags
    need_pkg_config
    enter_scratch_folder
    prefix=$PWD/moved
    mkdir "$prefix"
    tar --extract --file "$(make_tarball "$PWD")" --strip-components=1 --directory "$prefix"
    ls "$prefix"/share/doc/wick/{LICENSE.txt,THIRD-PARTY-NOTICES.md,licenses/oneDNN.txt} >/dev/null
    ! grep -rIlF -e "$root" -e "$build" "$prefix" || fail "those installed files name the checkout"
    cp -R "$root"/bindings/c/examples/digits "$root"/tests/install/cxx .
    unset LD_LIBRARY_PATH
    export WICK_CACHE_PATH=$PWD/kernels CUDA_VISIBLE_DEVICES='' HIP_VISIBLE_DEVICES=''

    c_check_headers "$prefix"
    c_build_project cxx "$prefix"
    cxx/build/shared
    cxx/build/static
    c_build_project digits "$prefix"
    [[ $(objdump --private-headers digits/build/digits) == *"NEEDED "*" libwick.so.1"* ]] || fail "the soname is wrong"
    expect_training cpu digits/build/digits
    expect_training cpu digits/build/digits_static

    read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs wick)
    "${CC:-cc}" digits/digits.c "${flags[@]}" -o by_pkg_config
    expect_training cpu ./by_pkg_config

    # A static link that finds its back ends relative to itself.
    echo 'const char wick_plugin_folder[] = "../lib";' >folder.c
    "${CC:-cc}" digits/digits.c folder.c -I"$prefix/include" "$prefix/lib/libwick.a" -pthread -ldl -lm -o "$prefix/bin/digits"
    expect_training cpu "$prefix/bin/digits"

    has_simulated_gpu || return 0
    unset CUDA_VISIBLE_DEVICES
    export LD_LIBRARY_PATH=$build/simulated_gpu
    expect_training cuda ./by_pkg_config
    [[ ${WICK_TEST_FULL:-} != 1 ]] || expect_training cuda digits/build/digits_static
)

bench_c() {
    cmake --build "$build" --target bench_binding_c
}
