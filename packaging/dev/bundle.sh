# shellcheck shell=bash
# Makes the archive that tests Wick on an offline machine. What runs there is packaging/bundle/run.

# copy_dotnet_runtime FOLDER
copy_dotnet_runtime() {
    local version frameworks home
    read -r version frameworks < <(dotnet --list-runtimes | sed -n 's/^Microsoft.NETCore.App \(10[^ ]*\) \[\(.*\)\]/\1 \2/p' | tail -n 1)
    home=$frameworks/../..
    mkdir -p "$1/shared/Microsoft.NETCore.App"
    cp -RL "$home/dotnet" "$home/host" "$1"
    cp -RL "$frameworks/$version" "$1/shared/Microsoft.NETCore.App"
    # Debuggers' helpers, and the largest libraries that none of the programs use.
    rm -f "$1/shared/Microsoft.NETCore.App/$version"/{createdump,libmscord*,libclrgc*,libcoreclrtrace*,Microsoft.VisualBasic*,System.Data.*,System.Net.{Http,Mail,Quic,Requests,Security,Web}*,System.Private.{Xml,DataContract}*}
}

# Each program has its own copy of the native libraries. As hard links, tar stores them once.
link_identical_files() {
    local -A first
    local digest file
    while read -r digest file; do
        if [[ ${first[$digest]:-} ]]; then
            ln -f "${first[$digest]}" "$file"
        else
            first[$digest]=$file
        fi
    done < <(find "$1" -type f -exec sha256sum {} +)
}

# write_idx FILE HEADER PROGRAM: compresses the header's words and the bytes that awk's program makes of the digits.
write_idx() {
    awk -F , -v "header=$2" -v "part=${1##*/}" '
        function put(byte) { printf "\\0%03o", byte }
        BEGIN { for (i = 1; i <= split(header, words, " "); i++) for (k = 3; k >= 0; k--) put(words[i] / 256 ^ k % 256) }
        (NR % 5 == 1) == (part ~ /^t10k/) {'"$3"'}' bindings/dotnet/examples/Digits/digits.csv >"$1"
    printf '%b' "$(<"$1")" | gzip >"$1.gz"
    rm "$1"
}

# write_large_digits FOLDER: Fashion-MNIST is too large to carry, so its example gets the digits in its format.
write_large_digits() {
    local part
    mkdir "$1"
    for part in train:1437 t10k:360; do
        # shellcheck disable=SC2016 # awk's fields
        write_idx "$1/${part%:*}-labels-idx1-ubyte" "2049 ${part#*:}" 'put($65)'
        # shellcheck disable=SC2016
        write_idx "$1/${part%:*}-images-idx3-ubyte" "2051 ${part#*:} 28 28" \
            'for (i = 0; i < 784; i++) put(15 * $(1 + int(int(i / 28) / 3.5) * 8 + int(i % 28 / 3.5)))'
    done
}

# add_program PROJECT FOLDER
add_program() {
    publish_on_wick "$1" "bundle/${1##*/}"
    mv "$build/apps/bundle/${1##*/}" "$2"
}

# add_examples STAGE. Those in C, Rust and Go lie beside the back ends, where a static link looks for them.
add_examples() {
    local name
    mkdir "$1/examples"
    for name in Digits WickDigits FashionMnist CharGpt; do
        add_program "bindings/dotnet/examples/$name" "$1/examples/$name"
    done
    cp bindings/dotnet/examples/Digits/README.md "$1/examples/Digits"
    write_large_digits "$1/examples/FashionMnist/digits"

    install_for_tests
    rust_need_cargo
    go_need_tools
    say "Building the examples in C, Rust and Go"
    "${CC:-cc}" bindings/c/examples/digits/digits.c -Iinclude -L"$build/lib" -lwick -o "$1/lib/digits_c"
    WICK_PREFIX=$build/prefix rust_cargo bindings/rust rustc --locked --package wick --example digits -- -C strip=symbols
    cp "$build/cargo/debug/examples/digits" "$1/lib/digits_rust"
    go_in bindings/go "$build/prefix/lib/pkgconfig" build -ldflags=-s -o "$1/lib/digits_go" ./examples/digits
    # Or a run on this machine could take libraries from there, and so miss what the archive lacks.
    rm -rf "$build/prefix"
}

# record_libtorch FILE
record_libtorch() {
    need_libtorch_runtime
    publish tests/dotnet/Oracle records-libtorch -p:Libtorch=true
    say "Recording libtorch's results"
    LD_LIBRARY_PATH=$libtorch_libraries TORCH_CPP_LOG_LEVEL=ERROR dotnet "$build/apps/records-libtorch/Oracle.dll" record "$1" >&2
}

command_bundle() {
    local stage=$build/wick-bundle archive=$build/wick-bundle.tar.gz megabytes limit=60
    command_pack
    configure_with_tests "$build"
    cmake --build "$build" --target hardware_tests
    rm -rf "$stage" "$archive"
    mkdir -p "$stage/lib"
    if [[ ${WICK_LIBTORCH_RESULTS:-} ]]; then
        (cd "$called_from" && cp "$WICK_LIBTORCH_RESULTS" "$stage/libtorch.results")
    else
        record_libtorch "$stage/libtorch.results"
    fi
    add_program tests/dotnet/Oracle "$stage/ops"
    add_program tests/dotnet/GpuGoals "$stage/goals"
    add_program tests/benchmarks "$stage/bench"
    add_examples "$stage"

    say "Making the archive"
    cp -R packaging/bundle/run LICENSE packaging/nuget/{THIRD-PARTY-NOTICES.md,licenses} "$stage"
    cp -P "$build"/lib/{lib*.so*,first_call,racing_*,early} "$build"/tests/native/startup/lib*.so "$build/bin/wick" "$stage/lib"
    cmake "-DBUILD=$build" "-DOUT=$stage/suites" -P packaging/bundle/suites.cmake
    copy_dotnet_runtime "$stage/dotnet"
    # oneDNN and its run times would be a third of the archive, and serve only very large products on the CPU.
    find "$stage" '(' -name 'libSkiaSharp*' -o -regex '.*libwick_\(dnnl\|cxx\|gcc\|openmp\).so' ')' -delete
    link_identical_files "$stage"
    tar --create --gzip --file "$archive" --owner=0 --group=0 --directory "$build" wick-bundle
    rm -rf "$stage"

    megabytes=$(($(stat --format=%s "$archive") / 1000000))
    ((megabytes < limit)) || fail "${archive#"$root"/} is $megabytes MB, and must stay under $limit"
    say "Made ${archive#"$root"/} ($megabytes MB). Unpack it on the GPU machine, and start wick-bundle/run."
}
