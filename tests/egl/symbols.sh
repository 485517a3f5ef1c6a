#!/usr/bin/env bash
# Checks what the drop-in in the folder $1 exports, and what it needs.
set -euo pipefail
cd "$1"

expect() {
    [[ $2 == "$3" ]] || { echo "$1: '$2', and not '$3'" >&2 && exit 1; }
}

exports() {
    nm --dynamic --defined-only --format=just-symbols "$1"
}

expect "EGL functions" "$(exports libEGL.so | grep -c '^egl')" 44
expect "ES functions" "$(exports libGLESv2.so | grep -c '^gl')" 246
expect "libEGL's other symbols" "$(exports libEGL.so.1 | grep -v '^egl')" __egl_Main
expect "libGLESv2's other symbols" "$(exports libGLESv2.so.2 | grep -v '^gl')" ""
expect "the engine's symbols" "$(exports libsheen-engine.so)" sheen_engine_proc_address
expect "libraries beyond the C library" "$(
    objdump --private-headers libEGL.so.1 libGLESv2.so.2 libsheen-engine.so |
        awk '$1 == "NEEDED" && $2 !~ /^(lib[cm]\.|ld-linux|libsheen-engine|lib(a|t|ub)san)/'
)" ""
