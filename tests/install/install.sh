#!/usr/bin/env bash
# Installs the build that is given, moves the installation, and uses each part of it.
set -euxo pipefail
build=$1
user=$(dirname "$(realpath "$0")")/user
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cmake --install "$build" --prefix "$scratch/first" >/dev/null
prefix=$scratch/moved
mv first "$prefix"
export PATH=$prefix/bin:$PATH SHEEN_CACHE_DIR=$scratch/cache

# Nothing leads back to the build, and no other program would find the drop-in.
[[ $(readelf -d "$prefix"/bin/* "$prefix"/lib/*.so "$prefix"/lib/sheen/*.so) != *"$build"* ]]
[[ -z $(find "$prefix" \( -name '*EGL*' -o -name '*GLES*' -o -name '*vendor*' \) \
    ! -path "$prefix/lib/sheen/*") ]]

# The compiler, the importer, the script module, the drop-in and the window.
printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >model.obj
echo 'function setup() { createCanvas(32, 32, WEBGL); noStroke(); box(10); }' >sketch.js
sheen render model.obj --size 32x32 -o model.png
sheen render sketch.js -o sketch.png
sheen run -- sheen render model.obj --size 32x32 --gpu --expect model.png 2>said
grep -q "EGL is sheen" said
[[ $(SDL_VIDEODRIVER=offscreen sheen view box 2>&1) == *"there is no display"* ]]

# As a file manager runs it. Not all of them name the output .png.
thumbnailer=$(sed -n 's/^Exec=//p' "$prefix/share/thumbnailers/sheen.thumbnailer")
eval "$(sed 's/%s/32/g; s/%i/model.obj/; s/%o/thumbnail/' <<<"$thumbnailer")"
[[ $(head -c 4 thumbnail) == ?PNG ]]

[[ -s $prefix/share/man/man1/sheen.1 && -s $prefix/share/bash-completion/completions/sheen ]]
[[ -s $prefix/share/sheen/shaders/blinn.frag ]]

read -ra flags <<<"$CFLAGS $(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs sheen)"
"$CC" "$user/sphere.c" "${flags[@]}" -o sphere
./sphere
mv sphere.png with-pkg-config.png
cmake -S "$user" -B user -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build user >/dev/null
user/sphere
cmp sphere.png with-pkg-config.png
