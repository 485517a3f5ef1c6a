# shellcheck shell=bash
# Sourced by the other scripts. Stops at the first error, and moves to the project's root.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

# Installs those of the named Debian packages that are missing, or says how to and stops.
# Elsewhere it does nothing, and CMake names whatever it cannot find.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local install=(apt-get install --no-install-recommends "${missing[@]}")
    if ((EUID != 0)); then
        as_root=(sudo)
        if ! sudo true 2>/dev/null; then
            printf 'Some packages are missing. Run this as root, then try again:\n  %s\n' \
                "apt-get update && ${install[*]}" >&2
            exit 1
        fi
    fi
    echo "Installing ${missing[*]}"
    # One unreachable source fails the update, though it may hold none of these packages.
    "${as_root[@]}" apt-get -qq update || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive "${install[@]}" -qq >/dev/null
}
