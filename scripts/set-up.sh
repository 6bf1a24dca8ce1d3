# Sourced by the other scripts: finds a Python and, given a $lock, has set_up.py install it.
root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

for python in "$venv/bin/python" python3 python3.14 python3.13 python3.12 python3.11 python ""; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
done
[ -n "$python" ] || { cat "$root/scripts/no-python.txt" >&2; exit 1; }
[ -z "$lock" ] || "$python" "$root/scripts/set_up.py" "$lock"
