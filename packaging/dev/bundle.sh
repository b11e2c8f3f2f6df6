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

command_bundle() {
    local stage=$build/wick-bundle archive=$build/wick-bundle.tar.gz megabytes limit=60
    build_with_tests "$build"
    make_packages
    need_libtorch_runtime
    run_dotnet_tests
    publish_on_wick bindings/dotnet/examples/Digits demo
    publish_on_wick tests/benchmarks bench

    say "Making the archive"
    rm -rf "$stage" "$archive"
    mkdir -p "$stage/lib"
    cp packaging/bundle/run LICENSE packaging/nuget/THIRD-PARTY-NOTICES.md "$build/oracle/libtorch.results" "$stage"
    cp -R packaging/nuget/licenses "$build"/apps/{demo,bench} "$stage"
    cp bindings/dotnet/examples/Digits/README.md "$stage/demo"
    cp -R "$build/oracle/wick" "$stage/ops"
    cp "$build"/lib/lib*.so* "$stage/lib"
    cmake "-DBUILD=$build" "-DOUT=$stage/suites" -P packaging/bundle/suites.cmake
    copy_dotnet_runtime "$stage/dotnet"
    find "$stage" -name 'libSkiaSharp*' -delete
    link_identical_files "$stage"
    tar --create --gzip --file "$archive" --owner=0 --group=0 --directory "$build" wick-bundle
    rm -rf "$stage"

    megabytes=$(($(stat --format=%s "$archive") / 1000000))
    ((megabytes < limit)) || fail "${archive#"$root"/} is $megabytes MB, and must stay under $limit"
    say "Made ${archive#"$root"/} ($megabytes MB). Unpack it on the GPU machine, and start wick-bundle/run."
}
