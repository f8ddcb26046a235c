#!/usr/bin/env bash
# The steps of the GitHub Action in action.yml, which sets their environment.
set -euo pipefail

if ! command -v go >/dev/null; then
	echo "::error::resilvet needs Go; add actions/setup-go before this step"
	exit 2
fi
# resilvet reads no code newer than the Go that built it, so the project's builds it.
toolchain=$(go env GOVERSION | grep -oE 'go[0-9][0-9a-z.]*' | head -n 1)

# key names the binary that this copy of the Action builds on this runner.
key() {
	local source
	source=$(cd "$GITHUB_ACTION_PATH" &&
		find go.mod go.sum analyzers cmd internal passes -type f -print0 | sort -z | xargs -0 cat | git hash-object --stdin)
	echo "key=resilvet-$RUNNER_OS-$RUNNER_ARCH-$toolchain-$source" >>"$GITHUB_OUTPUT"
}

# base prints the revision that the event's change started from, if it has one.
base() {
	case $GITHUB_EVENT_NAME in
	pull_request*) echo "origin/$GITHUB_BASE_REF" ;;
	merge_group) echo "$QUEUE_BASE" ;;
	push)
		# A new branch or a forced push has no earlier commit in the clone. On the
		# default branch nothing can stand in for it, and every finding counts.
		if git cat-file -e "$BEFORE^{commit}" 2>/dev/null; then
			echo "$BEFORE"
		elif [[ $GITHUB_REF_NAME != "$DEFAULT_BRANCH" ]]; then
			echo "origin/$DEFAULT_BRANCH"
		elif [[ $(git rev-parse --is-shallow-repository) == true ]]; then
			echo "$BEFORE" # resilvet gives the remedy
		fi
		;;
	esac
}

run() {
	local resilvet=$RUNNER_TEMP/resilvet/$KEY/resilvet args=() since=()
	export RESILVET_CACHE=$RUNNER_TEMP/resilvet/cache
	[[ $RUNNER_OS != Windows ]] || resilvet+=.exe
	if [[ ! -x $resilvet ]]; then
		# The job's own settings for Go are meant for the project.
		(cd "$GITHUB_ACTION_PATH" && unset GOOS GOARCH &&
			GOTOOLCHAIN=$toolchain+auto GOWORK=off GOFLAGS=-buildvcs=false go build -o "$resilvet" ./cmd/resilvet)
	fi

	case $SINCE in
	auto) SINCE=$(base) ;;
	none) SINCE= ;;
	esac
	[[ -z $SINCE ]] || since=(-since "$SINCE")
	read -r -d '' -a args <<<"$INPUT_ARGS" || true # it returns 1 at the end of its input

	# The bash of macOS takes an empty array for an unset one.
	set +u
	if [[ -n $SARIF_FILE ]]; then
		# Code scanning tells new from old by itself, and closes what a log lacks.
		mkdir -p "$(dirname "$SARIF_FILE")"
		"$resilvet" -format sarif "${args[@]}" >"$SARIF_FILE" 2>/dev/null || true # the next run gives the verdict
	fi
	exec "$resilvet" -format github "${since[@]}" "${args[@]}"
}

case ${1-} in
key) key ;;
run) run ;;
*) echo "usage: $0 key|run" >&2 && exit 2 ;;
esac
