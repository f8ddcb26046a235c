package load

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Env asks the go command for its environment in the query's folder.
func (q Query) Env(ctx context.Context) (Env, error) {
	// Naming the variables leaves out those that run the C compiler or vary.
	out, _, err := q.goCommand(ctx, "env", "-json",
		"GOVERSION", "GOROOT", "GOMODCACHE", "GOPATH", "GO111MODULE", "GOMOD", "GOWORK", "GOFLAGS", "GOEXPERIMENT",
		"GOFIPS140", "CGO_ENABLED", "GOOS", "GOARCH", "GO386", "GOAMD64", "GOARM", "GOARM64", "GOMIPS", "GOMIPS64",
		"GOPPC64", "GORISCV64", "GOWASM")
	if err != nil {
		return nil, err
	}
	var env Env
	return env, json.Unmarshal(out, &env)
}

var unmatched = regexp.MustCompile(`(?m)^go: warning: "(.*)" matched no packages$`)

func (q Query) list(ctx context.Context) (*listing, error) {
	args := []string{"list", "-e", "-deps", "-pgo=off", "-buildvcs=false", "-json=" + fields, "-test=" + strconv.FormatBool(q.Tests)}
	if q.Tags != "" {
		args = append(args, "-tags="+q.Tags)
	}
	if len(q.Overlay) > 0 {
		dir, err := os.MkdirTemp("", "resilvet-overlay")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
		index, err := writeOverlay(dir, q.Overlay)
		if err != nil {
			return nil, err
		}
		args = append(args, "-overlay="+index)
	}
	out, warnings, err := q.goCommand(ctx, slices.Concat(args, []string{"--"}, q.Patterns)...)
	if err != nil {
		return nil, err
	}

	answer := new(listing)
	for _, match := range unmatched.FindAllSubmatch(warnings, -1) {
		if !q.Implicit {
			answer.Unmatched = append(answer.Unmatched, string(match[1]))
		}
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listed
		if err := decoder.Decode(&pkg); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		answer.Packages = append(answer.Packages, pkg)
	}
	return answer, nil
}

func (q Query) goCommand(ctx context.Context, args ...string) (stdout, stderr []byte, err error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = q.Dir
	// The go command is short-lived, so collecting its garbage is wasted time.
	cmd.Env = append([]string{"GOGC=800"}, cmd.Environ()...)
	// Its index of modules is slow to write on a new machine, and the listing is cached here anyway.
	cmd.Env = append(cmd.Env, "GODEBUG=goindex=0,"+os.Getenv("GODEBUG"))
	if q.Alone {
		cmd.Env = append(cmd.Env, "GOWORK=off")
	}
	var out, errs bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &errs
	err = cmd.Run()
	complaint := oneLine(downloading.ReplaceAllString(errs.String(), ""))
	switch {
	case err == nil:
		return out.Bytes(), errs.Bytes(), nil
	case ctx.Err() != nil:
		return nil, nil, ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return nil, nil, errors.New("the go command is not on PATH; install Go from https://go.dev/dl")
	case strings.Contains(complaint, "requires go >="):
		return nil, nil, fmt.Errorf("%s; install that Go, then install resilvet again with it", complaint)
	case complaint != "":
		return nil, nil, errors.New(complaint)
	default:
		return nil, nil, fmt.Errorf("go %s: %w", args[0], err)
	}
}

var downloading = regexp.MustCompile(`(?m)^go: downloading .*$`)

// oneLine joins the lines of a message of the go command.
func oneLine(message string) string { return strings.Join(strings.Fields(message), " ") }

// writeOverlay writes the files of an overlay in dir, and returns their index.
func writeOverlay(dir string, overlay map[string][]byte) (string, error) {
	replace := map[string]string{}
	for file, text := range overlay {
		replace[file] = filepath.Join(dir, strconv.Itoa(len(replace)))
		if err := os.WriteFile(replace[file], text, 0o600); err != nil {
			return "", err
		}
	}
	data, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	index := filepath.Join(dir, "index.json")
	return index, os.WriteFile(index, data, 0o600)
}
