package gate

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// A snapshot is a copy, outside the work tree, of what the go command would
// read at some commit. The driver's cache holds no paths, so packages that have
// not changed since cost almost nothing to analyse there.
type snapshot struct {
	repo repository
	// root keeps every write inside the copy, whatever the commit's names and links.
	root *os.Root
	// open says that the commit alone does not decide what the copy reads: it has
	// submodules, or paths that lead out of the repository.
	open bool
}

// A blob is a file or link of a commit.
type blob struct {
	id, name string
	link     bool
}

// add copies a commit of the repository, or of its submodule in dir.
func (s *snapshot) add(ctx context.Context, dir, commit string) error {
	repo := repository(filepath.Join(string(s.repo), dir))
	records, err := repo.list(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	if err != nil {
		return err
	}
	var blobs []blob
	for _, record := range records {
		about, name, _ := strings.Cut(record, "\t")
		name = path.Join(dir, name)
		mode, id := about[:6], about[strings.LastIndexByte(about, ' ')+1:]
		switch link := mode == "120000"; {
		case mode == "160000":
			s.open = true
			// A submodule that is not checked out is as empty now as then.
			if _, err := os.Stat(filepath.Join(string(s.repo), name, ".git")); err == nil {
				if err := s.add(ctx, name, id); err != nil {
					return fmt.Errorf("submodule %s: %w; fetch its history", name, err)
				}
			}
		case link || readByGo(name):
			blobs = append(blobs, blob{id, name, link})
		}
	}
	if err := s.addBlobs(ctx, repo, blobs); err != nil {
		return err
	}
	return s.addIgnored(ctx, repo, dir)
}

// addBlobs reads the objects themselves. A checkout would run filters and hooks,
// and an archive would leave out what is marked export-ignore.
func (s *snapshot) addBlobs(ctx context.Context, repo repository, blobs []blob) error {
	var ids, complaints bytes.Buffer
	for _, b := range blobs {
		fmt.Fprintln(&ids, b.id)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cmd := repo.command(ctx, "cat-file", "--buffer", "--batch=%(objectsize)")
	cmd.Stdin, cmd.Stderr = &ids, &complaints
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	out := bufio.NewReader(pipe)
	for _, b := range blobs {
		if err := s.addBlob(b, out); err != nil {
			cancel()
			_ = cmd.Wait() // err says more than "killed"
			return fmt.Errorf("copying %s: %w %s", b.name, err, bytes.TrimSpace(complaints.Bytes()))
		}
	}
	return cmd.Wait()
}

func (s *snapshot) addBlob(b blob, batch *bufio.Reader) error {
	var size int
	if _, err := fmt.Fscanln(batch, &size); err != nil {
		return errors.New("git does not have its content")
	}
	data := make([]byte, size+1) // a newline follows each object
	if _, err := io.ReadFull(batch, data); err != nil {
		return err
	}
	if !b.link {
		return s.write(b.name, data[:size])
	}
	// Where links cannot be made, the work tree has none either.
	_ = s.root.MkdirAll(path.Dir(b.name), 0o777)
	_ = s.root.Symlink(s.target(b.name, string(data[:size])), b.name)
	return nil
}

// addIgnored copies from the work tree the files that git is told to ignore,
// such as generated code. No commit has them, and its code needs them.
func (s *snapshot) addIgnored(ctx context.Context, repo repository, dir string) error {
	names, err := repo.ignored(ctx)
	if err != nil {
		return err
	}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(string(repo), name))
		name = path.Join(dir, name)
		if _, committed := s.root.Lstat(name); err == nil && errors.Is(committed, fs.ErrNotExist) {
			if err := s.write(name, data); err != nil {
				return err
			}
		}
	}
	return nil
}

// ignored lists the files that git ignores and the go command reads.
func (r repository) ignored(ctx context.Context) ([]string, error) {
	// An ignored vendor folder fits today's go.mod only, and hidden folders hold
	// caches.
	return r.list(ctx, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--",
		"*.go", "*go.mod", "*go.sum", "*go.work", "*go.work.sum",
		":(exclude,glob)**/vendor/**", ":(exclude,glob)**/.*/**", ":(exclude,glob)**/node_modules/**")
}

func readByGo(name string) bool {
	return path.Ext(name) == ".go" ||
		slices.Contains([]string{"go.mod", "go.sum", "go.work", "go.work.sum", "modules.txt"}, path.Base(name))
}

func (s *snapshot) write(name string, data []byte) error {
	if base := path.Base(name); base == "go.mod" || base == "go.work" {
		data = s.reanchor(name, data)
	}
	if err := s.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	return s.root.WriteFile(name, data, 0o666)
}

// reanchor rewrites the paths by which a go.mod or go.work leaves the
// repository, as in "replace example.com/lib => ../lib".
func (s *snapshot) reanchor(name string, data []byte) []byte {
	// Both kinds of file have one syntax, and the lax parser keeps all of it.
	file, err := modfile.ParseLax(name, data, nil)
	if err != nil {
		return data // the go command will say what is wrong
	}
	var lines []*modfile.Line
	for _, stmt := range file.Syntax.Stmt {
		switch stmt := stmt.(type) {
		case *modfile.Line:
			lines = append(lines, stmt)
		case *modfile.LineBlock:
			lines = append(lines, stmt.Line...)
		}
	}
	for _, line := range lines {
		last := &line.Token[len(line.Token)-1]
		if to := strings.Trim(*last, `"`); strings.HasPrefix(to, "..") || filepath.IsAbs(to) {
			*last = modfile.AutoQuote(s.target(name, to))
		}
	}
	return modfile.Format(file.Syntax)
}

// target returns the path by which the copy of a file reaches what the original
// reaches by the path to.
func (s *snapshot) target(name, to string) string {
	within := filepath.Join(filepath.Dir(name), to)
	s.open = s.open || filepath.IsAbs(to) || !filepath.IsLocal(within)
	if !filepath.IsAbs(to) && !filepath.IsLocal(within) {
		return filepath.Join(string(s.repo), within)
	}
	return to
}
