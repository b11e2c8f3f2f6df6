# shellcheck shell=bash
# The package Wick: its tests, its example as a user would install it, and its benchmark.

# dotnet_check_published FOLDER [OPTION...]
dotnet_check_published() {
    say "Publishing the .NET example: $1"
    dotnet publish app --output "$1" --disable-build-servers --verbosity quiet -warnaserror "${@:2}"
    expect_training "" "$1/app"
}

dotnet_check_installation() (
    enter_scratch_folder
    # NativeAOT cannot link from a package folder whose path has a space.
    ln -s "$NUGET_PACKAGES" packages
    export NUGET_PACKAGES=$PWD/packages
    # MSBuild takes these as properties.
    export RestoreAdditionalProjectSources=$build/packages NuGetAudit=false InvariantGlobalization=true
    export WICK_CACHE_PATH=$build/oracle/kernels DOTNET_BUNDLE_EXTRACT_BASE_DIR=$PWD/extracted

    say "Running the .NET example in a new project"
    dotnet new console --name app --no-restore --no-update-check >/dev/null
    dotnet add app package Wick --version "$(built_version)" --no-restore >/dev/null
    cp "$root/bindings/dotnet/examples/WickDigits/Program.cs" app
    expect_training "" dotnet run --project app --disable-build-servers --
    dotnet_check_published folder

    dotnet_check_published native --runtime linux-x64 -p:PublishAot=true
    if has_simulated_gpu; then
        expect_training cuda:0 env "LD_LIBRARY_PATH=$build/simulated_gpu" native/app
    fi

    # This one brings its own run time, so it can be the oldest that the package serves.
    sed -i 's/>net[0-9.]*</>net8.0</' app/app.csproj
    dotnet_check_published single-file --runtime linux-x64 --self-contained -p:PublishTrimmed=true -p:PublishSingleFile=true \
        -p:IncludeNativeLibrariesForSelfExtract=true -p:DebugType=none
    [[ $(ls single-file) == app ]] || fail "the single-file app has other files: $(ls single-file)"
)

lint_dotnet() {
    check "C# generated for unusual exports" tool python -m unittest --quiet bindings.generator.test_csharp
}

test_dotnet() {
    is_x86_64 || return 0
    need_dotnet
    publish_on_wick tests/dotnet/Binding binding-tests
    mkdir -p "$build/oracle"
    WICK_TEST_BUILD=$build WICK_MPICH_PATH=$deps/mpich \
        dotnet test "$build/apps/binding-tests/Binding.dll" --results-directory "$build/apps/work/reports"
    dotnet_check_installation
}

bench_dotnet() {
    is_x86_64 || return 0
    need_dotnet
    publish_on_wick tests/dotnet/BindingBenchmark binding-benchmark
    mkdir -p "$build/bin"
    printf '#!/usr/bin/env bash\nexec %q %q "$@"\n' "$(type -P dotnet)" "$build/apps/binding-benchmark/BindingBenchmark.dll" \
        >"$build/bin/bench_binding_dotnet"
    chmod +x "$build/bin/bench_binding_dotnet"
}
