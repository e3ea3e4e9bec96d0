# The plain way to grade: compile each submission, then run it on every case within the rubric's limits.
# Arguments: the class, the hidden puzzles, a folder to work in, and "section:seconds:megabytes" for each section.
class=$1 hidden=$2 work=$3
shift 3
for submission in "$class"/*; do
  rm -rf "$work" && mkdir -p "$work" && cd "$work" || exit 1
  find "$submission" -name '*.java' -exec javac -d classes {} + || continue
  for limits in "$@"; do
    section=${limits%%:*} seconds=${limits#*:}
    for puzzle in "$hidden/$section"/*.txt; do
      case $puzzle in *Solution.txt) continue ;; esac
      name=$(basename "$puzzle" .txt)
      cp "$puzzle" .
      timeout "${seconds%:*}" java "-Xmx${limits##*:}m" -Xss64m -cp classes "$(cat "$submission/main-class")" "$name.txt"
      diff -qw "${name}Solution.txt" "$hidden/$section/${name}Solution.txt"
    done
  done
done
exit 0
