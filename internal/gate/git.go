package gate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A repository is the root of a git work tree. Nothing here writes to it.
type repository string

func openRepository(ctx context.Context, dir string) (repository, error) {
	root, err := repository(dir).line(ctx, "rev-parse", "--show-toplevel")
	if err != nil {
		return "", fmt.Errorf("-since needs a git work tree; without one, use a baseline: %w", err)
	}
	root, err = filepath.EvalSymlinks(root)
	return repository(root), err
}

// mergeBase returns the last commit that HEAD shares with rev. It is empty if
// rev is HEAD and there is no commit yet, as a hook finds it the first time.
func (r repository) mergeBase(ctx context.Context, rev string) (string, error) {
	commit, unknown := r.line(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{commit}")
	if unknown == nil {
		if base, err := r.line(ctx, "merge-base", commit, "HEAD"); err == nil {
			return base, nil
		}
	}
	shallow, err := r.line(ctx, "rev-parse", "--is-shallow-repository")
	switch {
	case err != nil:
		return "", err
	case shallow == "true":
		return "", fmt.Errorf("-since %s: this clone is shallow and does not reach the merge base; "+
			"fetch all history and that branch (git fetch --unshallow, or fetch-depth: 0 for actions/checkout)", rev)
	case unknown != nil && rev == "HEAD":
		return "", nil
	case unknown != nil:
		return "", fmt.Errorf("-since %s: unknown revision; check its spelling, or fetch it (git fetch origin) and name it as origin/BRANCH", rev)
	default:
		return "", fmt.Errorf("-since %s: it shares no history with HEAD; name the branch that this one started from", rev)
	}
}

// relative returns the path of an existing folder within the work tree.
func (r repository) relative(dir string) (string, bool) {
	dir, _ = filepath.EvalSymlinks(dir)
	rel, err := filepath.Rel(string(r), dir)
	return rel, err == nil && filepath.IsLocal(rel)
}

func (r repository) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir = string(r)
	// Git sets these for a hook. They are wrong in any other folder.
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	return cmd
}

func (r repository) output(ctx context.Context, args ...string) (string, error) {
	out, err := r.command(ctx, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = fmt.Errorf("git %s: %s", args[0], bytes.TrimSpace(exit.Stderr))
	}
	return string(out), err
}

func (r repository) line(ctx context.Context, args ...string) (string, error) {
	out, err := r.output(ctx, args...)
	return strings.TrimSuffix(out, "\n"), err
}

// list returns the records that a command with the flag -z prints.
func (r repository) list(ctx context.Context, args ...string) ([]string, error) {
	out, err := r.output(ctx, args...)
	return strings.FieldsFunc(out, func(c rune) bool { return c == 0 }), err
}
