# shellcheck shell=bash
# Sets up the toolchain whose programs need only glibc 2.28, and configures build-portable/ with it.

toolchain=$PWD/.cache/portable
machine=$(uname -m)

# create_environment PREFIX PACKAGE...: installs from conda-forge, unless the prefix has just those packages already.
create_environment() {
  [[ $(cat "$1/packages" 2>/dev/null) != "${*:2}" ]] || return 0
  command -v micromamba >/dev/null || {
    echo "This needs micromamba on the PATH, to get its tools from conda-forge." >&2
    exit 2
  }
  rm -rf "$1"
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$1" "${@:2}" >&2
  echo "${*:2}" >"$1/packages"
}

# configure_portable CMAKE_ARGUMENT...
configure_portable() {
  local platform=linux-${machine/x86_/}
  # Oniguruma 6.9.9 has the Unicode tables that are nearest to those of Puppet's Ruby.
  create_environment "$toolchain" "gxx_$platform=16" "sysroot_$platform=2.28" cmake=4 ninja patchelf \
    libboost-headers=1.91 fmt=12 nlohmann_json=3.12 oniguruma=6.9.9 openssl=3 yaml=0.2.5 yaml-cpp=0.8 \
    gmock=1.17 tomlplusplus=3
  export PATH=$toolchain/bin:$PATH
  cmake -S . -B build-portable -G Ninja --log-level=WARNING \
    -DCMAKE_CXX_COMPILER="$toolchain/bin/$machine-conda-linux-gnu-g++" -DCMAKE_CXX_SCAN_FOR_MODULES=OFF \
    -DCMAKE_PREFIX_PATH="$toolchain" -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF -DCMAKE_INSTALL_LIBDIR=lib \
    -DHIERAX_LIBYAML="$toolchain/lib/libyaml.a" -DCMAKE_CXX_FLAGS="-ffile-prefix-map=$PWD/=" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
    -DHIERAX_WARNINGS_AS_ERRORS=ON -DHIERAX_BUILD_BENCHMARKS=OFF "$@" >&2
}
