# shellcheck shell=bash
# The Rust crates in bindings/rust/.

rust_is_usable() {
    local required found
    required=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' bindings/rust/Cargo.toml)
    found=$(cargo --version 2>/dev/null | cut -d ' ' -f 2) && cargo clippy --version &>/dev/null &&
        cargo fmt --version &>/dev/null && is_at_least "$found" "$required"
}

rust_need_cargo() {
    need_compiler
    rust_is_usable && return
    need rust rust
    # That prefix has a C compiler and a linker too, which must not come before the ones that build Wick.
    mkdir -p "$deps/rust/tools"
    ln -sf ../bin/{cargo,cargo-clippy,cargo-fmt,clippy-driver,rustc,rustdoc,rustfmt} "$deps/rust/tools"
    PATH=$deps/rust/tools:$PATH
    export "CARGO_TARGET_$(uname -m | tr '[:lower:]' '[:upper:]')_UNKNOWN_LINUX_GNU_LINKER=${CC:-cc}"
}

# rust_cargo FOLDER ARGUMENT...: cargo, with its output under $build.
rust_cargo() {
    (cd "$1" && CARGO_TARGET_DIR=${rust_target:-$build/cargo} CARGO_INCREMENTAL=0 CARGO_TERM_QUIET=true cargo "${@:2}")
}

# rust_copy_tree FOLDER [PATTERN...]: the working tree as it is, committed or not.
rust_copy_tree() {
    mkdir -p "$1"
    sources "${@:2}" | tar --create --files-from - | tar --extract --directory "$1"
}

# rust_analyse FOLDER CLIPPY_OPTION: DOCS_RS spares these a library to link.
rust_analyse() {
    local rust_target=$build/cargo-lint
    DOCS_RS=1 rust_cargo "$1" clippy --locked "$2" -- --deny warnings &&
        DOCS_RS=1 RUSTDOCFLAGS="--deny warnings" rust_cargo "$1" doc --locked --no-deps
}

# The generator must make clean Rust of any regular export, not only of today's.
rust_analyse_awkward_header() {
    local copy=$build/rust-awkward
    rm -rf "$copy"
    rust_copy_tree "$copy" include bindings/generator bindings/rust &&
        cp bindings/rust/awkward.h "$copy/include/wick" &&
        rm "$copy"/bindings/generator/emit_[!r]*.py &&
        (cd "$copy" && tool python -m bindings.generator >/dev/null) &&
        rust_analyse "$copy/bindings/rust" --lib
}

format_rust() {
    rust_need_cargo
    rust_cargo bindings/rust fmt --all
}

lint_rust() {
    rust_need_cargo
    need lint generator
    rust_cargo bindings/rust fmt --all --check && rust_analyse bindings/rust --all-targets && rust_analyse_awkward_header
}

# rust_make_app FOLDER: a user's project in FOLDER/app, which depends on a git repository in FOLDER/wick.
rust_make_app() {
    rust_copy_tree "$1/wick"
    git -C "$1/wick" init --quiet
    git -C "$1/wick" add --all
    git -C "$1/wick" -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet --no-verify --message Wick
    mkdir -p "$1/app/src"
    cat >"$1/app/Cargo.toml" <<EOF
[package]
name = "digits"
edition = "2024"

[dependencies]
wick = { git = "file://$1/wick" }

[profile.release]
lto = true
EOF
    cat bindings/rust/wick/examples/digits.rs - >"$1/app/src/main.rs" <<'EOF'

#[test]
fn the_back_end_loads() {
    assert_eq!(Tensor::ones(&[3], None, None).unwrap().sum_all().unwrap().item(), Ok(3));
}
EOF
}

# rust_on_simulated_gpu FOLDER COMMAND...
rust_on_simulated_gpu() {
    WICK_CACHE_PATH=$1/kernels LD_LIBRARY_PATH=$build/simulated_gpu "${@:2}"
}

# rust_test_as_user FOLDER
rust_test_as_user() (
    local app=$1/app rust_target=$1/app/target finder=WICK_PREFIX=$1/prefix
    unset LD_LIBRARY_PATH WICK_PREFIX
    export CARGO_HOME=$1/cargo CARGO_NET_OFFLINE=false
    rust_make_app "$1"

    say "Running the Rust example as a git dependency"
    WICK_PREFIX=$1/nowhere rust_cargo "$app" build 2>"$1/refusal" && fail "wick-sys built with a wrong WICK_PREFIX"
    grep -q "WICK_PREFIX does not name an installation" "$1/refusal" || fail "wick-sys said: $(<"$1/refusal")"
    cp -a "$build/prefix" "$1/prefix"
    if type -P pkg-config >/dev/null; then finder=PKG_CONFIG_PATH=$1/prefix/lib/pkgconfig; fi
    export "${finder?}"
    expect_training "" rust_cargo "$app" run --
    rust_cargo "$app" test
    expect_training "" "$rust_target/debug/digits"
    if has_simulated_gpu; then
        expect_training cuda:0 rust_on_simulated_gpu "$1" "$rust_target/debug/digits"
    fi

    say "Running it as docs/rust.md ships it"
    mkdir "$1/shipped"
    cp "$rust_target/debug/digits" "$1"/prefix/lib/libwick_*.so* "$1/shipped"
    rm -rf "$1/prefix"
    expect_training "" "$1/shipped/digits"

    [[ ${WICK_TEST_FULL:-} == 1 ]] || return 0
    say "Running it with no Wick installed, so that cargo builds one"
    unset WICK_PREFIX PKG_CONFIG_PATH WICK_BUILD WICK_DEPS
    PKG_CONFIG=false expect_training "" rust_cargo "$app" run --release --
    [[ -z $(git -C "$CARGO_HOME"/git/checkouts/*/* status --porcelain --ignored -- ':!.cargo-ok') ]] ||
        fail "building Wick wrote into cargo's checkout"
)

test_rust() (
    export WICK_PREFIX=$build/prefix WICK_MPICH_PATH=$deps/mpich
    rust_need_cargo
    make_scratch_folder
    say "Testing the Rust crates"
    rust_cargo bindings/rust test --locked --doc
    if has_simulated_gpu; then
        rust_on_simulated_gpu "$scratch_folder" rust_cargo bindings/rust test --locked --test api -- --include-ignored
    else
        rust_cargo bindings/rust test --locked --test api
    fi
    rust_test_as_user "$scratch_folder"
)

bench_rust() {
    rust_need_cargo
    install_into "$build/prefix"
    WICK_PREFIX=$build/prefix rust_cargo bindings/rust build --locked --release --example bench
    install -D "$build/cargo/release/examples/bench" "$build/bin/bench_binding_rust"
}
