# shellcheck shell=bash
# Compiles the snippets of the README and the docs, in one run of each language's compiler.
#
# A snippet that has a `main` is compiled as it is. Any other takes the place of the line `// SNIPPET` in its language's
# file in tests/snippets/, which declares the names that fragments take for granted. A fence such as
# ```c from=native/ops marks an excerpt instead, each line of which must still be in that file or folder.

# snippets_extract DOCUMENT...: writes each fenced block to DOCUMENT_LINE.LANGUAGE, and its `from` to a file beside that.
snippets_extract() {
    awk 'FNR == 1 { is_open = 0 }
        /^ *```/ {
            is_open = !is_open
            if (!is_open) next
            indent = index($0, "`")
            name = tolower(FILENAME)
            gsub(/^.*\/|\.md$/, "", name)
            gsub(/[^a-z0-9]/, "_", name)
            language = substr($1, 4)
            file = name "_" FNR "." (language ? language : "text")
            printf "" >file
            if (sub(/^from=/, "", $2)) print $2 >(file ".from")
            next
        }
        is_open { print substr($0, indent) >file }' "$@"
}

# snippets_check_excerpt FILE SOURCE: a remark at a line's end may be the document's own.
snippets_check_excerpt() {
    local line
    while read -r line; do
        grep -rqF -- "$line" "$root/$2" || fail "the excerpt $1 has a line that $2 does not: $line"
    done < <(sed -E 's/,? +\/\/ .*|,$//' "$1")
}

# snippets_fill TEMPLATE NAME: prints the template around the fragment on the standard input.
snippets_fill() {
    sed -e "s/SNIPPET_NAME/$2/" -e '/^\s*\/\/ SNIPPET$/{r /dev/stdin' -e 'd}' "$root/tests/snippets/$1"
}

# snippets_complete FILE TEMPLATE
snippets_complete() {
    if grep -qE '^(int|fn|func) main\(' "$1"; then cat "$1"; else snippets_fill "$2" "${1%.*}" <"$1"; fi
}

snippets_compile_c() {
    local file
    mkdir c
    for file in *.c; do snippets_complete "$file" fragment.c >"c/$file"; done
    "${CC:-cc}" -std=c11 -fsyntax-only -Wall -Wextra -Wpedantic -Werror -Wno-unused -I"$build/prefix/include" c/*.c
}

# A method can hold neither a directive nor a type, so those go before and after the template.
snippets_compile_csharp() {
    local file directive='^using (static )?[A-Za-z.]+;' types='/^([a-z]+ )*(class|record|struct) /,$'
    mkdir csharp
    cp "$root/tests/snippets/Snippets.csproj" csharp
    for file in *.csharp; do
        {
            if grep -qi torch "$file"; then echo "#define TORCHSHARP"; fi
            sed -En "/$directive/p" "$file"
            sed -E -e "/$directive/d" -e "${types}d" "$file" | snippets_fill Fragment.cs "${file%.*}"
            sed -En "${types}p" "$file"
        } >"csharp/${file%.*}.cs"
    done
    dotnet build csharp --disable-build-servers --verbosity quiet -warnaserror -clp:NoSummary \
        "-p:WickFeed=$build/packages" "-p:WickVersion=$(built_version)"
}

snippets_compile_go() {
    local file
    mkdir go
    printf 'module snippets\ngo 1.24\nrequire wick v0.0.0\nreplace wick => ./wick\n' >go/go.mod
    cp -r "$root/bindings/go" go/wick
    for file in *.go; do
        mkdir "go/${file%.*}"
        snippets_complete "$file" fragment.go >"go/${file%.*}/snippet.go"
    done
    # With -race, the standard library is the one that test_go compiled.
    go_describe_headers "$build/prefix/include" >go/wick.pc
    go_in go "$PWD/go" vet -race ./...
}

snippets_compile_rust() {
    local file
    mkdir rust
    for file in *.rust; do
        snippets_complete "$file" fragment.rs >"rust/${file%.*}.rs"
        echo "mod ${file%.*};" >>rust/lib.rs
    done
    WICK_PREFIX=$build/prefix rust_cargo "$root/bindings/rust" build --locked --package wick
    rustc --edition 2024 --crate-type lib --emit metadata --deny warnings --allow unused --deny unused_must_use \
        --extern "wick=$build/cargo/debug/libwick.rlib" -L "dependency=$build/cargo/debug/deps" rust/lib.rs
}

test_snippets() (
    local file documents
    mapfile -t documents < <(sources README.md 'docs/*.md' ':!docs/api.md')
    go_need_tools
    rust_need_cargo
    if is_x86_64; then need_dotnet; fi
    say "Compiling the snippets in the docs"
    enter_scratch_folder
    snippets_extract "${documents[@]/#/$root/}"
    for file in *.from; do
        snippets_check_excerpt "${file%.from}" "$(<"$file")"
        rm "$file" "${file%.from}"
    done
    for file in *; do
        case $file in
        *.sh) bash -n "$file" ;;
        *.c | *.csharp | *.go | *.rust | *.text | *.diff | *.console | *.toml | *.dockerfile | *.json) ;;
        *) fail "nothing compiles the snippet $file" ;;
        esac
    done
    snippets_compile_c
    snippets_compile_rust
    snippets_compile_go
    if is_x86_64; then snippets_compile_csharp; fi
)
