#!/bin/sh
# Add GMDH Desktop, from this directory, to the applications menu and associate it with .gmdh files.
set -eu
app_directory=$(cd "$(dirname "$0")" && pwd)
data_directory=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data_directory/applications" "$data_directory/mime/packages" "$data_directory/icons/hicolor/scalable/apps"

# A desktop entry escapes its command twice: once as a quoted argument, and once as a string.
program=$(printf '%s' "$app_directory/gmdh-desktop" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
  grep -v '^Exec=' "$app_directory/gmdh-desktop.desktop"
  printf 'Exec="%s" %%f\n' "$program"
} >"$data_directory/applications/gmdh-desktop.desktop"
cp "$app_directory/gmdh-desktop.svg" "$data_directory/icons/hicolor/scalable/apps/"
cp "$app_directory/gmdh-desktop.xml" "$data_directory/mime/packages/"
update-mime-database "$data_directory/mime" 2>/dev/null || true
update-desktop-database "$data_directory/applications" 2>/dev/null || true
echo "GMDH Desktop is in your menu. Run this again if you move the folder."
