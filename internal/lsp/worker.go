package lsp

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/protocol"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/load"
	"github.com/resilvet/resilvet/internal/gate"
	"github.com/resilvet/resilvet/internal/report"
)

// pollInterval is how often settings, module files and folders are looked at. Not
// every editor watches files, and none watches those above its folder.
const pollInterval = time.Second

// pause is how long typing must stop before other packages are analysed. The
// rules cannot be stopped within a package, so the next change would wait for them.
const pause = 300 * time.Millisecond

// A worker analyses snapshots and publishes their diagnostics.
type worker struct {
	*server
	modules   map[string]*module // by root
	published map[string]*protocol.PublishDiagnosticsParams
}

// A module is what the worker keeps of a module that has open files.
type module struct {
	dir     string
	session driver.Session
	// baseline is the path of the baseline, and stamp the state of the files
	// that govern the module, when it was last analysed.
	baseline, stamp string
	// shown and logged are the last troubles that the editor was told of.
	shown, logged string
}

// A result is what was found in one open file.
type result struct {
	*document
	// done is closed once the rest may be read.
	done  chan struct{}
	lines lines
	// module is the root of the file's module.
	module   string
	findings []driver.Finding
	calls    []driver.Call
	retries  []driver.Retry
}

func newWorker(s *server) *worker {
	return &worker{s, map[string]*module{}, map[string]*protocol.PublishDiagnosticsParams{}}
}

func (w *worker) run(ctx context.Context) {
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for ctx.Err() == nil {
		w.mu.Lock()
		snap, rescan := w.now, w.rescan
		w.rescan = false
		w.mu.Unlock()

		fresh, cancel := context.WithCancel(ctx)
		stop := context.AfterFunc(snap.stale, cancel)
		w.analyse(fresh, snap, rescan)
		for fresh.Err() == nil {
			select {
			case <-fresh.Done():
			case <-poll.C:
				for _, m := range w.modules {
					if m.stamp != m.governors() {
						w.diskChanged()
					}
				}
			}
		}
		stop()
		cancel()
	}
}

// governors returns the state of the files that govern all of a module, and of
// the folders of its packages, which changes as files come and go.
func (m *module) governors() string {
	var state strings.Builder
	files := []string{config.Find(m.dir), m.baseline, load.WorkspaceOf(m.dir), filepath.Join(m.dir, "go.mod"), filepath.Join(m.dir, "go.sum")}
	for _, file := range append(files, m.session.Folders()...) {
		if info, err := os.Stat(file); err == nil {
			fmt.Fprintln(&state, file, info.Size(), info.ModTime().UnixNano())
		}
	}
	return state.String()
}

// analyse fills in and publishes a snapshot's results, unless ctx ends first.
func (w *worker) analyse(ctx context.Context, snap *snapshot, rescan bool) {
	overlay, near, far := map[string][]byte{}, map[string][]string{}, map[string][]string{}
	for _, path := range slices.Sorted(maps.Keys(snap.results)) {
		r := snap.results[path]
		r.lines, r.module = newLines(r.text), editableModule(path)
		switch {
		case r.module == "":
			close(r.done)
		case snap.near(path):
			overlay[path], near[r.module] = r.text, append(near[r.module], path)
		default:
			overlay[path], far[r.module] = r.text, append(far[r.module], path)
		}
		if r.module != "" && w.modules[r.module] == nil {
			w.modules[r.module] = &module{dir: r.module}
		}
	}
	for dir, m := range w.modules {
		if near[dir] == nil && far[dir] == nil {
			delete(w.modules, dir)
		} else if stamp := m.governors(); rescan || m.stamp != stamp {
			m.stamp = stamp
			m.session.Rescan()
		}
	}
	for path, last := range w.published {
		if r := snap.results[path]; r == nil || r.module == "" {
			w.publish(ctx, path, &protocol.PublishDiagnosticsParams{URI: last.URI, Diagnostics: []protocol.Diagnostic{}})
			delete(w.published, path)
		}
	}

	for dir, files := range near {
		w.analyseFiles(ctx, snap, w.modules[dir], files, overlay)
	}
	select {
	case <-ctx.Done():
	case <-snap.awaited.Done():
	case <-time.After(pause):
	}
	for dir, files := range far {
		w.analyseFiles(ctx, snap, w.modules[dir], files, overlay)
	}
}

// editableModule returns the root of a file's module, or "" if it has none or is
// someone else's code, reached by going to a definition.
func editableModule(path string) string {
	dir := load.ModuleOf(path)
	_, err := os.Stat(filepath.Join(strings.TrimSuffix(dir, "cmd"), "runtime", "proc.go"))
	if inGoroot := err == nil; inGoroot || strings.Contains(dir, "@v") && strings.Contains(filepath.ToSlash(dir), "/mod/") {
		return ""
	}
	return dir
}

func (w *worker) analyseFiles(ctx context.Context, snap *snapshot, m *module, files []string, overlay map[string][]byte) {
	if ctx.Err() != nil {
		return
	}
	outcome, err := w.report(ctx, m, files, overlay)
	if ctx.Err() != nil {
		return
	}
	// Wrong settings stop all work, and nothing else would tell the user. Code
	// that does not compile is gopls's to show, and is usual while typing.
	shown := ""
	if err != nil {
		shown, outcome = "resilvet: "+err.Error(), new(driver.Report)
	}
	if shown != "" && shown != m.shown {
		_ = w.client.ShowMessage(ctx, &protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: shown})
	}
	m.shown = shown
	if logged := strings.Join(outcome.Skipped, " "); logged != "" && logged != m.logged {
		m.logged = logged
		w.log(ctx, strings.Join(report.Problems(m.dir, outcome), "\n"))
	}

	for _, path := range files {
		r := snap.results[path]
		r.findings = slices.DeleteFunc(outcome.Active(), func(f driver.Finding) bool { return f.File != path })
		r.calls = slices.DeleteFunc(slices.Clone(outcome.Calls), func(c driver.Call) bool { return c.File != path })
		r.retries = slices.DeleteFunc(slices.Clone(outcome.Retries), func(r driver.Retry) bool { return r.File != path })
		params := &protocol.PublishDiagnosticsParams{URI: r.uri, Version: protocol.NewOptional(r.version), Diagnostics: []protocol.Diagnostic{}}
		for _, finding := range r.findings {
			params.Diagnostics = append(params.Diagnostics, r.diagnostic(finding))
		}
		w.publish(ctx, path, params)
		close(r.done)
	}
}

// report analyses the packages of some files as the command would.
func (w *worker) report(ctx context.Context, m *module, files []string, overlay map[string][]byte) (*driver.Report, error) {
	opts, err := w.settings(m.dir)
	if err != nil {
		return nil, err
	}
	if path := opts.Config.BaselinePath(); path != m.baseline {
		m.baseline = path
		m.stamp = m.governors()
	}
	var accepted []baseline.Entry
	if m.baseline != "" {
		if accepted, err = baseline.Read(m.baseline); err != nil {
			return nil, err
		}
	}
	opts.Overlay = overlay
	outcome, err := m.session.Analyse(ctx, opts, files)
	if err != nil {
		return nil, err
	}
	gate.Hide(outcome, accepted, overlay)
	return outcome, nil
}

// publish sends a file's diagnostics, unless the editor has just these.
func (w *worker) publish(ctx context.Context, path string, params *protocol.PublishDiagnosticsParams) {
	if !reflect.DeepEqual(w.published[path], params) {
		w.published[path] = params
		// A failure to write ends the connection, and with it the server.
		_ = w.client.PublishDiagnostics(context.WithoutCancel(ctx), params)
	}
}
