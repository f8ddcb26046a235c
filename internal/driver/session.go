package driver

import (
	"bytes"
	"context"

	"github.com/resilvet/resilvet/internal/driver/load"
)

// A Session analyses one module again and again, and keeps types in memory
// between runs. Its zero value is ready. It is not safe for concurrent use.
type Session struct {
	program *program
	tags    string
	tests   bool
	// headers holds the part of each overlay file that the graph was last known
	// to agree with.
	headers map[string][]byte
	rescan  bool
}

// Rescan says that files may have been added or removed, or that imports or
// module files may have changed on disk. Other changes are seen without it.
func (s *Session) Rescan() { s.rescan = true }

// Folders returns the folders of the packages that may be edited.
func (s *Session) Folders() []string {
	if s.program == nil {
		return nil
	}
	var dirs []string
	for _, u := range s.program.units {
		if u.local {
			dirs = append(dirs, u.Dir)
		}
	}
	return dirs
}

// Analyse reports on the given files, and on no others for certain. The root of their
// module is opts.Dir, and opts.Patterns is not used.
func (s *Session) Analyse(ctx context.Context, opts Options, files []string) (*Report, error) {
	headers := map[string][]byte{}
	s.rescan = s.rescan || len(opts.Overlay) != len(s.headers)
	for file, text := range opts.Overlay {
		headers[file] = load.Relevant(file, text)
		old, ok := s.headers[file]
		s.rescan = s.rescan || !ok || !bytes.Equal(old, headers[file])
	}
	if s.program == nil || s.tags != opts.Tags || s.tests != opts.Config.Tests || s.rescan && !s.program.graph.Current(opts.Overlay) {
		s.program = nil
		opts.Patterns = []string{"./..."}
		queries, err := load.Split(opts.query())
		if err != nil {
			return nil, err
		}
		graph, err := load.List(ctx, queries[0], opts.Cache)
		if err != nil {
			return nil, err
		}
		opts.Cache.Trim()
		s.program, s.tags, s.tests = newProgram(graph, opts.Cache), opts.Tags, opts.Config.Tests
	}
	s.headers, s.rescan = headers, false

	report := new(Report)
	if err := s.program.analyse(ctx, opts, append([]string{}, files...), report); err != nil {
		return nil, err
	}
	report.sort()
	return report, nil
}
