# shellcheck shell=bash
# Includes point only down the layers of native/. The folders core, boot and diagnostics make one layer.

# layers_allow FOLDER PATTERN: besides its own files and the public headers, the folder includes only what matches.
layers_allow() {
    ! grep --recursive --line-number --perl-regexp "^#include \"(?!(wick/|$1/|$2))[^\"]*/" "native/$1"
}

lint_layers() {
    local contract='backends/\w+\.h' core folder
    core="os/|$contract|core/|boot/|diagnostics/"
    local -A below=(
        [os]='os/'
        [backends/special]='backends/special/'
        [backends/cpu]="os/|$contract|backends/special/"
        [backends/gpu]="os/|$contract|backends/special/"
        [backends/cuda]="os/|$contract|backends/gpu/"
        [backends/hip]="os/|$contract|backends/gpu/"
        [core]=$core
        [boot]=$core
        [diagnostics]=$core
        [abi]=$core
        [cli]="os/|$contract|diagnostics/"
        [fusion]=$core
        [autograd]="$core|fusion/"
        [ops]="$core|fusion/|autograd/"
        [io]="$core|fusion/|ops/"
        [distributed]="$core|fusion/|autograd/|ops/"
        [torchsharp]='os/'
    )
    for folder in native/*/ native/backends/*/; do
        folder=${folder#native/} folder=${folder%/}
        [[ $folder == backends ]] || layers_allow "$folder" "${below[$folder]:-os/}" || return
    done
}
