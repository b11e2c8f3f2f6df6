# shellcheck shell=bash
# A part is a file NAME.sh here that defines any of format_NAME, lint_NAME, test_NAME and bench_NAME.

# parts_with VERB: the names of the parts that define VERB_NAME, one a line.
parts_with() {
    local script name
    for script in packaging/dev/*.sh; do
        name=$(basename "$script" .sh)
        if grep -q "^$1_$name()" "$script"; then echo "$name"; fi
    done
}

# each_part VERB
each_part() {
    local name
    for name in $(parts_with "$1"); do
        "$1_$name"
    done
}

# For a subshell: a new folder outside the checkout, which goes when the subshell ends.
make_scratch_folder() {
    scratch_folder=$(mktemp --directory)
    trap 'rm -rf "$scratch_folder"' EXIT
}

enter_scratch_folder() {
    make_scratch_folder
    cd "$scratch_folder" || exit
}

has_simulated_gpu() {
    [[ -e $build/simulated_gpu/libcuda.so.1 ]]
}

# expect_training DEVICE COMMAND...: a binding's example must pick a device that matches, learn, and save its model.
expect_training() {
    local printed model=$scratch_folder/digits.safetensors
    rm -f "$model"
    printed=$("${@:2}" "$root/bindings/dotnet/examples/Digits/digits.csv" "$model") || fail "'${*:2}' failed: $printed"
    [[ $printed =~ ^Device:\ $1.*Test\ accuracy:\ ([0-9]+)\.[0-9]%$ && ${BASH_REMATCH[1]} -ge ${least_accuracy:-95} && -s $model ]] ||
        fail "'${*:2}' used another device, did not learn, or saved nothing: $printed"
}

# The parts' tests take Wick from here, as a user's program would.
install_for_tests() {
    rm -rf "$build/prefix"
    install_into "$build/prefix"
}

command_test_part() {
    build_with_tests "$build"
    if is_x86_64; then make_packages; fi
    install_for_tests
    "test_$1"
    say "The tests of $1 passed"
}
