#!/bin/sh
# Brings the catalogues in step with the source. With --check, changes nothing and fails if a
# string is untranslated, fuzzy or no longer used.
set -eu
cd "$(dirname "$0")/../.."
template=$(mktemp)
trap 'rm -f "$template"' EXIT
find source include -name '*.[ch]pp' | LC_ALL=C sort |
  xgettext --files-from=- --c++ --from-code=UTF-8 --no-location \
    --keyword=_ --keyword=wxTRANSLATE --keyword=translatable --keyword=wxPLURAL:1,2 \
    --add-comments=TRANSLATORS --output=- |
  sed -e '/^"POT-Creation-Date/d' -e 's/charset=CHARSET/charset=UTF-8/' \
    -e '1,/^msgid/{/^#, fuzzy/d;}' >"$template"

status=0
while read -r language; do
  catalogue=rc/po/$language.po
  if [ "${1:-}" = --check ]; then
    msgcmp "$catalogue" "$template" || status=1
    msgcmp --use-untranslated "$template" "$catalogue" || status=1
    msgfmt --check-format --output-file=/dev/null "$catalogue" || status=1
  else
    msgmerge --quiet --no-fuzzy-matching --update --backup=none "$catalogue" "$template"
    msgattrib --no-obsolete --output-file="$catalogue" "$catalogue"
  fi
done <rc/po/LINGUAS
exit $status
