# shellcheck shell=bash
# Installs the lists in packaging/dependencies/ into conda prefixes under $deps.

is_x86_64() {
    [[ $(uname -m) == x86_64 ]]
}

# is_installed PREFIX NAME=VERSION[=BUILD]: a version may be partial, and a build a pattern.
is_installed() {
    local name version variant
    IFS='=' read -r name version variant <<<"$2"
    (cd "$1/conda-meta" 2>/dev/null && compgen -G "$name-${version}[.-]*${variant}*.json" >/dev/null)
}

# install_list PREFIX LIST [OPTION...]: returns at once, without the network, if the whole list is there.
install_list() {
    local prefix=$deps/$1 spec specs missing=() installer action=create log=$deps/$2.log
    mapfile -t specs < <(grep -Ev '^(#|$)' "$root/packaging/dependencies/$2.txt")
    for spec in "${specs[@]}"; do
        is_installed "$prefix" "$spec" || missing+=("$spec")
    done
    ((${#missing[@]})) || return 0

    # Shell set-up often leaves only a function on the PATH, and the program's place in a variable.
    installer=$(type -P micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" | sed -n 1p) || true
    [[ $installer ]] || fail "installing ${missing[*]} takes micromamba, mamba or conda, and none is on the PATH.
Get one from https://conda-forge.org/download/ and run this again."
    say "Installing ${missing[*]} into ${prefix#"$root"/}"
    [[ -d $prefix/conda-meta ]] && action=install
    mkdir -p "$deps"
    if ! "$installer" "$action" --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:3}" \
        "${specs[@]}" >"$log" 2>&1; then
        tail -n 20 "$log" >&2
        return 1
    fi
    rm "$log"
}

need() {
    install_list "$@" || fail "could not install packaging/dependencies/$2.txt; the whole log is ${deps#"$root"/}/$2.log"
}

# For what only one part of Wick needs, and conda-forge may lack for other processors. CMake then skips that part.
want() {
    if is_x86_64; then
        need "$@"
    else
        install_list "$@" || say "Going on without packaging/dependencies/$2.txt"
    fi
}

# need_tool LIST: puts a program that the system lacks on the PATH, from a prefix of its own.
need_tool() {
    need "$1" "$1"
    PATH=$deps/$1/bin:$PATH
}

need_compiler() {
    type -P "${CC:-cc}" "${CXX:-c++}" >/dev/null || need_tool compiler
}

has_cmake() {
    local required found
    required=$(sed -n 's/^cmake_minimum_required(VERSION \(.*\))/\1/p' CMakeLists.txt)
    found=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || return
    printf '%s\n' "$required" "$found" | sort --version-sort --check=quiet
}

need_build_tools() {
    need_compiler
    has_cmake || need_tool cmake
    type -P ninja >/dev/null || need_tool ninja
}

need_dotnet() {
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 NUGET_PACKAGES=$deps/nuget
    [[ $(dotnet --version 2>/dev/null) == 10.* ]] && return
    need dotnet dotnet
    export DOTNET_ROOT=$deps/dotnet/lib/dotnet DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    PATH=$DOTNET_ROOT:$PATH
}

# Real libtorch gets a folder with the C++ runtime alone, so that nothing else from conda can affect it.
need_libtorch_runtime() {
    need cpu libtorch-runtime
    libtorch_libraries=$deps/libtorch-runtime
    mkdir -p "$libtorch_libraries"
    ln -sf ../cpu/lib/{libstdc++.so.6,libgcc_s.so.1} "$libtorch_libraries"
}

has_library() {
    PATH=$PATH:/sbin ldconfig -p | grep "$1" >/dev/null
}

# A machine with NVIDIA's driver but no toolkit needs NVRTC to use its GPU, and cuBLASLt and cuDNN to do so at speed.
need_cuda_runtime_for_gpu() {
    has_library libcuda.so.1 || return 0
    has_library libnvrtc.so && has_library libcublasLt.so && has_library libcudnn_graph.so.9 && return
    need cuda-runtime cuda-runtime --no-deps
    export LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$deps/cuda-runtime/lib
}
