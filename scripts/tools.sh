# Finds or installs the tools that ./run needs. What can go into the project goes into .tools/.
# shellcheck shell=bash

readonly TRUNK_VERSION=0.21.14
readonly CONDA_RUST_VERSION=1.96.0
export PATH="$PWD/.tools/bin:$PWD/.tools/env/bin:$PATH"

has() { command -v "$1" >/dev/null; }

need_node_packages() {
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    # Without the flag, npm would run the package's own `prepare`, which is this build.
    npm ci --ignore-scripts
  fi
}

has_wasm_target() { [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; }

# micromamba, where there is one, brings a whole toolchain in seconds and needs no access to GitHub.
# Otherwise rustup adds the target, cargo builds trunk, and trunk downloads its own helpers.
need_wasm_tools() {
  if has micromamba && ! { has trunk && has_wasm_target; }; then
    micromamba create --yes --quiet --prefix "$PWD/.tools/env" --channel conda-forge \
      "rust=$CONDA_RUST_VERSION" "rust-std-wasm32-unknown-unknown=$CONDA_RUST_VERSION" "trunk=$TRUNK_VERSION" binaryen=121
    hash -r
  fi
  has_wasm_target || rustup target add wasm32-unknown-unknown
  has trunk || cargo install trunk --version "$TRUNK_VERSION" --locked --root .tools

  if [[ -d .tools/env ]]; then
    local version
    version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
    if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
      cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root .tools \
        --no-default-features --debug --config profile.dev.debug=false
    fi
    export TRUNK_OFFLINE=true
  fi
}

# Leaves CHROMIUM empty if Playwright's own build is to be used.
need_chromium() {
  if [[ -z ${CHROMIUM:-} ]] && ! has chromium; then
    if [[ $(id -u) == 0 ]] && grep -qs '^ID=debian' /etc/os-release; then
      apt-get update -qq
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
    else
      npx playwright install chromium
    fi
  fi
  export CHROMIUM=${CHROMIUM:-$(command -v chromium || true)}
}
