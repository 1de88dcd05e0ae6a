# shellcheck shell=bash
# Sourced. What takes long to fetch or build is kept outside the checkout, so that clones share it.
cache=${GOMOKU_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wxgomoku}

# Unpacks a library's source as $cache/source/NAME, with an origin.txt that says which it is. NAME is
# that of Debian's source package; on a Mac, Homebrew's formula stands in.
unpack_source() {
  local target=$cache/source/$1 work=$cache/source/fetching-$1
  [ ! -d "$target" ] || return 0
  rm -rf "$work"
  mkdir -p "$work/unpacked"
  if [ "$(uname)" = Darwin ]; then
    local formula=${1/libpng1.6/libpng}
    brew unpack --patch --destdir "$work/unpacked" "${formula/3.2/@3.2}"
    echo "Built from the source of Homebrew's $(ls "$work/unpacked")." >"$work/origin.txt"
  else
    unpack_debian_source "$1" "$work"
  fi
  mv "$work"/unpacked/*/ "$target"
  cat "$work/origin.txt" - <<<"" >"$target/origin.txt"
  rm -rf "$work"
}

# apt's lists are private here, so this needs no root and changes nothing in the system.
unpack_debian_source() {
  local work=$2 mirror version
  mkdir -p "$work/lists/partial" "$work/none"
  # shellcheck disable=SC2016 # a field of apt's
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  printf "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n" \
    "${mirror:?apt lists no Debian mirror; run apt-get update}" trixie "$mirror" bookworm \
    >"$work/sources.list"
  local lists=(-o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  apt-get -qq "${lists[@]}" update
  # A mirror may list a revision whose files it lacks, so the next newest stands in.
  for version in $(apt-cache "${lists[@]}" madison "$1" | awk '{print $3}' | sort -urV); do
    if (cd "$work" && apt-get -qq "${lists[@]}" source --download-only "$1=$version"); then
      dpkg-source -q --no-check -x "$work/$1_$version.dsc" "$work/unpacked/$1"
      echo "Built from Debian's source package $1 $version." >"$work/origin.txt"
      return
    fi
    echo "Trying the revision before $version."
  done
  echo "The source package $1 could not be fetched." >&2
  return 1
}

# Installs packages of conda-forge in $cache/conda/NAME. Usage: conda_packages NAME PACKAGE...
conda_packages() {
  local prefix=$cache/conda/$1
  [ "$(cat "$prefix/wanted" 2>/dev/null)" != "$*" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed, to install $2 from conda-forge." >&2
    return 1
  fi
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "${@:2}"
  echo "$*" >"$prefix/wanted"
}
