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

# conda-forge's specs give GCC its prefix unquoted, and as a run path of all that it links, which the libraries that ship
# must not have. These are GCC's own, with that run path only where the sanitizers' or C++'s libraries need it.
print_compiler_specs() {
    "$deps/compiler/bin/cc" -dumpspecs
    printf '*link_libgcc:\n+ %%{fsanitize=*|shared-libgcc:-rpath %s}\n\n' "$(sed -E 's/[ %;|{}]/\\&/g' <<<"$deps/compiler/lib")"
}

need_compiler() {
    local specs
    type -P "${CC:-cc}" "${CXX:-c++}" >/dev/null && return
    need_tool compiler
    specs=$(dirname "$("$deps/compiler/bin/cc" -print-libgcc-file-name)")/specs
    print_compiler_specs >"$specs.$BASHPID"
    mv "$specs.$BASHPID" "$specs"
}

# is_at_least VERSION OLDEST
is_at_least() {
    printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet
}

has_cmake() {
    local required found
    required=$(sed -n 's/^cmake_minimum_required(VERSION \(.*\))/\1/p' CMakeLists.txt)
    found=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || return
    is_at_least "$found" "$required"
}

need_build_tools() {
    need_compiler
    has_cmake || need_tool cmake
    type -P ninja >/dev/null || need_tool ninja
}

need_pkg_config() {
    type -P pkg-config >/dev/null && return
    need_tool pkgconf
    [[ -e $deps/pkgconf/bin/pkg-config ]] || ln -s pkgconf "$deps/pkgconf/bin/pkg-config"
}

need_dotnet() {
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 NUGET_PACKAGES=$deps/nuget
    [[ $(dotnet --version 2>/dev/null) == 10.* ]] && return
    need dotnet dotnet
    export DOTNET_ROOT=$deps/dotnet/lib/dotnet DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    PATH=$DOTNET_ROOT:$PATH
}

# Prints nothing for the tools that the machine has itself.
command_env() {
    local own=$PATH
    need_build_tools
    need_pkg_config
    if is_x86_64; then need_dotnet; fi
    [[ $PATH == "$own" ]] || printf 'export PATH=%q"%s"\n' "${PATH%"$own"}" "\$PATH"
    # That SDK has only its own run time, on which programs for an older one then run.
    [[ ${DOTNET_ROOT:-} != "$deps"/* ]] || printf 'export DOTNET_ROOT=%q DOTNET_ROLL_FORWARD=Major\n' "$DOTNET_ROOT"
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

# A full test has the compiler installed, whatever the machine has, under a path with a space.
test_dependencies() (
    say "Building with the tools that ./dev env gives"
    local settings
    enter_scratch_folder
    if [[ ${WICK_TEST_FULL:-} == 1 ]]; then
        settings=$(CC=absent WICK_DEPS="$PWD/with space" "$root/dev" env)
        unset CC
    else
        settings=$(WICK_DEPS=$deps "$root/dev" env)
    fi
    eval "$settings"
    echo 'int main(void) { return 0; }' >program.c
    "${CC:-cc}" program.c -fsanitize=undefined -Wl,--no-as-needed -o sanitized
    ./sanitized
    "${CC:-cc}" program.c -o plain
    [[ $(objdump --private-headers plain) != *PATH* ]] || fail "the compiler adds a run path to all that it links"
)
