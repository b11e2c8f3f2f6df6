# shellcheck shell=bash
# Tests DLPack, safetensors and the optimizers against PyTorch.

# WICK_PYTHON names another Python with torch, numpy and safetensors, such as one whose PyTorch has a GPU.
test_exchange() {
    [[ ${WICK_PYTHON:-} ]] || need pytorch pytorch
    say "Testing against PyTorch"
    WICK_LIBRARY=$build/lib/libwick.so "${WICK_PYTHON:-$deps/pytorch/bin/python}" -B -m unittest discover \
        --start-directory tests/python
}
